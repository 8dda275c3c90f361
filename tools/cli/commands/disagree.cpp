#include <nlohmann/json.hpp>
#include <ostream>

#include "engine/core/text.h"
#include "engine/flags/setup_flags.h"
#include "engine/lab/disagreement.h"
#include "engine/lab/summary.h"
#include "tools/cli/output.h"

namespace borough::cli {
namespace {

constexpr std::uint64_t kQuestionedGames = 200;
constexpr std::size_t kDisagreementsShown = 20;

Json disagreement_json(const AnyGame& game, const Disagreement& each) {
    const auto result = [](const SeatResult& how) {
        return Json{{"result", how.result}, {"lead", how.lead}};
    };
    Json json{{"index", each.index},
              {"step", each.step},
              {"turn", each.turn == kSetUp ? Json() : Json(each.turn + 1)},
              {"before", game.words(each.before).text},
              {"after", game.words(each.after).text},
              {"as_played", result(each.as_played)},
              {"as_changed", nullptr},
              {"did_better", nullptr}};
    if (each.as_changed) {
        json["as_changed"] = result(*each.as_changed);
        json["did_better"] = each.gain() == 0 ? "neither" : (each.gain() > 0 ? "after" : "before");
    }
    return json;
}

Table disagreements_table(const AnyGame& game, const std::vector<Disagreement>& list) {
    Table table{{"Game", "Step", "Turn", "Played", "And then", "The other's move", "With that"}};
    for (const Disagreement& each : list) {
        table.rows.push_back({index_cell(each.index), Cell::count(each.step),
                              each.turn == kSetUp ? "Set-up" : std::to_string(each.turn + 1),
                              game.words(each.before).text, each.as_played.words(game),
                              game.words(each.after).text,
                              each.as_changed ? each.as_changed->words(game) : ""});
    }
    return table;
}

int run_disagree(const Arguments& arguments, Console& console) {
    const Format format = read_format(arguments);
    const Batch batch = read_batch(arguments, kQuestionedGames, 1);
    const AnyGame& game = *batch.setup.game;
    const Seat seat = read_seat(arguments, game);
    const PlayerSpec other = with_context("--against-player", [&] {
        return read_player(game.kind(), arguments.all("--against-player").front());
    });
    const Disagreements found =
        find_disagreements(batch, seat, other, Progress(arguments, console).execution());
    if (format == Format::Json) {
        Json json = origin_json(batch.setup);
        json.update({{"games", batch.games},
                     {"seat", seat},
                     {"against", other.text()},
                     {"decisions", found.decisions},
                     {"differences", Json::array()}});
        for (const Disagreement& each : found.list)
            json["differences"].push_back(disagreement_json(game, each));
        print_json(console, json);
    } else if (format == Format::Csv) {
        console.out << csv_with_origin(disagreements_table(game, found.list), batch.setup);
    } else {
        console.out << heading(batch.setup)
                    << found.words(batch.setup.players[seat].title(game.kind()),
                                   other.title(game.kind()))
                    << '\n';
        if (!found.list.empty())
            console.out << '\n'
                        << disagreements_table(game, found.weightiest(kDisagreementsShown)).text();
        if (found.list.size() > kDisagreementsShown)
            console.out << "These changed the game most. --json and --csv list them all.\n";
    }
    return kSuccess;
}

}  // namespace

Command disagree_command() {
    return {
        {"disagree", "List where another bot would decide differently, and which did better",
         "borough-cli disagree --player 'exec:python3 old.py' --against-player 'exec:python3 "
         "new.py'",
         Flags{{"--against-player", "SPEC", "The bot that each decision is put to", false, true},
               {"--seat", "N", "Whose decisions, counted from 0; 0 by default"}} +
             batch_flags(kQuestionedGames) + table_flags()},
        run_disagree};
}

}  // namespace borough::cli
