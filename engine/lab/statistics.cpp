#include "engine/lab/statistics.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>
#include <numbers>

namespace borough {
namespace {

constexpr double kUnbounded = std::numeric_limits<double>::infinity();

int freedom_of(const Moments& moments) {
    return static_cast<int>(std::min<std::uint64_t>(moments.count - 1, INT32_MAX));
}

/// The upper tail of the chi-squared distribution, by its finite series for whole degrees of
/// freedom.
double chi_squared_tail(double statistic, int freedom) {
    if (statistic <= 0) return 1;
    const double half = statistic / 2;
    const bool odd = freedom % 2 == 1;
    double tail = odd ? std::erfc(std::sqrt(half)) : 0;
    // In logarithms, since the first terms may underflow where later ones do not.
    double term = -half + (odd ? std::log(2 * std::sqrt(half / std::numbers::pi)) : 0);
    for (int step = 1; step <= freedom / 2; ++step) {
        tail += std::exp(term);
        term += std::log(half / (step + (odd ? 0.5 : 0)));
    }
    return std::min(tail, 1.0);
}

}  // namespace

double student_95(int freedom) {
    // The Cornish-Fisher expansion about kZ95.
    const double part = 1.0 / freedom;
    return kZ95 + part * (2.37227 + part * (2.82250 + part * (2.55585 + part * 1.58953)));
}

double rate(std::uint64_t hits, std::uint64_t trials) {
    return trials == 0 ? 0 : static_cast<double>(hits) / static_cast<double>(trials);
}

Interval wilson_interval(std::uint64_t hits, std::uint64_t trials) {
    assert(hits <= trials);
    if (trials == 0) return {0, 1};
    return wilson_around(rate(hits, trials), static_cast<double>(trials));
}

Interval wilson_around(double share, double trials) {
    const double pull = kZ95 * kZ95 / trials;
    const double centre = (share + pull / 2) / (1 + pull);
    const double half = kZ95 * std::sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull);
    return {share == 0 ? 0 : centre - half, share == 1 ? 1 : centre + half};
}

Moments Moments::without(const Moments& part) const {
    Moments rest{count - part.count, sums};
    for (std::size_t power = 0; power < sums.size(); ++power) rest.sums[power] -= part.sums[power];
    return rest;
}

double Moments::mean() const {
    return count == 0 ? 0 : sums[0] / static_cast<double>(count);
}

double Moments::variance() const {
    return count < 2 ? 0
                     : std::max(0.0, sums[1] - sums[0] * mean()) / static_cast<double>(count - 1);
}

Estimate mean_estimate(const Moments& moments) {
    const double mean = moments.mean();
    if (moments.count < kFewestForInterval) return {mean, {-kUnbounded, kUnbounded}};
    const auto count = static_cast<double>(moments.count);
    // As if one value were off by 1, so that values that are all alike do not look certain.
    const double half = student_95(freedom_of(moments)) *
                        std::sqrt(std::max(moments.variance(), 1 / count) / count);
    return {mean, {mean - half, mean + half}};
}

Estimate spread_estimate(const Moments& moments) {
    const double variance = moments.variance();
    const double spread = std::sqrt(variance);
    if (moments.count < kFewestForInterval) return {spread, {0, kUnbounded}};
    const auto count = static_cast<double>(moments.count);
    if (variance == 0) return {0, {0, kZ95 / std::sqrt(count)}};
    const double mean = moments.mean();
    const auto& [ones, squares, cubes, fourths] = moments.sums;
    const double central =
        fourths - 4 * mean * cubes + 6 * mean * mean * squares - 3 * mean * mean * mean * ones;
    const double kurtosis = std::max(1.0, count * central / std::pow(variance * (count - 1), 2));
    const double stretch = count / (count - kZ95);
    const double half = student_95(freedom_of(moments)) * stretch *
                        std::sqrt((kurtosis - (count - 3) / count) / (count - 1));
    const double centre = std::sqrt(stretch * variance);
    return {spread, {std::min(spread, centre * std::exp(-half / 2)), centre * std::exp(half / 2)}};
}

Fit goodness_of_fit(std::span<const FitCell> cells) {
    constexpr double kFewest = 5;
    Fit fit{.freedom = -1};
    const auto count = [&](FitCell cell) {
        fit.chi_squared +=
            (cell.observed - cell.expected) * (cell.observed - cell.expected) / cell.expected;
        ++fit.freedom;
    };
    FitCell pooled;
    for (const FitCell cell : cells) {
        if (cell.expected >= kFewest) {
            count(cell);
        } else {
            pooled = {pooled.observed + cell.observed, pooled.expected + cell.expected};
        }
    }
    if (pooled.expected > 0) count(pooled);
    if (fit.freedom < 1) return {};
    fit.p_value = chi_squared_tail(fit.chi_squared, fit.freedom);
    return fit;
}

}  // namespace borough
