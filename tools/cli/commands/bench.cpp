#include <algorithm>
#include <chrono>
#include <nlohmann/json.hpp>
#include <ostream>
#include <random>

#include "engine/core/registry.h"
#include "engine/games/borough/lanes.h"
#include "engine/lab/summary.h"
#include "engine/match/advance.h"
#include "engine/match/review.h"
#include "tools/cli/output.h"

namespace borough::cli {
namespace {

/// The yardstick: classic against classic, fixed in code, with the standard library's generator.
std::uint64_t plain_first_wins(std::uint64_t games) {
    constexpr int kBoroughs = 5;
    std::mt19937 engine(games);
    const auto up_to = [&](int most) { return std::uniform_int_distribution(0, most)(engine); };
    std::uint64_t wins = 0;
    while (games-- > 0) {
        const int turns = 10 + up_to(15);
        const int first_base = up_to(kBoroughs - 1);
        const int second_base = (first_base + 1 + up_to(kBoroughs - 2)) % kBoroughs;
        const auto raise_army = [&] {
            std::array<int, kBoroughs> army{0, 0, 0, 0, 10};
            for (int borough = 0; borough < kBoroughs - 1; ++borough) {
                army[borough] = up_to(army.back());
                army.back() -= army[borough];
            }
            for (int turn = 0; turn < turns; ++turn) ++army[up_to(kBoroughs - 1)];
            return army;
        };
        const auto firsts = raise_army();
        const auto seconds = raise_army();
        std::pair<int, int> lead;
        for (int borough = 0; borough < kBoroughs; ++borough) {
            if (firsts[borough] == seconds[borough]) continue;
            const auto [smaller, larger] = std::minmax(firsts[borough], seconds[borough]);
            const int sign = larger == firsts[borough] ? 1 : -1;
            lead.first += sign * (larger / std::max(smaller, 1)) *
                          (borough == (sign > 0 ? first_base : second_base) ? 2 : 1);
            lead.second += sign;
        }
        wins += lead > std::pair(0, 0) ? 1 : 0;
    }
    return wins;
}

struct Case {
    const char* name;
    const char* first;
    std::uint64_t games;
    bool use_kernel = true;
    int threads = 1;
};

/// Solves a classic game from that turn, with an even opening against the original computer.
void time_solver(Table& table, const char* name, const AnalysisOptions& options, int turn,
                 const std::stop_token& stop) {
    Setup setup{.game = catalog().front().make(), .players = {{"even"}}, .seed = 1, .turns = 25};
    setup.complete();
    Match match(setup);
    advance(match, make_lineup(setup), {.turn = turn});
    const auto began = std::chrono::steady_clock::now();
    const double chance =
        Analysts(setup.game).of(options).evaluate(match.state(), Effort::Full, {0, stop}).chance;
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
    table.rows.push_back(
        {name, Cell::count(25 - turn), Cell::number(took.count(), 2), Cell::share(chance)});
}

Table solver_table(std::uint64_t scale, const std::stop_token& stop) {
    Table table{{"Sight", "Turns left", "Seconds", "Win chance"}};
    const AnalysisOptions own{.assume = {"classic", {}}};
    time_solver(table, "own", own, 17, stop);
    if (scale < 100) return table;
    time_solver(table, "own", own, 9, stop);
    time_solver(table, "all", {.sight = Sight::All}, 0, stop);
    return table;
}

int run_bench(const Arguments& arguments, Console& console) {
    const Format format = read_format(arguments);
    const auto scale =
        static_cast<std::uint64_t>(arguments.integer("--scale", 1, 10'000).value_or(100));
    Table table{{"Case", "Games a second", "Times plain", "First wins"}};
    double plain = 0;
    const std::vector<Case> cases{{"plain", nullptr, 15'000},
                                  {"kernel", "classic", 200'000},
                                  {"kernel, two threads", "classic", 400'000, true, 2},
                                  {"general path", "classic", 20'000, false},
                                  {"greedy", "greedy", 6'000},
                                  {"expert", "expert", 1}};
    Progress progress(arguments, console);
    // Each case is a step, and the solver is the last.
    const auto step_done = [&] {
        if (const auto& tell = progress.execution().progress)
            tell(table.rows.size(), cases.size() + 1);
    };
    for (const Case& test : cases) {
        const std::uint64_t games = test.games * scale;
        Batch batch{
            {catalog().front().make(), {{test.first != nullptr ? test.first : "classic"}}, 1},
            games,
            test.use_kernel};
        batch.setup.complete();
        double best = 0;
        std::uint64_t wins = 0;
        for (int repeat = 0; repeat < 3; ++repeat) {
            const auto began = std::chrono::steady_clock::now();
            wins = test.first == nullptr
                       ? plain_first_wins(games)
                       : simulate(batch, {test.threads, console.interrupt}).wins[0];
            best = std::max(
                best, static_cast<double>(games) /
                          std::chrono::duration<double>(std::chrono::steady_clock::now() - began)
                              .count());
        }
        if (plain == 0) plain = best;
        table.rows.push_back({test.name, Cell::count(static_cast<std::uint64_t>(best)),
                              Cell::number(best / plain, 2), Cell::count(wins)});
        step_done();
    }
    if (format == Format::Csv) {
        progress.wipe();
        console.out << table.csv();
        return kSuccess;
    }
    const Table solver = solver_table(scale, console.interrupt);
    progress.wipe();
    if (format == Format::Json) {
        print_json(console, {{"vectors", battle::lane_target()},
                             {"cases", table_json(table)},
                             {"solver", table_json(solver)}});
    } else {
        console.out << "Against classic, best of three. Vectors: " << battle::lane_target()
                    << ".\n\n"
                    << table.text() << "\nThe solver, on every core.\n\n"
                    << solver.text();
    }
    return kSuccess;
}

}  // namespace

Command bench_command() {
    return {{"bench", "Measure the speed of batches and of the solver", "borough-cli bench",
             Flags{{"--scale", "N", "The work, in per cent of the usual"}} + table_flags()},
            run_bench};
}

}  // namespace borough::cli
