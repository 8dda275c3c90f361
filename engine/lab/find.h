#pragma once

#include <functional>
#include <limits>
#include <span>
#include <vector>

#include "engine/lab/batch.h"
#include "engine/match/condition.h"
#include "engine/match/match.h"

namespace borough {

struct Hit {
    std::uint64_t index = 0;
    /// How many steps in, rolls included, the condition first came true, and in which turn.
    int step = 0;
    int turn = kSetUp;

    auto operator<=>(const Hit&) const = default;
};

struct Found {
    /// In order of index.
    std::vector<Hit> hits;
    /// The batch's games from its first to the last that had to be looked at.
    std::uint64_t searched = 0;
};

/// The first `limit` games of a batch in which the condition comes true. `on_hits` gets them as
/// they are found, in no fixed order and from one worker at a time.
Found find_games(const Batch& batch, const Condition& condition, std::uint64_t limit,
                 const Execution& execution = {},
                 const std::function<void(std::span<const Hit>)>& on_hits = nullptr);

inline constexpr int kWholeGame = std::numeric_limits<int>::max();
/// Game `index` of that set-up's batch, played to its end, with the cursor that many steps in.
Match open_game(Setup setup, std::uint64_t index, int step, const std::stop_token& stop = {});

}  // namespace borough
