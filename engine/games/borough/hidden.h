#pragma once

#include "engine/core/random.h"
#include "engine/games/borough/state.h"

// Guesses at what a view hides.

namespace borough::battle {

/// The hidden soldiers whose borough is not known.
inline int unlocated_soldiers(const Rules& rules, const View& view) {
    int loose = view.hidden_soldiers();
    for (int borough = 0; borough < rules.count; ++borough) loose -= view.least_hidden(borough);
    return std::max(loose, 0);
}

/// One guess at the concealed soldiers of each borough: what is certain, and the rest spread evenly
/// with rounding. It takes in the soldiers that the other seat has yet to place.
inline Army even_guess(const Rules& rules, const View& view) {
    const int unplaced = rules.opening_size[rival_of(view.seat)] - view.other.placed;
    int loose = view.hidden_soldiers() + unplaced;
    Army guess;
    if (view.other.exposure.scouted == 0 && view.other.marches_left == rules.marches) {
        guess.fill(static_cast<std::int16_t>((loose + rules.count / 2) / rules.count));
        return guess;
    }
    guess = {};
    int open = 0;
    for (int borough = 0; borough < rules.count; ++borough) {
        loose -= view.least_hidden(borough);
        open += view.most_hidden(borough) > view.least_hidden(borough) ? 1 : 0;
    }
    const int share = (std::max(loose, 0) + open / 2) / std::max(open, 1);
    for (int borough = 0; borough < rules.count; ++borough) {
        guess[borough] = static_cast<std::int16_t>(
            std::min(view.least_hidden(borough) + share, view.most_hidden(borough)));
    }
    return guess;
}

/// Adds soldiers one by one, each to a uniform borough.
void scatter(Army& army, int boroughs, int soldiers, Rng& rng);
/// Adds soldiers that tend to go where `army` already has some. Each borough counts as having
/// `pull` more, so a small `pull` makes lumpy spreads.
void scatter_in_clumps(Army& army, int boroughs, int soldiers, int pull, Rng& rng);

/// Moves as few of the guessed soldiers as it must for them to agree with every scout and march.
void fit_to_exposure(const Rules& rules, const View& view, Army& opening, Army& reinforced,
                     Rng& rng);

/// The other seat's base: the true one if known, and otherwise uniform over where it may be.
int guess_base(const Rules& rules, const View& view, Rng& rng);

/// The turn counts that a seat must still allow for. Past the rules' highest, this turn is the
/// last.
struct TurnsPossible {
    int lowest;
    int highest;
    /// Null if they are all alike.
    const TurnOdds* odds = nullptr;

    /// Of the counts from `from` to `to` that are possible.
    int weight(int from, int to) const {
        from = std::max(from, lowest);
        to = std::min(to, highest);
        if (from > to) return 0;
        return odds != nullptr ? odds->weight_from(from) - odds->weight_from(to + 1)
                               : to - from + 1;
    }
    int weight(int count) const { return weight(count, count); }
    int total() const { return weight(lowest, highest); }
    /// The mean of those counts, rounded down. Some must have weight.
    int mean(int from, int to) const;
};
TurnsPossible turns_possible(const Rules& rules, const View& view);
/// The chance that the game ends at this moment, given that it has come so far.
double ending_chance(const Rules& rules, const View& view);

}  // namespace borough::battle
