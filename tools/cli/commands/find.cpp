#include "engine/lab/find.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <ostream>

#include "engine/core/text.h"
#include "engine/lab/summary.h"
#include "engine/match/replay.h"
#include "tools/cli/output.h"

namespace borough::cli {
namespace {

constexpr std::uint64_t kSearchedGames = 100'000;
constexpr std::int64_t kMostHits = 10'000'000;
constexpr std::size_t kHitsShown = 20;

Table hits_table(std::span<const Hit> hits) {
    Table table{{"Game", "Step", "Turns played"}};
    for (const Hit& hit : hits) {
        table.rows.push_back(
            {index_cell(hit.index), Cell::count(hit.step), Cell::count(std::max(hit.turn, 0))});
    }
    return table;
}

void print_text(const Setup& setup, const Found& found, std::ostream& out) {
    out << heading(setup)
        << fmt::format("It came true in {} of {}.\n", with_commas(found.hits.size()),
                       counted(found.searched, "game"));
    if (found.hits.empty()) return;
    const auto shown = std::span(found.hits).first(std::min(found.hits.size(), kHitsShown));
    out << '\n' << hits_table(shown).text();
    if (shown.size() < found.hits.size()) out << "--json and --csv list the rest.\n";
}

int run_find(const Arguments& arguments, Console& console) {
    const Format format = read_format(arguments);
    const Batch batch = read_batch(arguments, kSearchedGames);
    const Setup& setup = batch.setup;
    const std::string where = arguments.all("--where").front();
    const Condition condition =
        with_context("--where", [&] { return Condition(*setup.game, where); });
    const auto limit = arguments.integer("--limit", 1, kMostHits).value_or(kMostHits);
    const Found found =
        find_games(batch, condition, limit, Progress(arguments, console).execution());

    if (format == Format::Json) {
        std::vector<std::uint64_t> matches;
        std::vector<int> steps;
        for (const Hit& hit : found.hits) {
            matches.push_back(hit.index);
            steps.push_back(hit.step);
        }
        Json json = origin_json(setup);
        json.update(
            {{"where", where}, {"games", found.searched}, {"matches", matches}, {"steps", steps}});
        print_json(console, json);
    } else if (format == Format::Csv) {
        console.out << csv_with_origin(hits_table(found.hits), setup);
    } else {
        print_text(setup, found, console.out);
    }
    if (found.searched < batch.games && !arguments.has("--limit")) {
        console.err << "The search stopped at the limit of " << with_commas(kMostHits)
                    << " games found.\n";
    }
    const auto path = arguments.text("--save");
    if (path && found.hits.empty()) console.err << "No game was found, so nothing is saved.\n";
    if (path && !found.hits.empty()) {
        save_replay(open_game(setup, found.hits[0].index, found.hits[0].step, console.interrupt),
                    *path);
        console.err << "Saved game " << found.hits[0].index << " as " << *path
                    << ", which the dashboard opens at that step.\n";
    }
    return kSuccess;
}

}  // namespace

Command find_command() {
    return {{"find", "List the games of a batch in which a condition comes true",
             "borough-cli find --player greedy --where 'winner == second and turns >= 23'",
             Flags{{"--where", "CONDITION", "Comparisons of fields, with and, or, not and brackets",
                    false, true},
                   {"--limit", "N", "Stop after the first N games found"},
                   {"--save", "FILE", "Write the first game found as a replay"}} +
                 batch_flags(kSearchedGames) + table_flags()},
            run_find};
}

}  // namespace borough::cli
