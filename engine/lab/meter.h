#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/lab/counts.h"
#include "engine/lab/figures.h"

// Measuring figures over batches, and telling whether two measurements differ.

namespace borough {

/// Some games, and their values of each figure.
struct Measured {
    Tally tally;
    std::vector<Moments> figures = {};

    Measured& operator+=(const Measured& other);
};

/// One figure's values, by the group that each game's index puts it in.
using GroupedMoments = std::array<Moments, kGroups>;
Moments pooled(const GroupedMoments& groups);

/// Plays a batch's games on one thread, and measures them.
class Meter {
public:
    Meter(const Batch& batch, std::vector<Figure> figures, std::stop_token stop);

    Measured play(std::uint64_t first, int count);
    /// Adds to one item for each figure.
    void play(std::uint64_t first, int count, std::vector<GroupedMoments>& grouped);

private:
    template <class Take>
    const RunResults& play_and_take(std::uint64_t first, int count, Take take);

    int seats_;
    std::vector<Figure> figures_;
    /// Those that the figures read, once each.
    std::vector<int> fields_;
    Runner runner_;
    Tracer tracer_;
};

std::vector<GroupedMoments> measure(const Batch& batch, const std::vector<FigureTitle>& figures,
                                    const Execution& execution);

struct Contrast {
    double value = 0;
    /// Three standard errors. A table has dozens of differences, and chance would take several past
    /// two.
    double margin = 0;

    bool is_beyond_chance() const { return value > margin || value < -margin; }
};

/// `one` less `other`, by the jackknife over the groups, which gains from any luck that they share.
/// `noise` is the judges' `learning_noise`. Empty if either has too few games.
std::optional<Contrast> contrast_of(const FigureTitle& figure, const GroupedMoments& one,
                                    const GroupedMoments& other, double noise = 0);

/// The same for two estimates that share no luck.
Contrast contrast_of(const Estimate& one, const Estimate& other);

/// With its interval widened by the judges' `learning_noise`. Empty if no game counts.
std::optional<Estimate> estimate_of(const FigureTitle& figure, const Moments& moments,
                                    double noise = 0);

}  // namespace borough
