#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/core/decision.h"
#include "engine/games/borough/state.h"

// What `expert` believes: a mixture of kinds of opponent, and the worlds that it samples from it.

namespace borough::battle {

/// Two kinds stand for people and strong bots. Both open roughly evenly, in proportion to the
/// weights. `Careful` then reinforces anywhere, and `Answering` wherever this seat does.
/// `Stacked` opens in lumps and reinforces evenly, as the best scripts do.
enum class Opponent : std::uint8_t { Careful, Classic, Random, Even, Mirror, Answering, Stacked };
inline constexpr int kOpponents = 7;
using Mixture = std::array<double, kOpponents>;

/// A broad prior, reweighted by how well each kind explains the announced reinforcements.
Mixture infer_opponent(const Rules& rules, const View& view, const MoveLog* log);

/// A determinization: one way in which the secrets may stand and the game may go on.
struct World {
    /// The other seat's concealed soldiers as they are now.
    Army hidden_opening{};
    Army hidden_reinforced{};
    int base = kNoBorough;
    /// Both armies at the battle, without the soldiers that are being planned.
    Army theirs{};
    Army mine{};
    /// The other seat also copies the planned soldiers.
    bool copies_plan = false;
};

struct Horizon {
    /// The seat's own moves in the turns up to the battle.
    int turns = 0;
    /// How many of its next soldiers are planned. The others fall at random.
    int planned = 0;
};

std::vector<World> sample_worlds(const Rules& rules, const View& view, const Mixture& mixture,
                                 Horizon horizon, int count, Rng& rng);

}  // namespace borough::battle
