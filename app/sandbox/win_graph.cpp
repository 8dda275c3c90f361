#include "app/sandbox/parts.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/ui/chance.h"
#include "app/ui/plots.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

struct Point {
    NodeId node;
    /// In turns, with a fraction for the moves within one.
    double time;
};

std::vector<Point> points_of(const Match& match, const std::vector<NodeId>& line) {
    std::vector<Point> points;
    for (const NodeId id : line) {
        const int turn = match.game().turn(match.node(id).state);
        if (turn == kSetUp) continue;
        if (points.empty() || turn > points.back().time) {
            points.push_back({id, static_cast<double>(turn)});
        } else if (match.node(id).step.kind == Step::Kind::Play) {
            points.push_back({id, points.back().time + 1.0 / match.game().seats()});
        } else {
            points.back().node = id;
        }
    }
    return points;
}

void paint_seat(const Plot& plot, const Session& session, const LiveAnalysis& analysis,
                const std::vector<Point>& points, Seat seat) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    std::optional<ImVec2> last;
    bool ahead = false;
    for (const Point& point : points) {
        const AnyState& state = session.match().node(point.node).state;
        const Evaluation* value = analysis.at(state, seat);
        const Colour colour = faded(seat_colour(seat), ahead ? 0.35F : 1);
        ahead = ahead || point.node == session.shown();
        if (value == nullptr) {
            last.reset();
            continue;
        }
        const ImVec2 here = plot.at(point.time, value->chance);
        const bool sure = value->exact || session.game().actor(state) == kNobody;
        if (!sure) {
            fill(plot.box(point.time - 0.25, std::max(0.0, value->chance - value->margin),
                          point.time + 0.25, std::min(1.0, value->chance + value->margin)),
                 faded(colour, 0.22F), 0);
        }
        if (last)
            canvas.AddLine(*last, here, sure ? colour : faded(colour, 0.7F), px(sure ? 2 : 1));
        if (point.node == session.shown()) paint_seat_mark(seat, here, px(9), colour);
        last = here;
    }
}

void follow_mouse(const Plot& plot, Session& session, const LiveAnalysis& analysis,
                  const std::vector<Point>& points) {
    const Box& area = plot.area();
    if (!ImGui::IsWindowHovered() || !area.Contains(ImGui::GetMousePos())) return;
    const double time = plot.mouse_x();
    const Point& nearest = *std::ranges::min_element(
        points, {}, [&](const Point& point) { return std::abs(point.time - time); });
    if (std::abs(nearest.time - time) > 1) return;
    const float across = plot.at(nearest.time, 0).x;
    fill({{across, area.Min.y}, {across + px(1), area.Max.y}}, kMuted, 0);
    std::string text =
        fmt::format("{} turn {}", nearest.time == std::floor(nearest.time) ? "After" : "During",
                    std::ceil(nearest.time));
    for (const AnalysisOptions& options : analysis.seat_options()) {
        if (const Evaluation* value =
                analysis.at(session.match().node(nearest.node).state, options.seat)) {
            text += fmt::format("\n{}: {}{}", session.game().seat_name(options.seat),
                                chance_story(value->chance, value->margin),
                                value->exact ? ", exact" : "");
        }
    }
    show_tooltip(text);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) session.go_to(nearest.node);
}

/// With everything revealed, who would have won. For a seat, its chance on what it knew.
void draw_ending(Session& session, const LiveAnalysis& analysis, const Point& point,
                 const Box& cell) {
    const AnyGame& game = session.game();
    const auto turn = static_cast<int>(point.time);
    std::string story = fmt::format("A {} after turn {}: ", game.kind().ending, turn);
    if (hot_spot(fmt::format("Ending after turn {}", turn), cell)) session.go_to(point.node);
    const AnyState& state = session.match().node(point.node).state;
    if (session.sees_all()) {
        const Outcome outcome = game.outcome(state);
        story += outcome.winner >= 0 ? game.seat_name(outcome.winner) + " wins" : "nobody wins";
        for (Seat seat = 0; seat < game.seats(); ++seat)
            story += fmt::format("{}{}", seat == 0 ? ", " : " : ", outcome.scores[seat]);
        fill(cell, faded(seat_colour(outcome.winner), 0.28F), px(3));
        if (outcome.winner >= 0 && cell.GetWidth() >= px(10))
            paint_seat_mark(outcome.winner, cell.GetCenter(), px(8), seat_colour(outcome.winner));
    } else if (const Evaluation* value = analysis.at(state, session.viewer())) {
        story += fmt::format("{} wins {} of the time, on what it knew",
                             game.seat_name(session.viewer()), percent(value->odds_now, 1));
        if (value->counts_draws) story += ", with a draw as half a win";
        fill(cell,
             blend(kBackdrop, seat_colour(session.viewer()),
                   0.6F * static_cast<float>(value->odds_now)),
             px(3));
        if (cell.GetWidth() >= px(20)) {
            paint_text(cell, fmt::format("{:.0f}", 100 * value->odds_now),
                       {kText, {Face::Regular, 12}, Align::Centre});
        }
    }
    tooltip(story + ".");
}

}  // namespace

void draw_win_graph(Session& session, const LiveAnalysis& analysis, bool& enabled) {
    if (!enabled) {
        paragraph("Analysis gives the win chance of every move, and tints the board with it.", kDim,
                  kSmall);
        if (button("Turn analysis on", {}, Look::Primary)) enabled = true;
        return;
    }
    const std::vector<Point> points = points_of(session.match(), analysis.line());
    Box space = free_space();
    if (points.empty()) {
        paint_text(space, "The graph starts once the set-up is done.",
                   {kDim, kSmall, Align::Centre});
        return;
    }
    const TurnRange range = session.game().turn_range().value_or(TurnRange{});
    const Box strip = cut_bottom(space, px(18));
    const double last = std::max({1.0 * range.max, 1.0, std::ceil(points.back().time)});
    const Plot plot(space.GetSize(), {-0.5, last + 0.5, true}, {-0.05, 1.05, false, true});
    const float origin = plot.at(0, 0).x;
    const float pitch = plot.at(1, 0).x - origin;
    fill(plot.box(range.min - 0.5, -1, range.max + 0.5, 2), faded(kText, 0.04F), 0);
    for (const AnalysisOptions& options : analysis.seat_options())
        paint_seat(plot, session, analysis, points, options.seat);
    follow_mouse(plot, session, analysis, points);
    const auto cell = [&](double turn) {
        const float centre = origin + pitch * static_cast<float>(turn);
        const float half = std::max(pitch / 2 - px(1), pitch / 3);
        return Box{{centre - half, strip.Min.y}, {centre + half, strip.Max.y}};
    };
    const Box label{strip.Min, {cell(range.min).Min.x - px(8), strip.Max.y}};
    const std::string title = fmt::format("If the {} had come then", session.game().kind().ending);
    if (label.GetWidth() >= measure(title, kSmall).x)
        paint_text(label, title, {kDim, kSmall, Align::Right});
    for (int turn = range.min; turn <= range.max; ++turn) fill(cell(turn), kBackdrop, px(3));
    for (const Point& point : points) {
        const bool could_end =
            point.time >= range.min || session.match().actor(point.node) == kNobody;
        if (could_end && point.time == std::floor(point.time))
            draw_ending(session, analysis, point, cell(point.time));
    }
}

}  // namespace borough::ui
