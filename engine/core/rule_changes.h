#pragma once

#include <span>
#include <string>

#include "engine/core/parameters.h"

// How one set of rules differs from another. A rule that is left out has its default.

namespace borough {

/// The value as its widget shows it: "none" for a cap of 0, "×2" for a multiplier.
std::string shown_value(const Parameter& parameter, const Value& value);

/// The keys whose values differ, in the parameters' order. Content is not compared.
Names differing_rules(std::span<const Parameter> parameters, const Settings& one,
                      const Settings& other);

/// "Points cap 7, Scoring majority"
std::string rules_words(std::span<const Parameter> parameters, const Settings& settings,
                        const Names& keys);

/// A three-way merge: `theirs`, with each rule that only `mine` has changed from `base`.
struct MergedRules {
    Settings settings;
    /// The keys taken from `mine`, and those of its changes that `theirs` overrode.
    Names kept = {};
    Names overridden = {};
};
MergedRules merge_rules(std::span<const Parameter> parameters, const Settings& base,
                        const Settings& mine, const Settings& theirs);

}  // namespace borough
