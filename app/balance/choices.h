#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/json_fields.h"
#include "engine/match/setup.h"

namespace borough::ui {

/// A thing to vary, and its values as `--vary` takes them.
struct AxisChoice {
    std::string key;
    std::string values;

    bool operator==(const AxisChoice&) const = default;
};

/// What the user has set up in Balance for one game.
struct BalanceChoices {
    /// Only its rules and players matter.
    std::optional<Setup> pin = {};
    std::vector<AxisChoice> sweep_axes = {};
    std::uint64_t sweep_games = 1;
    std::vector<AxisChoice> tuner_axes = {};
    std::uint64_t tuner_games = 100'000;
    /// Empty for an even share, whatever the number of seats.
    std::string target = {};
    std::string limits = {};
    bool of_decided = true;
    /// Whether the tuner judges by learned players, in a game that has them.
    bool by_learned = true;

    static BalanceChoices first_for(const Setup& setup);
    bool operator==(const BalanceChoices& other) const;
};

Json choices_json(const BalanceChoices& choices);
/// Throws an InputError.
BalanceChoices read_choices(const Json& json);

}  // namespace borough::ui
