#pragma once

#include <span>
#include <vector>

#include "engine/games/borough/learning/choices.h"

namespace borough::battle {

/// Whether the rules would be the same with the boroughs in any order.
bool boroughs_are_alike(const Rules& rules);

/// Odds on whole openings. A network that places one soldier at a time cannot find the few that are
/// good only when finished, such as 2-2-2-2-2, and a counter then lives on them.
struct OpeningBook {
    /// Every opening of that seat, with even odds. It is empty if there are too many to list, or if
    /// the seat opens in sight of the other's opening.
    static OpeningBook list(const Rules& rules, Seat seat);

    bool empty() const { return openings.empty(); }
    /// One of the armies that an entry stands for.
    Army dealt(std::size_t entry, int boroughs, Rng& rng) const;
    /// Sets the odds to a softmax of the values. The share `exploring` goes by a warmer one.
    void weigh(float temperature, float exploring);
    /// Moves that share of the odds to the most even opening, once so many are passed over.
    void commit(float share, std::size_t passed_over);
    /// Gives each borough its chance of the next soldier, in `choices`. Returns false if no opening
    /// with any chance begins with `placed`.
    bool next_soldier(const Army& placed, std::span<Choice> choices) const;

    /// The boroughs are alike, so an entry is a shape, largest stack first, dealt in any order.
    bool by_shape = false;
    std::vector<Army> openings;
    /// The seat's win chance after each.
    std::vector<float> values;
    std::vector<float> chances;
};

}  // namespace borough::battle
