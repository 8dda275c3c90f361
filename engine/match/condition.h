#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/any_game.h"
#include "engine/core/expression/expression.h"

namespace borough {

inline constexpr PlayedMove kNothingPlayed{kNobody, kNoMove};

/// A test of a position, written over the game's named fields:
///
///     turns >= 23 and (first.base == stone or abs(margin) > turn / 2) and changed(leader)
///
/// `move` and `mover` name the move just made and who made it: `move == "scout leaf"`.
///
/// A field that has no value yet, or is secret, is unknown as `Expression` has it, and so is a
/// division by zero. The condition holds only if it is true whatever the unknown parts are.
class Condition {
public:
    /// Also takes the name of one of the game's ready-made conditions. Throws an InputError that
    /// says where the text goes wrong.
    Condition(const AnyGame& game, std::string_view text);

    /// The fields that it reads.
    const std::vector<int>& fields() const { return fields_; }
    /// `now` and `before` are readings of `fields()`, after a step and before it.
    bool holds(std::span<const Reading> now, std::span<const Reading> before,
               PlayedMove played = kNothingPlayed) const;
    bool names_the_move() const { return names_the_move_; }

private:
    Expression expression_;
    /// One for each input of the expression.
    std::vector<int> fields_;
    /// The number of the name `move`, which follows the fields. `mover` is the next.
    int move_name_;
    bool names_the_move_ = false;
};

/// Follows a game step by step, and tells when a condition comes true.
class Watcher {
public:
    Watcher(const AnyGame& game, Condition condition, Seat viewer = kAllSeeing);

    /// Returns whether it holds in the first position.
    bool begin(StateRef state);
    /// Returns whether it holds now but did not a step ago, or holds again for another `changed` or
    /// another move. A move that the viewer was not told is kNoMove.
    bool comes_true(StateRef state, PlayedMove played = kNothingPlayed);

private:
    const AnyGame* game_;
    Condition condition_;
    Seat viewer_;
    std::vector<Reading> now_;
    std::vector<Reading> before_;
};

}  // namespace borough
