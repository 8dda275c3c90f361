#pragma once

#include <fmt/format.h>

#include "engine/core/parameters.h"
#include "engine/core/random.h"

namespace borough::test {

/// An expression over those names that has a value whatever they are.
inline std::string random_expression(Rng& rng, const Names& names, int depth) {
    const auto one_of = [&](const Names& words) {
        return words[rng.below(static_cast<int>(words.size()))];
    };
    if (depth == 0) return rng.below(4) == 0 ? one_of({"0", "1", "2", "3", "0.5"}) : one_of(names);
    const std::string one = random_expression(rng, names, depth - 1);
    const std::string other = random_expression(rng, names, rng.below(depth));
    const std::string third = random_expression(rng, names, 0);
    const std::string form = one_of(
        {"({0} + {1})", "({0} - {1})", "({0} * {1})", "({0} / (1 + abs({1})))", "min({0}, {1})",
         "max({0}, {1}, {2})", "if({0} > {1}, {2}, -{1})", "if({2} = {1}, {0}, 1)",
         "round({0} / 2)", "sqrt(abs({0}))", "({0} >= {1} and not {2})", "ceil({0} / 3)"});
    return fmt::format(fmt::runtime(form), one, other, third);
}

/// Now and then its points pass 16 bits.
inline std::string random_formula(Rng& rng, bool may_be_large) {
    const Names names{"mine", "theirs", "mine",   "theirs", "(mine - theirs)",
                      "home", "away",   "weight", "seat",   "knob"};
    const std::string text =
        random_expression(rng, names, 2) + " + " + random_expression(rng, names, 1);
    return fmt::format("max(-40, min(40, {})) * {}", text,
                       may_be_large && rng.below(5) == 0 ? 3000 : 1);
}

inline std::string random_total(Rng& rng) {
    return fmt::format("points + max(-99, min(99, {}))",
                       random_expression(rng, {"points", "held", "row", "seat", "knob"}, 2));
}

/// Some counts may have no chance, but never the last.
inline Integers random_turn_odds(Rng& rng, int counts) {
    Integers odds(counts);
    for (auto& weight : odds) weight = rng.below(3) == 0 ? 0 : rng.between(1, 9);
    odds.back() = rng.between(1, 9);
    return odds;
}

}  // namespace borough::test
