#include "engine/lab/statistics.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numbers>

namespace borough {
namespace {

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
    const auto count = static_cast<double>(trials);
    const double share = rate(hits, trials);
    const double pull = kZ95 * kZ95 / count;
    const double centre = (share + pull / 2) / (1 + pull);
    const double half = kZ95 * std::sqrt((share * (1 - share) + pull / 4) / count) / (1 + pull);
    return {hits == 0 ? 0 : centre - half, hits == trials ? 1 : centre + half};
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
