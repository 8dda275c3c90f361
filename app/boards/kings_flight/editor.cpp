#include "app/boards/kings_flight/editor.h"

#include <algorithm>
#include <array>

#include "app/boards/kings_flight/landscape.h"
#include "app/ui/widgets.h"

namespace borough::ui::kings_flight_board {
namespace {

constexpr std::array kKeys{"mountains", "mountain_size", "mountain_stretch", "chests",
                           "rivers",    "river_splits",  "river_width",      "river_wander",
                           "forests",   "forest_size",   "columns",          "rows"};
constexpr int kSliders = static_cast<int>(kKeys.size());

}  // namespace

void draw_map_editor(const BoardHost& host, const flight::Rules& rules, Box& space) {
    // Below the map or beside it, whichever leaves it larger.
    Box above = space;
    Box left = space;
    const Box below = cut_bottom(above, px(4 * 25));
    const Box beside = cut_right(left, px(160));
    const bool goes_beside = beside.GetHeight() >= px(kSliders * 16) &&
                             Grid(rules, left).side() > Grid(rules, above).side();
    space = goes_beside ? left : above;
    const Box& area = goes_beside ? beside : below;
    const int rows = goes_beside ? kSliders : 4;
    const ImVec2 pitch{goes_beside ? area.GetWidth() : area.GetWidth() / 3,
                       std::min(px(28), area.GetHeight() / static_cast<float>(rows))};

    const GameKind& kind = host.any_game()->kind();
    Settings settings = host.any_game()->settings();
    for (int at = 0; at < kSliders; ++at) {
        const int column = at / rows;
        const ImVec2 corner = ImFloor(
            area.Min + pitch * ImVec2{static_cast<float>(column), static_cast<float>(at % rows)});
        const Parameter& parameter = find_parameter(kind.parameters, kKeys[at]);
        const auto value = static_cast<int>(std::get<std::int64_t>(settings[parameter.key]));
        const std::optional<int> moved =
            slider(parameter.label, {value, parameter.min, parameter.max},
                   {corner, corner + ImFloor(pitch - ImVec2{px(5), px(2)})}, parameter.help);
        if (!moved) continue;
        settings[parameter.key] = std::int64_t{*moved};
        host.set_rules(settings, parameter.key);
    }
}

}  // namespace borough::ui::kings_flight_board
