#include "app/boards/borough/parts.h"

namespace borough::ui::borough_board {

using namespace battle;

std::string Troops::text() const {
    if (!uncertain) return std::to_string(known());
    return known() == 0 ? "?" : std::to_string(known()) + " + ?";
}

Troops troops_of(const View& view, Seat seat, int borough) {
    const Side& side = view.side(seat);
    Troops troops{.opening = side.opening[borough], .base = side.base == borough};
    troops.added = side.army(borough) - troops.opening;
    if (seat != view.seat) {
        (view.reinforcements_hidden ? troops.inferred : troops.opening) +=
            view.least_hidden(borough);
        troops.uncertain = view.most_hidden(borough) > view.least_hidden(borough);
    }
    // Marching out takes the reinforcements first.
    for (int* part : {&troops.inferred, &troops.opening}) {
        const int taken = std::clamp(-troops.added, 0, *part);
        *part -= taken;
        troops.added += taken;
    }
    troops.added = std::max(troops.added, 0);
    const Verb verb = verb_of(side.last);
    troops.latest = view.phase == Phase::Building &&
                    ((verb == Verb::Reinforce && target_of(side.last) == borough) ||
                     (verb == Verb::March && destination_of(side.last) == borough));
    return troops;
}

}  // namespace borough::ui::borough_board
