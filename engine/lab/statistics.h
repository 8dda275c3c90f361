#pragma once

#include <cstdint>
#include <span>

namespace borough {

struct Interval {
    double low = 0;
    double high = 0;
};

/// The normal quantile behind every 95% interval.
inline constexpr double kZ95 = 1.959963984540054;

/// Its counterpart in Student's distribution, for a variance that was itself estimated. It is
/// within 0.1% from 4 degrees of freedom up.
double student_95(int freedom);

/// The win rate that balances a seat. For one who plays alone, it is a half.
inline double even_share(int seats) {
    return 1.0 / (seats > 1 ? seats : 2);
}

/// 0 when there are no trials.
double rate(std::uint64_t hits, std::uint64_t trials);
/// The 95% Wilson interval of a rate. With no trials it is 0 to 1.
Interval wilson_interval(std::uint64_t hits, std::uint64_t trials);

struct FitCell {
    double observed = 0;
    double expected = 0;
};

struct Fit {
    double chi_squared = 0;
    int freedom = 0;
    /// The chance of a fit at least this bad, if the expected counts are right.
    double p_value = 1;
};

/// Pearson's test. Cells that expect fewer than five are pooled.
Fit goodness_of_fit(std::span<const FitCell> cells);

}  // namespace borough
