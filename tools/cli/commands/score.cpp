#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <ostream>

#include "engine/flags/setup_flags.h"
#include "engine/match/result.h"
#include "tools/cli/output.h"
#include "tools/cli/positions_file.h"

namespace borough::cli {
namespace {

std::string result_line(const Match& match) {
    Json result = result_json(match);
    // No seed, roll or player had a part in it.
    result["seed"] = nullptr;
    for (const char* key : {"index", "players", "rolls"}) result.erase(key);
    return json_text(result) + '\n';
}

std::vector<Cell> result_row(const Match& match, int line) {
    const AnyGame& game = match.game();
    const Outcome outcome = outcome_at(match, match.cursor());
    std::vector<Cell> row{Cell::count(line)};
    for (Seat seat = 0; seat < game.seats(); ++seat)
        row.push_back(Cell::number(outcome.scores[seat], 0));
    row.emplace_back(outcome.winner >= 0 ? game.seat_name(outcome.winner) : "none");
    row.emplace_back(result_json(match)["details"].value("decided_by", ""));
    return row;
}

int run_score(const Arguments& arguments, Console& console) {
    const Format format = read_format(arguments);
    const auto game = read_game(arguments);

    Table table{{"Line"}};
    for (Seat seat = 0; seat < game->seats(); ++seat)
        table.headings.push_back(game->seat_name(seat));
    table.headings.insert(table.headings.end(), {"Winner", "Decided by"});
    // Nothing is printed unless every line is good.
    std::string json_lines;
    for_each_position(arguments.all("FILE").front(), console.interrupt,
                      [&](int line, const Json& position) {
                          const Match match = play_position(game, position);
                          if (format == Format::Json) {
                              json_lines += result_line(match);
                          } else {
                              table.rows.push_back(result_row(match, line));
                          }
                      });
    if (format == Format::Json) console.out << json_lines;
    if (format == Format::Csv) console.out << table.csv();
    if (format == Format::Text) console.out << table.text();
    return kSuccess;
}

}  // namespace

Command score_command() {
    return {{"score", "Hold the battle in each position of a JSON Lines file",
             "borough-cli score positions.jsonl --set scoring=majority",
             Flags{{"FILE", "", "One position a line", false, true}, threads_flag()} +
                 rules_flags() + table_flags()},
            run_score};
}

}  // namespace borough::cli
