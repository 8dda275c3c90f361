#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/lab/counts.h"
#include "engine/lab/table.h"

namespace borough {

struct ChartBar {
    std::string label;
    /// Whose colour it takes, if anyone's.
    Seat seat = kNobody;
    /// How many games it stands on, and one of them to open.
    std::uint64_t games = 0;
    std::uint64_t example = kNoGame;
    Estimate estimate = {};
    /// Against the set-up before, with a paired interval.
    std::optional<Estimate> change = {};
    /// What CSV and JSON call it, if not by its label.
    std::string key = {};
};

struct Chart {
    std::string title;
    std::string help;
    FigureKind::Shape shape = FigureKind::Shape::Shares;
    /// The games that it comes from, if only a sample of a batch is looked at for it; else 0.
    std::uint64_t sample = 0;
    std::vector<ChartBar> bars = {};
    /// Each bar is a thing with a name, and not a place on a scale.
    bool named = false;
};

/// Who won, the game's own charts, lead changes, comebacks and blow-outs, and the classes. `before`
/// is the game of the study's other set-up.
std::vector<Chart> make_charts(const AnyGame& game, const AnyGame* before, const Study& study);
/// What its numbers are: "% of games".
const char* unit_words(const Chart& chart);
Table charts_table(const std::vector<Chart>& charts);

}  // namespace borough
