#pragma once

#include <span>
#include <vector>

#include "engine/core/analysis.h"
#include "engine/core/move.h"
#include "engine/core/random.h"

// From sampled games to win chances with margins.

namespace borough::battle {

/// A seat's share of each game.
using Shares = std::vector<float>;

/// A budget of 0 asks for sampling, so sampling always gets a second.
double sampling_seconds(const AnalysisOptions& options);

/// Which case game `index` of `games` is played in, given their chances summed up to each. Each
/// game samples from its own slice of them, which lessens the noise: stratified sampling.
std::size_t stratified(std::span<const double> up_to, int index, int games, double fraction);

/// Half a 95% interval for the mean of `count` shares with that variance. It is never 0.
double margin_of_error(double variance, double count);

/// `worth` is the number of independent games that would be as sure.
MoveValue value_of(Move move, const Shares& shares, double worth);
/// The same for moves that were played on common random numbers.
std::vector<MoveValue> value_moves(const MoveList& moves, std::span<const Shares> shares,
                                   double worth);

}  // namespace borough::battle
