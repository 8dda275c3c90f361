#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace borough {

struct Interval {
    double low = 0;
    double high = 0;
};

struct Estimate {
    double value = 0;
    Interval interval;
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

/// The same for a share in which a trial may count in part. There must be trials.
Interval wilson_around(double share, double trials);

/// The sums of the first four powers of some values. Whole numbers and halves add up the same in
/// any order, while the sums stay below 2^53.
struct Moments {
    std::uint64_t count = 0;
    std::array<double, 4> sums{};

    void add(double value) {
        const double square = value * value;
        *this += {1, {value, square, square * value, square * square}};
    }
    Moments& operator+=(const Moments& other) {
        count += other.count;
        for (std::size_t power = 0; power < sums.size(); ++power) sums[power] += other.sums[power];
        return *this;
    }
    Moments without(const Moments& part) const;

    /// Both are 0 for too few values. The variance is the unbiased one.
    double mean() const;
    double variance() const;
};

/// With fewer values than this, a mean or a standard deviation has no bounded interval.
inline constexpr std::uint64_t kFewestForInterval = 5;
/// Student's interval, for whole numbers.
Estimate mean_estimate(const Moments& moments);
/// Bonett's interval for a standard deviation, which allows for heavy tails.
Estimate spread_estimate(const Moments& moments);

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
