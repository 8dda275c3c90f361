#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/lab/meter.h"
#include "engine/lab/table.h"

// One-at-a-time sensitivity analysis: how far a step of each rule moves a figure.

namespace borough {

/// The game's own levers, then the knobs, then a step either way of each other rule that has an
/// effect.
std::vector<Lever> levers_of(const AnyGame& game);

/// With like learners, if the game has any. They learn and play for a quarter of the games, since
/// there are dozens of rule sets.
Batch with_quick_learners(Batch batch, std::uint64_t learning_games);

struct Sensitivity {
    struct Step {
        std::string words;
        std::shared_ptr<const AnyGame> game;
        double value = 0;
        Contrast contrast;
    };
    struct Rule {
        std::string label;
        std::vector<Step> steps;

        double largest_change() const;
    };

    /// Under the present rules. Empty until it is known, or if no game counts.
    std::optional<Estimate> present;
    /// The largest change first. A step that makes no game, or has no such figure, is left out.
    std::vector<Rule> rules;
    /// The rule being tried, and how many have been.
    std::string trying;
    double share = 0;
};

/// Every rule set plays the batch's games.
Sensitivity find_what_matters(const Batch& batch, const FigureTitle& figure,
                              const Execution& execution,
                              const std::function<void(const Sensitivity&)>& listener = nullptr);

Table sensitivity_table(const FigureTitle& figure, const Sensitivity& sensitivity);

}  // namespace borough
