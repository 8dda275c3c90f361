#pragma once

#include <algorithm>

#include "engine/core/any_game.h"
#include "engine/core/range_weights.h"
#include "tests/support/random_formulas.h"

namespace borough::test {

/// Each of a formula, a total and uneven turn odds comes a third of the time.
inline void write_scoring_at_random(const GameKind& kind, Rng& rng, Settings& settings) {
    const bool has_total = rng.below(3) == 0;
    if (has_total) settings["total"] = random_total(rng);
    if (rng.below(3) == 0) settings["formula"] = random_formula(rng, !has_total);
    settings["knobs"] = fmt::format("knob={}", rng.between(-4, 8) / 4.0);
    const auto [fewest, most] =
        weighed_range(kind.parameters, find_parameter(kind.parameters, "turn_odds"), settings);
    if (rng.below(3) == 0 && fewest <= most)
        settings["turn_odds"] = random_turn_odds(rng, most - fewest + 1);
}

/// Any game with about half its numbers and choices drawn from their tables. Numbers stay within
/// `reach` of their lowest value or of their default, so that games stay short.
inline std::shared_ptr<const AnyGame> random_rules(const GameKind& kind, Rng& rng, int reach = 6) {
    while (true) {
        Settings settings =
            kind.presets[rng.below(3) == 0 ? rng.below(static_cast<int>(kind.presets.size())) : 0]
                .settings;
        for (const Parameter& parameter : kind.parameters) {
            if (rng.below(2) == 0) continue;
            if (parameter.kind == Parameter::Kind::Integer) {
                const auto usual = static_cast<int>(std::get<std::int64_t>(parameter.fallback));
                const int near = std::array{parameter.min, usual, usual, usual}[rng.below(4)];
                settings[parameter.key] = std::int64_t{
                    std::clamp(near + rng.between(-reach, reach), parameter.min, parameter.max)};
            } else if (parameter.kind == Parameter::Kind::Choice) {
                settings[parameter.key] =
                    parameter.choices[rng.below(static_cast<int>(parameter.choices.size()))];
            } else if (parameter.kind == Parameter::Kind::Flag) {
                settings[parameter.key] = rng.below(2) == 0;
            } else if (parameter.most_items > 0) {
                Names names(rng.between(2, parameter.most_items));
                for (std::size_t at = 0; at < names.size(); ++at)
                    names[at] = "Place " + std::to_string(at);
                settings[parameter.key] = names;
            } else if (!parameter.one_for_each.empty() &&
                       settings.contains(parameter.one_for_each)) {
                Integers numbers(std::get<Names>(settings[parameter.one_for_each]).size());
                for (auto& number : numbers)
                    number = rng.between(parameter.min, parameter.min + reach);
                settings[parameter.key] = numbers;
            }
        }
        if (kind.name == "borough") write_scoring_at_random(kind, rng, settings);
        try {
            return kind.make(settings);
        } catch (const InputError&) {
            continue;  // the values are at odds
        }
    }
}

}  // namespace borough::test
