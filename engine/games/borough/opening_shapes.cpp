#include <fmt/format.h>

#include <algorithm>

#include "engine/core/game_adapter.h"
#include "engine/core/text.h"
#include "engine/games/borough/balance.h"
#include "engine/games/borough/game.h"
#include "engine/games/borough/scoring.h"

namespace borough::battle {
namespace {

constexpr std::size_t kMostShapes = 64;
constexpr int kMostBands = 20;

/// The partitions of `left` over the boroughs from `at` on, the most even first, until there are
/// too many.
void add_shapes(std::vector<Army>& shapes, Army shape, int at, int boroughs, int left) {
    if (at == boroughs) {
        shapes.push_back(shape);
        return;
    }
    const int most = at > 0 ? std::min<int>(left, shape[at - 1]) : left;
    const int places = boroughs - at;
    for (int here = (left + places - 1) / places; here <= most && shapes.size() <= kMostShapes;
         ++here) {
        shape[at] = static_cast<std::int16_t>(here);
        add_shapes(shapes, shape, at + 1, boroughs, left - here);
    }
}

const Army& opening_of(StateRef state, Seat seat) {
    return state.as<BoroughBattle>().sides[seat].opening;
}

void by_shape(const std::vector<Army>& shapes, int boroughs, Seat seat, Classification& into) {
    into.help = "Among the games with that opening: its stacks, largest first, in any boroughs.";
    for (const Army& shape : shapes) {
        Names stacks;
        for (int at = 0; at < boroughs; ++at) stacks.push_back(std::to_string(shape[at]));
        into.labels.push_back(join(stacks, "-"));
    }
    into.class_of = [shapes, seat](StateRef state) {
        Army shape = opening_of(state, seat);
        std::ranges::sort(shape, std::greater{});
        return static_cast<int>(std::ranges::lower_bound(shapes, shape) - shapes.begin());
    };
}

void by_largest_stack(int soldiers, Seat seat, Classification& into) {
    const int band = (soldiers + kMostBands - 1) / kMostBands;
    into.help = "Among the games whose opening has a largest stack of that size.";
    for (int least = 1; least <= soldiers; least += band) {
        const int most = std::min(soldiers, least + band - 1);
        into.labels.push_back(least == most ? fmt::format("largest_{}", least)
                                            : fmt::format("largest_{}_to_{}", least, most));
    }
    into.class_of = [band, seat](StateRef state) {
        return (std::ranges::max(opening_of(state, seat)) - 1) / band;
    };
}

}  // namespace

std::vector<Classification> opening_shapes(const AnyGame& game) {
    const Rules& rules = typed_game<BoroughBattle>(game).rules();
    std::vector<Classification> all;
    for (const Seat seat : {kFirst, kSecond}) {
        if (rules.opening_size[seat] < 2) continue;
        Classification& made = all.emplace_back();
        made.key = lower_case(seat_title(seat)) + ".shape";
        made.title = seat == kFirst ? "First's win rate by its opening"
                                    : "First's win rate by second's opening";
        std::vector<Army> shapes;
        add_shapes(shapes, {}, 0, rules.count, rules.opening_size[seat]);
        if (shapes.size() <= kMostShapes) {
            by_shape(shapes, rules.count, seat, made);
        } else {
            by_largest_stack(rules.opening_size[seat], seat, made);
        }
    }
    return all;
}

}  // namespace borough::battle
