#include "engine/match/review.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <ostream>

#include "engine/core/text.h"
#include "engine/match/replay.h"
#include "tools/cli/analysis_flags.h"
#include "tools/cli/output.h"

namespace borough::cli {
namespace {

const std::string& grade_name(Grade grade) {
    return kGradeNames[static_cast<int>(grade)];
}

Json seat_json(const Match& match, const SeatReview& review) {
    const AnyGame& game = match.game();
    Json moves = Json::array();
    for (const GradedMove& move : review.moves) {
        Names played;
        const std::vector<NodeId> path = match.path(move.to);
        const std::size_t step = match.path(move.from).size();
        for (const NodeId id : std::span(path).subspan(step))
            played.push_back(game.words(match.node(id).step.move).text);
        const int turn = game.turn(match.node(move.from).state);
        moves.push_back({{"step", step},
                         {"turn", turn == kSetUp ? Json() : Json(turn + 1)},
                         {"played", played},
                         {"better", move_texts(game, move.better_moves)},
                         {"chance", rounded(move.chance)},
                         {"loss", rounded(move.loss)},
                         {"margin", rounded(move.margin_of_error)},
                         {"exact", move.exact},
                         {"grade", grade_name(move.grade)}});
    }
    const LuckBreakdown& breakdown = review.breakdown;
    return {{"seat", review.seat},
            {"model", review.model},
            {"moves", moves},
            {"start", rounded(breakdown.start)},
            {"skill", rounded(breakdown.skill)},
            {"luck",
             {{"rival", rounded(breakdown.rival)},
              {"set_up", rounded(breakdown.set_up)},
              {"turn_count", rounded(breakdown.turn_count)}}},
            {"other", rounded(breakdown.other)},
            {"end", rounded(breakdown.end)},
            {"finished", breakdown.finished}};
}

Table moves_table(const SeatReview& review) {
    Table table{{"Turn", "Played", "Best chance", "Lost", "Margin", "Grade", "Better"}};
    for (const GradedMove& move : review.moves) {
        table.rows.push_back(
            {move.title, move.played, Cell::share(move.chance), Cell::share(move.loss),
             move.exact ? Cell("exact") : Cell::share(move.margin_of_error),
             move.grade == Grade::Fine ? "" : grade_name(move.grade), move.better});
    }
    return table;
}

std::string seat_text(const Match& match, const SeatReview& review) {
    Table breakdown{{"Win chance", "Points"}};
    for (const BreakdownLine& line : breakdown_lines(review.breakdown))
        breakdown.rows.push_back(
            {line.label, Cell::number(rounded(std::round(1000 * line.amount) / 10), 1)});
    return fmt::format("\n{}, {}: {}.\nModel: {}\n\n{}\n{}", match.game().seat_name(review.seat),
                       match.setup().players[review.seat].title(match.game().kind()),
                       flagged_words(review), review.model, moves_table(review).text(),
                       breakdown.text());
}

int run_review(const Arguments& arguments, Console& console) {
    const Format format = read_format(arguments);
    const Match match = load_replay(arguments.all("FILE").front());
    const AnyGame& game = match.game();
    const std::vector<NodeId> line = match.line();
    const auto only = arguments.integer("--seat", 0, game.seats() - 1);
    Analysts analysts(match.setup().game);
    std::vector<SeatReview> reviews;
    Progress progress(arguments, console);
    for (Seat seat = 0; seat < game.seats(); ++seat) {
        if (only.value_or(seat) != seat) continue;
        const AnalysisOptions options =
            read_analysis_options(arguments, game, own_options(match, line, seat));
        reviews.push_back(review_seat(match, line, options, analysts, Effort::Full,
                                      progress.part(reviews.size(), only ? 1 : game.seats())));
    }
    progress.wipe();
    Json seats = Json::array();
    Table all;
    if (format == Format::Text) console.out << heading(match.setup()) << '\n';
    for (const SeatReview& review : reviews) {
        if (format == Format::Text) console.out << seat_text(match, review);
        seats.push_back(seat_json(match, review));
        Table table = moves_table(review);
        table.add_constant("Seat", Cell::count(review.seat));
        all.headings = table.headings;
        all.rows.insert(all.rows.end(), table.rows.begin(), table.rows.end());
    }
    if (format == Format::Json) print_json(console, {{"game", game.kind().name}, {"seats", seats}});
    if (format == Format::Csv) console.out << all.csv();
    return kSuccess;
}

}  // namespace

Command review_command() {
    return {{"review", "Grade each move of a replay, and part skill from luck",
             "borough-cli review game.json --seat 0",
             Flags{{"FILE", "", "The replay", false, true},
                   {"--seat", "N", "Only this seat, counted from 0"}} +
                 analysis_flags("own", "the real opponent") + table_flags()},
            run_review};
}

}  // namespace borough::cli
