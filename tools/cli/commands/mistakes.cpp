#include "engine/lab/mistakes.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <ostream>

#include "engine/core/text.h"
#include "engine/lab/summary.h"
#include "tools/cli/analysis_flags.h"
#include "tools/cli/output.h"

namespace borough::cli {
namespace {

constexpr std::uint64_t kScreenedGames = 1000;
constexpr std::int64_t kMistakesListed = 20;

Json mistakes_json(const AnyGame& game, const std::vector<Mistake>& mistakes, std::size_t top) {
    Json list = Json::array();
    Json odd = Json::array();
    for (const Mistake& mistake : mistakes) {
        const GradedMove& graded = mistake.graded;
        list.push_back({{"index", mistake.index},
                        {"step", mistake.step},
                        {"turn", mistake.turn == kSetUp ? Json() : Json(mistake.turn + 1)},
                        {"phase", game.phase_name(mistake.phase)},
                        {"played", move_texts(game, mistake.played)},
                        {"better", move_texts(game, graded.better_moves)},
                        {"chance", rounded(graded.chance)},
                        {"loss", rounded(graded.loss)},
                        {"margin", rounded(graded.margin_of_error)},
                        {"games", mistake.games}});
        if (mistake.out_of_character) odd.push_back(list.back());
        if (list.size() > top) list.erase(top);
    }
    Json groups = Json::array();
    for (const MistakeGroup& group : group_mistakes(mistakes))
        groups.push_back({{"title", group.title}, {"mistakes", group.mistakes.size()}});
    return {{"mistakes", list}, {"out_of_character", odd}, {"groups", groups}};
}

Table mistakes_table(const std::vector<Mistake>& mistakes) {
    Table table{{"Game", "Step", "Turn", "Played", "Better", "Win chance lost", "Margin",
                 "In games", "Out of character"}};
    for (const Mistake& mistake : mistakes) {
        const GradedMove& graded = mistake.graded;
        table.rows.push_back({index_cell(mistake.index), Cell::count(mistake.step), graded.title,
                              graded.played, graded.better, Cell::share(graded.loss),
                              graded.exact ? Cell("exact") : Cell::share(graded.margin_of_error),
                              Cell::count(mistake.games), mistake.out_of_character ? "yes" : ""});
    }
    return table;
}

int run_mistakes(const Arguments& arguments, Console& console) {
    const Format format = read_format(arguments);
    arguments.integer("--games", 1, kMostStudiedGames);
    const Batch batch = read_batch(arguments, kScreenedGames);
    const AnyGame& game = *batch.setup.game;
    const Seat seat = read_seat(arguments, game);
    const std::size_t top = arguments.integer("--top", 1, 1000).value_or(kMistakesListed);
    const std::vector<Mistake> mistakes =
        find_mistakes(batch, seat, top, Progress(arguments, console).execution());
    if (format == Format::Json) {
        Json json = origin_json(batch.setup);
        json.update({{"games", batch.games}, {"seat", seat}});
        json.update(mistakes_json(game, mistakes, top));
        print_json(console, json);
        return kSuccess;
    }
    if (format == Format::Csv) {
        console.out << csv_with_origin(mistakes_table(mistakes), batch.setup);
        return kSuccess;
    }
    const std::string who =
        fmt::format("{} as {} in {}", batch.setup.players[seat].title(game.kind()),
                    game.seat_name(seat), counted(batch.games, "game"));
    console.out << heading(batch.setup);
    if (mistakes.empty()) {
        console.out << "No costly move was found for " << who << ".\n";
        return kSuccess;
    }
    Table groups{{"When", "Of these moves", "Worst"}};
    for (const MistakeGroup& group : group_mistakes(mistakes))
        groups.rows.push_back({group.title, Cell::count(group.mistakes.size()),
                               Cell::share(group.mistakes[0].graded.loss)});
    console.out << "The costliest moves found for " << who << ".\n\n"
                << mistakes_table(mistakes).text() << '\n'
                << groups.text()
                << "\nTo see a game, give the dashboard the same flags with --index GAME.\n";
    return kSuccess;
}

}  // namespace

Command mistakes_command() {
    return {
        {"mistakes", "List a seat's costliest moves over a batch",
         "borough-cli mistakes --player greedy --player classic --games 1000",
         Flags{{"--seat", "N", "Whose moves, counted from 0; 0 by default"},
               {"--top", "K", fmt::format("How many to list; {} by default", kMistakesListed)}} +
             batch_flags(kScreenedGames) + table_flags()},
        run_mistakes};
}

}  // namespace borough::cli
