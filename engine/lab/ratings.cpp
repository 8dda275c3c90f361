// The Bradley-Terry model, fitted by maximum likelihood.
//
// A strength is a rating in natural units: one beats another with the logistic of their difference.
// Each entrant has one added draw against strength 0, which keeps a perfect score's strength
// finite.

#include "engine/lab/ratings.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "engine/lab/statistics.h"

namespace borough {
namespace {

using Eigen::Index;
using Eigen::VectorXd;

constexpr double kEloPerUnit = 400 / std::numbers::ln10;
/// Fewer seeds say too little about how results vary between seeds.
constexpr Index kFewestSeeds = 5;
/// Added to the variance of each score, for results so rare that the games have few or none. It
/// never adds more than independent games would have in all.
constexpr double kUnseenVariance = 2;

/// The variance of one game between strengths that far apart.
double game_variance(double gap) {
    const double odds = std::exp(-std::abs(gap));
    return odds / ((1 + odds) * (1 + odds));
}

VectorXd centred(VectorXd values) {
    const double mean = values.mean();
    for (double& value : values) value -= mean;
    return values;
}

/// The logarithm of the scores' likelihood at some strengths, and its gradient.
struct Likelihood {
    Likelihood(const VectorXd& scores, double per_pair, const VectorXd& strengths)
        : value(scores.dot(strengths)), slope(scores) {
        // Equal scores have equal strengths, so each is worked out once.
        std::map<double, double> counts;
        for (const double strength : strengths) ++counts[strength];
        const std::vector<std::pair<double, double>> tiers(counts.begin(), counts.end());
        std::vector<double> expected(tiers.size());
        for (std::size_t high = 0; high < tiers.size(); ++high) {
            const auto [strength, count] = tiers[high];
            expected[high] = 1 / (1 + std::exp(-strength)) + per_pair * (count - 1) / 2;
            value -= count * (std::max(strength, 0.0) + std::log1p(std::exp(-std::abs(strength))) +
                              per_pair * (count - 1) / 2 * (strength + std::numbers::ln2));
            for (std::size_t low = 0; low < high; ++low) {
                const auto [lower, rivals] = tiers[low];
                const double odds = std::exp(lower - strength);
                const double upset = odds / (1 + odds);
                expected[high] += per_pair * rivals * (1 - upset);
                expected[low] += per_pair * count * upset;
                value -= per_pair * count * rivals * (strength + std::log1p(odds));
            }
        }
        for (Index at = 0; at < slope.size(); ++at) {
            const auto tier = std::ranges::lower_bound(tiers, std::pair(strengths[at], 0.0));
            slope[at] -= expected[tier - tiers.begin()];
        }
    }

    double value;
    VectorXd slope;
};

/// The likelihood's information matrix. Entrants of nearly one strength share a band, and with it a
/// row, so that a field of thousands needs only a small matrix.
class Information {
public:
    Information(double per_pair, const VectorXd& strengths) {
        constexpr double kNarrowestBand = 0.05;
        constexpr double kMostBands = 1024;
        const double lowest = strengths.minCoeff();
        const double width = std::max(kNarrowestBand, (strengths.maxCoeff() - lowest) / kMostBands);
        std::map<double, std::size_t> numbers;
        for (const double strength : strengths) {
            const double place = std::floor((strength - lowest) / width);
            band_of.push_back(numbers.try_emplace(place, numbers.size()).first->second);
            bands_.resize(numbers.size());
            Band& band = bands_[band_of.back()];
            band.strength += (strength - band.strength) / ++band.size;
        }
        const Index count = std::ssize(bands_);
        Eigen::MatrixXd matrix(count, count);
        for (Index row = 0; row < count; ++row) {
            Band& band = bands_[row];
            double outside = game_variance(band.strength);
            for (Index column = 0; column < count; ++column) {
                if (column == row) continue;
                const Band& other = bands_[column];
                const double shared =
                    per_pair * other.size * game_variance(band.strength - other.strength);
                matrix(row, column) = -band.size * shared;
                outside += shared;
            }
            matrix(row, row) = band.size * outside;
            band.information = outside + per_pair * band.size * game_variance(0);
        }
        factors_.compute(matrix);
    }

    /// How the strengths move when the scores do.
    VectorXd solve(const VectorXd& scores) const {
        VectorXd sums = VectorXd::Zero(std::ssize(bands_));
        for (Index at = 0; at < scores.size(); ++at) sums[row_of(at)] += scores[at];
        const VectorXd means = factors_.solve(sums);
        VectorXd moves(scores.size());
        for (Index at = 0; at < scores.size(); ++at) {
            const Band& band = bands_[band_of[at]];
            moves[at] =
                means[row_of(at)] + (scores[at] - sums[row_of(at)] / band.size) / band.information;
        }
        return moves;
    }

    /// By the entrant.
    std::vector<std::size_t> band_of;

private:
    struct Band {
        double size = 0;
        double strength = 0;
        /// Of one entrant's strength beside the others' in the band.
        double information = 0;
    };

    Index row_of(Index entrant) const { return static_cast<Index>(band_of[entrant]); }

