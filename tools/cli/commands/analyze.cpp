#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <ostream>

#include "engine/core/text.h"
#include "engine/match/result.h"
#include "engine/match/review.h"
#include "tools/cli/lens_flags.h"
#include "tools/cli/output.h"
#include "tools/cli/positions_file.h"
#include "tools/cli/setup_flags.h"

namespace borough::cli {
namespace {

struct Question {
    int line;
    AnyState state;
    Lens lens;
};

Json interval_json(const MoveValue& value) {
    return {rounded(std::max(0.0, value.chance - value.margin)),
            rounded(std::min(1.0, value.chance + value.margin))};
}

Json answer_json(const Question& question, const Analyst& analyst, const Evaluation& answer) {
    Json json{{"moves", Json::object()},
              {"exact", answer.exact},
              {"odds_now", rounded(answer.odds_now)},
              {"seat", question.lens.seat},
              {"best", answer.best() != nullptr ? Json(analyst.key(answer.best()->move)) : Json()},
              {"method", answer.method},
              {"model", analyst.model()}};
    for (const MoveValue& value : answer.moves) {
        json["moves"][analyst.key(value.move)] = rounded(value.chance);
        if (!answer.exact) json["interval"][analyst.key(value.move)] = interval_json(value);
    }
    return json;
}

std::string answer_text(const AnyGame& game, const Question& question, const Analyst& analyst,
                        const Evaluation& answer) {
    Table table{{"Move", "Win chance", answer.exact ? "" : "±", "Costs"}};
    std::vector<MoveValue> moves = answer.moves;
    std::ranges::stable_sort(moves, std::greater{}, &MoveValue::chance);
    for (const MoveValue& value : moves) {
        table.rows.push_back({analyst.key(value.move), Cell::share(value.chance),
                              answer.exact ? Cell("") : Cell::share(value.margin),
                              Cell::share(answer.chance - value.chance)});
    }
    return fmt::format(
        "Line {}: {}{}, {}. {}\n{}\nA {} now would be won with chance {}.\n{}", question.line,
        game.seat_name(question.lens.seat), moves.empty() ? "" : " to move",
        question.lens.sight == Sight::All ? "with everything revealed" : "with what it knows",
        analyst.model(), answer.method, game.kind().ending, percent(answer.odds_now),
        moves.empty() ? "" : "\n" + table.text());
}

void add_rows(Table& table, const Question& question, const Analyst& analyst,
              const Evaluation& answer) {
    for (const MoveValue& value : answer.moves) {
        table.rows.push_back({Cell::count(question.line), Cell::count(question.lens.seat),
                              analyst.key(value.move), Cell::share(value.chance),
                              Cell::share(value.margin), answer.exact ? "true" : "false",
                              Cell::share(answer.odds_now)});
    }
}

int run_analyze(const Arguments& arguments, Console& console) {
    const Format format = read_format(arguments);
    const auto game = read_game(arguments);
    const Lens usual{.sight = Sight::All, .assume = {game->kind().default_bot, {}}};
    // Every line is checked before any is solved.
    std::vector<Question> questions;
    for_each_position(arguments.all("FILE").front(), console.interrupt,
                      [&](int line, const Json& json) {
                          const OpenPosition position = open_position(game, json);
                          Lens lens = usual;
                          lens.seat = std::max(game->actor(position.state), 0);
                          lens.count_known = position.count_known;
                          questions.push_back({line, position.state, lens});
                      });
    for (Question& question : questions) question.lens = read_lens(arguments, *game, question.lens);

    Analysts analysts(game);
    Table table{{"Line", "Seat", "Move", "Win chance", "Margin", "Exact", "Odds now"}};
    for (const Question& question : questions) {
        Analyst& analyst = analysts.of(question.lens);
        const Evaluation answer = analyst.evaluate(question.state, Effort::Full,
                                                   Progress(arguments, console).execution());
        if (format == Format::Json)
            console.out << json_text(answer_json(question, analyst, answer)) << '\n';
        if (format == Format::Csv) add_rows(table, question, analyst, answer);
        if (format == Format::Text) {
            console.out << (&question == questions.data() ? "" : "\n")
                        << answer_text(*game, question, analyst, answer);
        }
        console.out.flush();
    }
    if (format == Format::Csv) console.out << table.csv();
    return kSuccess;
}

}  // namespace

Command analyze_command() {
    return {{"analyze", "Give the win chance of every move in each position of a JSON Lines file",
             "borough-cli analyze positions.jsonl --sight own --assume classic",
             Flags{{"FILE", "", "One position a line", false, true}} +
                 lens_flags("all", "classic") + rules_flags() + table_flags()},
            run_analyze};
}

}  // namespace borough::cli
