#include "app/sandbox/review.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/ui/chance.h"
#include "app/ui/panes.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

std::string move_story(const GradedMove& move) {
    std::string story = fmt::format("The best move had {}. This one lost {}",
                                    chance_text(move.chance, move.exact), loss_text(move.loss));
    story += move.exact ? ", exactly."
                        : fmt::format(", give or take {}.", loss_text(move.margin_of_error));
    return story + "\nClick to go to the position before it.";
}

void draw_move(Session& session, Seat seat, const GradedMove& move) {
    const IdScope scope(move.to);
    Box row = take_row(px(24));
    const auto action = [&](const char* label, const std::string& help) {
        const Box box = inset(cut_right(row, measure(label, kSmall).x + px(18)), px(2), px(1));
        const bool clicked = hot_spot(label, box);
        tooltip(help);
        fill(box, ImGui::IsItemHovered() ? kHovered : kRaised, px(4));
        paint_text(box, label, {kText, kSmall, Align::Centre});
        return clicked;
    };
    if (action("Retry", "Go back to this moment, see as this seat, and play another move.")) {
        session.go_to(move.from);
        session.see_as(seat);
    }
    if (hot_spot("Review of " + move.title, row)) session.go_to(move.from);
    tooltip(move_story(move));
    if (ImGui::IsItemHovered()) fill(row, kRaised, px(4));
    row = inset(row, px(4), 0);
    const bool is_turn = session.game().turn(session.match().node(move.from).state) != kSetUp;
    const float width = row.GetWidth();
    paint_text(cut_left(row, width * 0.18F), is_turn ? "Turn " + move.title : move.title,
               {kDim, kSmall});
    paint_text(cut_left(row, width * 0.22F), move.played, {kText, kSmall});
    const bool flagged = move.grade != Grade::Fine;
    const Colour colour = flagged ? grade_colour(move.grade) : kDim;
    const std::string loss = fmt::format("{}−{:.1f}", move.exact ? "" : "≈", 100 * move.loss);
    std::string verdict = move.loss > kSameChance ? loss : "best";
    const bool is_doubtful = move.loss > kSameChance && move.loss <= move.margin_of_error;
    if (is_doubtful) verdict = "too close to tell";
    if (flagged) verdict = capitalised(kGradeNames[static_cast<int>(move.grade)]) + " " + loss;
    paint_text(cut_left(row, width * 0.31F), verdict, {colour, kSmall});
    if (!move.better.empty() && !is_doubtful)
        paint_text(row, "better: " + move.better, {flagged ? kText : kDim, kSmall});
}

void draw_breakdown(const LuckBreakdown& breakdown) {
    const std::vector<BreakdownLine> lines = breakdown_lines(breakdown);
    for (const BreakdownLine& line : lines) {
        const bool is_total = &line == &lines.front() || &line == &lines.back();
        const double points = std::round(1000 * line.amount) / 10 + 0.0;
        Box row = take_row(px(18));
        tooltip(line.help);
        const Colour colour = is_total || points == 0 ? kText : points > 0 ? kGood : kDanger;
        paint_text(cut_right(row, px(50)),
                   is_total ? percent(line.amount, 1) : fmt::format("{:+.1f}", points),
                   {colour, kSmall, Align::Right});
        paint_text(row, line.label, {is_total ? kText : kDim, kSmall});
    }
}

}  // namespace

void ReviewPanel::pause() {
    job_.reset();
    line_.clear();
}

