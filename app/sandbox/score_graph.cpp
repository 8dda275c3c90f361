#include "app/sandbox/parts.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/ui/plots.h"
#include "app/ui/widgets.h"
#include "engine/match/score_line.h"

namespace borough::ui {
namespace {

struct Series {
    std::vector<NodeId> nodes;
    std::vector<double> turns;
    std::array<std::vector<double>, kMaxSeats> scores;
    /// How many points lie at or before the shown moment.
    int reached = 0;
    bool exact = true;
    double lowest = 0;
    double highest = 4;
};

Series score_series(const Session& session) {
    const Match& match = session.match();
    const AnyGame& game = match.game();
    const std::vector<NodeId> line = session.shown_line();
    // Once the viewer knows everything, it knows the earlier scores too.
    const bool revealed = game.standing(match.node(line.back()).state, session.viewer()).exact;
    Series series;
    const auto ahead = std::ranges::find(line, session.shown());
    for (const auto [id, turn] : score_points(match, line, session.shown())) {
        series.turns.push_back(turn);
        series.nodes.push_back(id);
        series.reached += std::ranges::find(line, id) <= ahead ? 1 : 0;
    }
    for (const NodeId id : series.nodes) {
        const Standing standing =
            game.standing(match.node(id).state, revealed ? kAllSeeing : session.viewer());
        series.exact = series.exact && standing.exact;
        for (Seat seat = 0; seat < game.seats(); ++seat) {
            series.scores[seat].push_back(standing.scores[seat]);
            series.lowest = std::min(series.lowest, standing.scores[seat]);
            series.highest = std::max(series.highest, standing.scores[seat]);
        }
    }
    return series;
}

/// The turn on which the game will end, if the viewer may know.
std::optional<int> known_last_turn(const Session& session) {
    if (!session.sees_all() || !session.game().turn_range()) return std::nullopt;
    const Match& match = session.match();
    return match.setup().turns.value_or(
        session.game().rolled_turns(session.shown_state(), match.luck(session.shown())));
}

Colour ending_colour(const Session& session) {
    return session.match().setup().turns ? kForced : kDim;
}

void paint_ending(const Plot& plot, const Session& session, double bottom, double top) {
    const std::optional<TurnRange> range = session.game().turn_range();
    if (!range) return;
    fill(plot.box(range->min, bottom, range->max, top), faded(kText, 0.04F), 0);
    if (const std::optional<int> last = known_last_turn(session)) {
        const Box line = plot.box(*last, bottom, *last, top);
        dashed_line(line.Min, line.Max, ending_colour(session));
    }
}

/// As many keys as fit, from the right.
void paint_key(const Session& session, const Series& series, Box row) {
    const auto add = [&](const std::string& text) -> std::optional<Box> {
        const Font font{Face::Regular, 13};
        const float width = std::ceil(measure(text, font).x);
        if (row.GetWidth() < width + px(34)) return std::nullopt;
        paint_text(cut_right(row, width), text, {kDim, font});
        return inset(cut_right(row, px(26)), px(6), row.GetHeight() / 2 - px(6));
    };
    if (!series.exact) add("estimated from what the seat knows");
    if (!session.game().turn_range()) return;
    if (const auto mark = add("possible last turns")) fill(*mark, kHovered, px(2));
    if (!known_last_turn(session)) return;
    if (const auto mark = add("last turn")) {
        const float centre = mark->GetCenter().x + px(4);
        dashed_line({centre, mark->Min.y}, {centre, mark->Max.y}, ending_colour(session));
    }
}

void plot_seat(const Plot& plot, const Series& series, Seat seat) {
    const std::span turns(series.turns);
    const std::span scores(series.scores[seat]);
    const int last = series.reached - 1;
    plot.line(turns.subspan(std::max(last, 0)), scores.subspan(std::max(last, 0)),
              faded(seat_colour(seat), 0.3F));
    plot.line(turns.first(series.reached), scores, seat_colour(seat));
    if (last < 0) return;
    paint_seat_mark(seat, plot.at(series.turns[last], series.scores[seat][last]), px(9),
                    seat_colour(seat));
}

void follow_mouse(const Plot& plot, Session& session, const Series& series) {
    const Box& area = plot.area();
    if (!ImGui::IsWindowHovered() || !area.Contains(ImGui::GetMousePos())) return;
    const double turn = std::round(plot.mouse_x());
    const auto found = std::ranges::find(series.turns, turn);
    if (found == series.turns.end()) return;
    const auto at = found - series.turns.begin();
    const float across = plot.at(turn, 0).x;
    fill({{across, area.Min.y}, {across + px(1), area.Max.y}}, kMuted, 0);
    const bool is_end = session.match().actor(series.nodes[at]) == kNobody;
    std::string text = is_end ? "At the end" : fmt::format("After turn {}", turn);
    if (!series.exact) text += ", estimated";
    for (Seat seat = 0; seat < session.game().seats(); ++seat) {
        text += fmt::format("\n{}: {:.9g}", session.game().seat_name(seat),
                            std::round(series.scores[seat][at] * 10) / 10);
    }
    show_tooltip(text);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) session.go_to(series.nodes[at]);
}

}  // namespace

void draw_score_graph(Session& session, const Box& key) {
    const Series series = score_series(session);
    if (series.turns.empty()) {
        paint_text(free_space(), "Scores start once the set-up is done.",
                   {kDim, kSmall, Align::Centre});
        return;
    }
    paint_key(session, series, key);
    const double last =
        std::max({1.0 * session.game().turn_range().value_or(TurnRange{}).max,
                  1.0 * known_last_turn(session).value_or(0), 1.0, series.turns.back()});
    const double top = series.highest * 1.1;
    const double bottom = series.lowest - series.highest * 0.02;
    const Plot plot(free_space().GetSize(), {-last / 100, last * 1.01, true}, {bottom, top, true});
    paint_ending(plot, session, bottom, top);
    for (Seat seat = 0; seat < session.game().seats(); ++seat) plot_seat(plot, series, seat);
    follow_mouse(plot, session, series);
}

}  // namespace borough::ui
