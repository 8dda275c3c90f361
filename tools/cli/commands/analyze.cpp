#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <ostream>

#include "engine/core/text.h"
#include "engine/flags/setup_flags.h"
#include "engine/match/result.h"
#include "engine/match/review.h"
#include "tools/cli/analysis_flags.h"
#include "tools/cli/output.h"
#include "tools/cli/positions_file.h"

namespace borough::cli {
namespace {

struct Question {
    int line;
    AnyState state;
    AnalysisOptions options;
};

struct Answer {
    /// With a draw as half a win. These rank the moves.
    Evaluation shares;
    /// With a draw as no win. They are the same unless the rules allow one.
    Evaluation wins;
    const Analyst& analyst;

    bool exact() const { return shares.exact && wins.exact; }
    const std::string& method() const { return shares.exact ? wins.method : shares.method; }
};

Answer answer_to(const Question& question, Analysts& analysts, const Execution& execution) {
    Analyst& analyst = analysts.of(question.options);
    const Evaluation shares = analyst.evaluate(question.state, Effort::Full, execution);
    if (!shares.counts_draws) return {shares, shares, analyst};
    AnalysisOptions options = question.options;
    options.counts_draws = false;
    return {shares, analysts.of(options).evaluate(question.state, Effort::Full, execution),
            analyst};
}

Json interval_json(const MoveValue& value) {
    return {rounded(std::max(0.0, value.chance - value.margin)),
            rounded(std::min(1.0, value.chance + value.margin))};
}

Json answer_json(const Question& question, const Answer& answer) {
    const Analyst& analyst = answer.analyst;
    const MoveValue* best = answer.shares.best();
    Json json{{"moves", Json::object()},
              {"shares", Json::object()},
              {"exact", answer.exact()},
              {"odds_now", rounded(answer.wins.odds_now)},
              {"seat", question.options.seat},
              {"best", best != nullptr ? Json(analyst.key(best->move)) : Json()},
              {"method", answer.method()},
              {"model", analyst.model()}};
    for (const MoveValue& share : answer.shares.moves) {
        const MoveValue& win = *answer.wins.find(share.move);
        const std::string key = analyst.key(share.move);
        json["moves"][key] = rounded(win.chance);
        json["shares"][key] = rounded(share.chance);
        if (answer.exact()) continue;
        json["interval"][key] = interval_json(win);
        json["share_interval"][key] = interval_json(share);
    }
    return json;
}

std::string answer_text(const AnyGame& game, const Question& question, const Answer& answer) {
    const Evaluation& shares = answer.shares;
    Table table{{"Move", shares.counts_draws ? "Win + half draw" : "Win chance",
                 shares.exact ? "" : "±", "Costs"}};
    if (shares.counts_draws) table.headings.emplace_back("Win, if playing to win");
    std::vector<MoveValue> moves = shares.moves;
    std::ranges::stable_sort(moves, std::greater{}, &MoveValue::chance);
    for (const MoveValue& value : moves) {
        table.rows.push_back({answer.analyst.key(value.move), Cell::share(value.chance),
                              shares.exact ? Cell("") : Cell::share(value.margin),
                              Cell::share(shares.loss_of(value))});
        if (shares.counts_draws)
            table.rows.back().push_back(Cell::share(answer.wins.find(value.move)->chance));
    }
    return fmt::format(
        "Line {}: {}{}, {}. {}\n{}\nA {} now would be won with chance {}.\n{}", question.line,
        game.seat_name(question.options.seat), moves.empty() ? "" : " to move",
        question.options.sight == Sight::All ? "with everything revealed" : "with what it knows",
        answer.analyst.model(), answer.method(), game.kind().ending, percent(answer.wins.odds_now),
        moves.empty() ? "" : "\n" + table.text());
}

void add_rows(Table& table, const Question& question, const Answer& answer) {
    for (const MoveValue& value : answer.wins.moves) {
        table.rows.push_back({Cell::count(question.line), Cell::count(question.options.seat),
                              answer.analyst.key(value.move), Cell::share(value.chance),
                              Cell::share(value.margin), answer.exact() ? "true" : "false",
                              Cell::share(answer.wins.odds_now),
                              Cell::share(answer.shares.find(value.move)->chance)});
    }
}

int run_analyze(const Arguments& arguments, Console& console) {
    const Format format = read_format(arguments);
    const auto game = read_game(arguments);
    const BotChoice rival{game->kind().default_bot, {}};
    const AnalysisOptions usual{.sight = Sight::All, .assume = rival, .rival = rival};
    // Every line is checked before any is solved.
    std::vector<Question> questions;
    for_each_position(arguments.all("FILE").front(), console.interrupt,
                      [&](int line, const Json& json) {
                          const OpenPosition position = open_position(game, json);
                          AnalysisOptions options = usual;
                          options.seat = std::max(game->actor(position.state), 0);
                          options.count_known = position.count_known;
                          questions.push_back({line, position.state, options});
                      });
    for (Question& question : questions)
        question.options = read_analysis_options(arguments, *game, question.options);

    Analysts analysts(game);
    Table table{{"Line", "Seat", "Move", "Win chance", "Margin", "Exact", "Odds now", "Share"}};
    Progress progress(arguments, console);
    for (const Question& question : questions) {
        const Execution execution = progress.part(&question - questions.data(), questions.size());
        const Answer answer = answer_to(question, analysts, execution);
        progress.wipe();
        if (format == Format::Json) console.out << json_text(answer_json(question, answer)) << '\n';
        if (format == Format::Csv) add_rows(table, question, answer);
        if (format == Format::Text) {
            console.out << (&question == questions.data() ? "" : "\n")
                        << answer_text(*game, question, answer);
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
                 analysis_flags("all", "classic") + rules_flags() + table_flags()},
            run_analyze};
}

}  // namespace borough::cli
