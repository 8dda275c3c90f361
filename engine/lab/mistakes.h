#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "engine/lab/batch.h"
#include "engine/match/review.h"

// A seat's costliest moves over a batch. Every move is screened by a cheap model, the suspects get
// a quick grade, and the worst of those get the grade that a review would give them.

namespace borough {

inline constexpr std::uint64_t kMostStudiedGames = 1'000'000;

struct Mistake {
    std::uint64_t index = 0;
    /// Counted from 1, with the rolls. For a run of set-up moves it is the first.
    int step = 0;
    /// The whole turns played before it, or kSetUp.
    int turn = kSetUp;
    int phase = 0;
    std::vector<Move> played;
    GradedMove graded;
    /// The games in which the seat made this move in a position that looked the same to it.
    std::uint64_t games = 1;
    /// The bot scored another move higher, or seldom plays this one here with other luck. A rare
    /// fault shows this way, however many worse moves the bot makes by habit.
    bool out_of_character = false;
};

/// Worst first, and only those that lost more than their margin of error. After the `top` worst
/// come a few more that are out of character. `on_mistakes` gets the list as it grows. Throws an
/// InputError if the game has no analysis.
std::vector<Mistake> find_mistakes(
    const Batch& batch, Seat seat, std::size_t top, const Execution& execution = {},
    const std::function<void(const std::vector<Mistake>&)>& on_mistakes = nullptr);

/// The mistakes that are out of character, or the others of one phase of the set-up or a few turns.
struct MistakeGroup {
    /// "Placement", or "Turns 16 to 20".
    std::string title;
    std::vector<Mistake> mistakes;
};
/// Those out of character come first, and the rest in the order of play.
std::vector<MistakeGroup> group_mistakes(std::span<const Mistake> mistakes);

}  // namespace borough
