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
    /// Presets and variants. The others are set against the first.
    Names compared = {};
    /// Those that a comparison shows beside its usual ones.
    Names more_figures = {};
    std::uint64_t compare_games = 1;
    /// Empty for the games that were played here.
    std::string playtests = {};

    /// With none, the first that is on offer is varied.
    std::vector<AxisChoice> sweep_axes = {};
    std::uint64_t sweep_games = 1;
    /// Of the sweep and of what matters. Empty for the usual one, as is the tuner's.
    std::string sweep_figure = {};

    std::vector<AxisChoice> tuner_axes = {};
    std::uint64_t tuner_games = 100'000;
    std::string tuner_figure = {};
    /// Empty for an even share, whatever the number of seats.
    std::string target = {};
    std::string limits = {};

    // Whether learned players judge, in a game that has them.
    bool compare_by_learned = true;
    bool sweep_by_learned = false;
    bool matters_by_learned = true;
    bool tuner_by_learned = true;

    static BalanceChoices first_for(const Setup& setup);
    bool operator==(const BalanceChoices&) const = default;
};

Json choices_json(const BalanceChoices& choices);
/// Throws an InputError.
BalanceChoices read_choices(const Json& json);

}  // namespace borough::ui
