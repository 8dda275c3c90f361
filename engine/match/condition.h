#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/any_game.h"

namespace borough {

/// A test of a position, written over the game's named fields:
///
///     turns >= 23 and (winner == second or not first.base == stone) and changed(leader)
///
/// A comparison with a field that has no value yet, or is secret, is neither true nor false, and
/// the condition holds only if it is true whatever that comparison is.
class Condition {
public:
    /// Also takes the name of one of the game's ready-made conditions. Throws an InputError that
    /// says where the text goes wrong.
    Condition(const AnyGame& game, std::string_view text);

    /// The fields that it reads.
    const std::vector<int>& fields() const { return fields_; }
    /// `now` and `before` are readings of `fields()`, after a step and before it.
    bool holds(std::span<const Reading> now, std::span<const Reading> before) const;

private:
    enum class Truth : std::uint8_t { False, Unknown, True };
    enum class Op : std::uint8_t {
        Or,
        And,
        Not,
        Changed,
        Equal,
        Unequal,
        Less,
        AtMost,
        More,
        AtLeast
    };

    /// A place in `fields_`, or else a constant.
    struct Operand {
        int field = -1;
        std::int64_t constant = 0;
    };
    struct Term {
        Op op = Op::Or;
        std::vector<Term> parts = {};
        Operand left = {};
        Operand right = {};
    };
    class Parser;

    static Truth truth(const Term& term, std::span<const Reading> now,
                       std::span<const Reading> before);
    static Truth compare(const Term& term, std::span<const Reading> now);

    std::vector<int> fields_;
    Term root_;
};

/// Follows a game step by step, and tells when a condition comes true.
class Watcher {
public:
    Watcher(const AnyGame& game, Condition condition, Seat viewer = kAllSeeing);

    /// Returns whether it holds in the first position.
    bool begin(StateRef state);
    /// Returns whether it holds now but did not a step ago, or holds again for another `changed`.
    bool comes_true(StateRef state);

private:
    const AnyGame* game_;
    Condition condition_;
    Seat viewer_;
    std::vector<Reading> now_;
    std::vector<Reading> before_;
};

}  // namespace borough
