#pragma once

#include <cstdint>

namespace borough {

struct Interval {
    double low = 0;
    double high = 0;
};

/// The normal quantile behind every 95% interval.
inline constexpr double kZ95 = 1.959963984540054;

/// 0 when there are no trials.
double rate(std::uint64_t hits, std::uint64_t trials);
/// The 95% Wilson interval of a rate. With no trials it is 0 to 1.
Interval wilson_interval(std::uint64_t hits, std::uint64_t trials);

}  // namespace borough
