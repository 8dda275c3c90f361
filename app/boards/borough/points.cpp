#include <algorithm>

#include "app/boards/borough/parts.h"
#include "engine/games/borough/scoring.h"
#include "engine/games/borough/wording.h"

namespace borough::ui::borough_board {

using namespace battle;

PointsShown points_shown(const Rules& rules, int borough, const Side& first, const Side& second) {
    PointsShown shown{clash(rules, borough, first, second).holder,
                      points_in(rules, borough, first, second)};
    if (shown.holder == kNobody && shown.points == std::array{0, 0}) shown.word = "tied";
    return shown;
}

void paint_points(const PointsShown& shown, const Box& box, Font font, float opacity) {
    const auto text = [&](Seat seat) {
        const int points = shown.points[seat];
        return (points > 0 ? "+" : "") + signed_number(points);
    };
    const auto paint = [&](const Box& at, const std::string& words, Seat seat, Align align) {
        paint_text(at, words, {faded(seat_colour(seat), opacity), font, align});
    };
    const std::string doubt = shown.in_doubt ? " ?" : "";
    const Seat ahead = std::max(shown.holder, kFirst);
    const Seat behind = rival_of(ahead);
    if (!shown.word.empty()) {
        paint(box, shown.word + doubt, kNobody, Align::Centre);
    } else if (shown.points[behind] == 0) {
        paint(box, text(ahead) + doubt, ahead, Align::Centre);
    } else {
        Box rest = box;
        const float half = box.GetWidth() / 2 - px(font.size / 5);
        paint(cut_left(rest, half), text(ahead), ahead, Align::Right);
        paint(cut_right(rest, half), text(behind) + doubt, behind, Align::Left);
    }
}

std::string borough_title(const Rules& rules, int borough) {
    const std::string& name = rules.boroughs[borough];
    return std::ranges::count(Parameters().boroughs, name) > 0 ? rules.short_name(borough) : name;
}

std::string weight_suffix(const Rules& rules, int borough) {
    const auto weight = rules.weights_in_force[borough];
    if (weight == 1) return "";
    // A formula may do anything with a weight.
    return rules.formula.empty() ? " ×" + std::to_string(weight)
                                 : " · weight " + std::to_string(weight);
}

}  // namespace borough::ui::borough_board
