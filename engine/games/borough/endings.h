#pragma once

#include <compare>
#include <cstdint>
#include <map>

#include "engine/core/any_game.h"
#include "engine/games/borough/score_table.h"

namespace borough::battle {

/// How often games end with each pair of armies in each borough.
struct Endings {
    struct Cell {
        int borough = 0;
        /// What the borough is to first.
        Place place = Place::Plain;
        std::array<int, 2> armies{};

        auto operator<=>(const Cell&) const = default;
    };

    std::uint64_t games = 0;
    std::map<Cell, std::uint64_t> counts;

    /// Plays those games and counts them in. Every seat needs a bot.
    void add(const AnyGame& game, const Lineup& lineup, GameRun run);
};

}  // namespace borough::battle