    std::vector<Band> bands_;
    Eigen::LDLT<Eigen::MatrixXd> factors_;
};

/// Newton's method, halving any step that overshoots. The gradient is exact, so the bands change
/// how soon it settles and not where.
VectorXd fit_strengths(const VectorXd& scores, double per_pair) {
    constexpr int kMostSteps = 200;
    constexpr double kSettled = 1e-8;
    const double games = per_pair * static_cast<double>(scores.size() - 1) + 1;
    VectorXd strengths = scores;
    for (double& score : strengths) score = std::log(score / (games - score));
    Likelihood here(scores, per_pair, strengths);
    for (int round = 0; round < kMostSteps; ++round) {
        VectorXd step = Information(per_pair, strengths).solve(here.slope);
        for (;; step /= 2) {
            if (!step.allFinite()) return strengths;
            if (step.cwiseAbs().maxCoeff() < kSettled) return strengths + step;
            Likelihood there(scores, per_pair, strengths + step);
            if (there.slope.dot(step) < 0 && there.value < here.value) continue;
            here = std::move(there);
            break;
        }
        strengths += step;
    }
    return strengths;
}

/// The variance of each strength, from how the groups of seeds differ. All pairs meet the same
/// luck, from both seats, so only different seeds are independent.
VectorXd variance_over_seeds(const Crosstable& table, std::span<const Placing> placings,
                             const Information& information) {
    const std::size_t groups = table.group_games.size();
    double games = 0;
    for (const std::uint64_t count : table.group_games) games += static_cast<double>(count);
    VectorXd variance = VectorXd::Zero(std::ssize(placings));
    VectorXd surplus = variance;
    for (std::size_t group = 0; group < groups; ++group) {
        const double part = static_cast<double>(table.group_games[group]) / games;
        for (Index at = 0; at < surplus.size(); ++at) {
            const Record& record = placings[at].record;
            const auto lead = table.group_leads[placings[at].entrant * groups + group];
            surplus[at] = static_cast<double>(lead) / 2 -
                          part * (record.score() - static_cast<double>(record.games()) / 2);
        }
        variance += centred(information.solve(surplus)).cwiseAbs2() / (1 - part);
    }
    return variance;
}

void add_errors(const Crosstable& table, std::span<Placing> placings,
                const Information& information) {
    const Index groups = std::ssize(table.group_games);
    const bool has_spread = groups >= kFewestSeeds;
    const VectorXd spread =
        has_spread ? variance_over_seeds(table, placings, information) : VectorXd();
    std::map<std::size_t, double> by_band;
    for (Index at = 0; at < std::ssize(placings); ++at) {
        const auto [known, is_new] = by_band.try_emplace(information.band_of[at]);
        if (is_new) {
            const VectorXd pull =
                centred(information.solve(centred(VectorXd::Unit(std::ssize(placings), at))));
            // With no spread to go by, the games are taken as independent.
            known->second =
                has_spread ? std::min(kUnseenVariance * pull.squaredNorm(), pull[at]) : pull[at];
        }
        const double seen =
            has_spread ? student_95(static_cast<int>(groups) - 1) * std::sqrt(spread[at]) : 0;
        placings[at].elo_error = kEloPerUnit * std::hypot(seen, kZ95 * std::sqrt(known->second));
        if (!has_spread) placings[at].caveat = Caveat::FewSeeds;
    }
}

/// A tier ends where those above have won every game against those below, and nothing then bounds
/// the gap. A tier that is most of the field stands for its mean.
void mark_tiers(std::span<Placing> placings, std::uint64_t per_pair) {
    const std::size_t field = placings.size();
    std::vector<std::span<Placing>> tiers;
    std::uint64_t halves = 0;
    for (std::size_t first = 0, above = 1; above <= field; ++above) {
        halves += 2 * placings[above - 1].record.wins + placings[above - 1].record.draws;
        if (halves < per_pair * above * (2 * field - above - 1)) continue;
        tiers.push_back(placings.subspan(first, above - first));
        first = above;
    }
    const auto most =
        std::ranges::find_if(tiers, [&](const auto& tier) { return 2 * tier.size() > field; });
    for (auto tier = tiers.begin(); tier != tiers.end(); ++tier) {
        if (tier == most) continue;
        Caveat caveat = Caveat::NoLimit;
        if (most != tiers.end()) caveat = tier < most ? Caveat::NoUpperLimit : Caveat::NoLowerLimit;
        if (tier == tiers.begin()) caveat = Caveat::NoUpperLimit;
        if (tier + 1 == tiers.end()) caveat = Caveat::NoLowerLimit;
        for (Placing& placing : *tier) placing.caveat = caveat;
    }
}

}  // namespace

void rate_field(const Crosstable& table, std::span<Placing> placings) {
    const std::uint64_t per_pair = placings[0].record.games() / (placings.size() - 1);
    VectorXd scores(std::ssize(placings));
    for (Index at = 0; at < scores.size(); ++at) scores[at] = placings[at].record.score() + 0.5;
    const VectorXd strengths = fit_strengths(scores, static_cast<double>(per_pair));
    const VectorXd from_mean = centred(strengths);
    for (Index at = 0; at < scores.size(); ++at) {
        placings[at].is_rated = true;
        placings[at].elo = kEloPerUnit * from_mean[at];
    }
    add_errors(table, placings, Information(static_cast<double>(per_pair), strengths));
    mark_tiers(placings, per_pair);
}

}  // namespace borough