void ReviewPanel::follow(const Session& session, LiveAnalysis& analysis) {
    const Match& match = session.match();
    const std::vector<NodeId> line = session.visible_line();
    const AnalysisOptions options = own_options(match, line, seat_);
    // Going back as a seat keeps the review of the line that it has already been shown.
    const AnyState& last = match.node(line.back()).state;
    const bool stepped_back = !session.sees_all() && viewer_ == session.viewer() &&
                              options_.seat == seat_ && std::ranges::count(line_, last) > 0 &&
                              last_node_ < std::ssize(match.nodes()) &&
                              match.node(last_node_).state == line_.back();
    if (stepped_back || (!line_.empty() && line_.back() == last && options_ == options)) return;
    line_.clear();
    for (const NodeId id : line) line_.push_back(match.node(id).state);
    last_node_ = line.back();
    viewer_ = session.viewer();
    options_ = options;
    job_.start(session.workers(), [match, line, options, analysts = analysis.analysts(session)](
                                      const Job<Progress>::Port& port) {
        // Quick answers would give grades that later change, so each move is listed once it is
        // final.
        const auto show = [&](const SeatReview& review) {
            port.update([&](Progress& progress) { progress.review = review; });
        };
        const auto advance = [&](std::uint64_t done, std::uint64_t total) {
            port.update([&](Progress& progress) {
                progress.done = static_cast<double>(done) / static_cast<double>(total);
            });
        };
        show(review_seat(match, line, options, *analysts, Effort::Full, {0, port.stop, advance},
                         show));
    });
}

void ReviewPanel::draw_moves(Session& session, const SeatReview& review) {
    const Box title_row = take_row(px(22));
    Box title = title_row;
    const char* const other_list = lists_all_ ? "Only flagged" : "All moves";
    const bool all_fine = review.count(Grade::Fine) == std::ssize(review.moves);
    if (const Box toggle = cut_right(title, px(88)); !all_fine) {
        if (hot_spot(other_list, toggle)) lists_all_ = !lists_all_;
        paint_text(toggle, other_list,
                   {ImGui::IsItemHovered() ? kText : kAccent, kSmall, Align::Right});
    }
    const std::string summary =
        job_.running() ? fmt::format("Reviewing… {}. So far, {}", percent(job_.result().done, 0),
                                     flagged_words(review))
                       : capitalised(flagged_words(review));
    paint_text(title, summary, {kText, {Face::Bold, 15}});
    tooltip(title_row,
            "Each move is graded on what the seat knew. A loss of 5, 10 or 15 points of win chance "
            "is an inaccuracy, a mistake or a blunder, unless it is within the sampling error.");
    paragraph("Model: " + review.model, kDim, {Face::Regular, 13});
    for (const GradedMove& move : review.moves) {
        if (lists_all_ || all_fine || move.grade != Grade::Fine)
            draw_move(session, review.seat, move);
    }
}

void ReviewPanel::draw(Session& session, LiveAnalysis& analysis, Box header) {
    const AnyGame& game = session.game();
    // Another seat's grades would give its secrets away.
    const bool any_seat = session.sees_all() || session.match().over();
    seat_ = any_seat ? std::min(seat_, game.seats() - 1) : session.viewer();
    for (Seat seat = game.seats() - 1; any_seat && seat >= 0; --seat) {
        const std::string name = game.seat_name(seat);
        const Box box = inset(cut_right(header, measure(name, kSmall).x + px(18)), px(2), px(2));
        if (hot_spot("Review " + name, box)) seat_ = seat;
        if (seat == seat_ || ImGui::IsItemHovered()) fill(box, kRaised, px(4));
        paint_text(box, name, {seat == seat_ ? seat_colour(seat) : kDim, kSmall, Align::Centre});
    }
    follow(session, analysis);
    const std::optional<SeatReview>& review = job_.poll().review;
    Box space = free_space();
    if (!review || !job_.error().empty()) {
        paint_text(space, job_.error().empty() ? "Reviewing…" : capitalised(job_.error()),
                   {kDim, kSmall, Align::Centre});
        return;
    }
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(1));
    const bool beside = space.GetWidth() > px(620);
    if (beside) {
        const Box right = cut_right(space, px(226));
        cut_right(space, px(16));
        ImGui::SetCursorScreenPos(right.Min);
        const Scroller breakdown("reckoning", right.GetSize());
        if (!job_.running()) draw_breakdown(review->breakdown);
    }
    {
        ImGui::SetCursorScreenPos(space.Min);
        const Scroller moves("moves", space.GetSize());
        draw_moves(session, *review);
        if (!beside && !job_.running()) draw_breakdown(review->breakdown);
    }
    ImGui::PopStyleVar();
}

}  // namespace borough::ui
