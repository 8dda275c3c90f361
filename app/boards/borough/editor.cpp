#include <fmt/format.h>

#include "app/boards/borough/parts.h"
#include "app/ui/field_table.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"
#include "engine/games/borough/scoring.h"

namespace borough::ui::borough_board {

using namespace battle;

void draw_editor(const BoardHost& host, const Rules& rules, const View& view, int borough) {
    const std::vector<Field>& fields = host.any_game()->fields();
    const float width = px(100);
    paragraph(borough_title(rules, borough), kText, kStrong, px(320));
    for (const Seat seat : {kSecond, kFirst}) {
        const std::string name = lower_case(seat_title(seat));
        const Side& side = view.side(seat);
        const IdScope scope(seat);
        paragraph(seat_title(seat), seat_colour(seat), {Face::Bold, 14}, px(320));
        for (const auto& [part, soldiers] : {std::pair{"opening", side.opening[borough]},
                                             {"reinforced", side.reinforced[borough]}}) {
            const int field =
                find_field(fields, fmt::format("{}.{}.{}", name, part, rules.keys[borough]));
            if (const auto text = edit_field(fmt::format("{} {}", seat_title(seat), part),
                                             fields[field], soldiers, width)) {
                host.edit(field, *text);
            }
            ImGui::SameLine();
            caption(part, kDim, kSmall);
        }
        if (!rules.has_bases) continue;
        std::string why_not;
        if (side.base == kNoBorough) why_not = "It has not picked a base yet.";
        if (side.base == borough) why_not = "Its base is here.";
        if (view.side(rival_of(seat)).base == borough) why_not = "The other seat's base is here.";
        if (button(fmt::format("Move {}'s base here", seat_title(seat)),
                   {.why_not = why_not, .width = px(190)})) {
            host.edit(find_field(fields, name + ".base"), rules.keys[borough]);
        }
    }
}

}  // namespace borough::ui::borough_board
