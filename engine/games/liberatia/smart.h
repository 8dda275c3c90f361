#pragma once

#include <vector>

#include "engine/core/decision.h"
#include "engine/games/liberatia/game.h"

namespace borough::liberatia {

/// Weighs each action by the four ways that it and the regime's answer can go. A position is worth
/// its lead in people and its stock, less the attempts that the overlords will still take. People
/// and stock count for less as the rounds run out.
class SmartBot {
public:
    explicit SmartBot(const Liberatia& game);

    Move choose(const Liberatia& game, const View& view, Decision& decision) const;

private:
    /// A declared counter or flag that some action needs, and the most of it worth keeping.
    struct Want {
        Quantity type;
        int enough;
    };

    std::int64_t worth(const Liberatia& game, const Country& country, int patience) const;
    /// The mean worth at the end of the round, over the rolls that are still to come in it.
    std::int64_t expected_worth(const Liberatia& game, const Country& country, int patience) const;

    std::vector<Want> wants_;
    /// What each overlord's own answers cost for as long as he stands.
    std::array<std::int64_t, kMostOverlords> threats_{};
    /// The best base chance of an action that deposes.
    int depose_chance_ = 0;
};

}  // namespace borough::liberatia
