#include "engine/lab/sprt.h"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numbers>
#include <numeric>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace borough {
namespace {

using Chances = std::array<double, 5>;

constexpr double kWidestBound = 200;
constexpr double kEloPerDeviation = 800 / std::numbers::ln10;
/// Stands in for a count of 0, so that no result is ruled out.
constexpr double kNeverSeen = 1e-3;
/// A look is taken whenever the pairs have grown by one part in this many.
constexpr std::uint64_t kLookSpacing = 100;

/// The distribution nearest to `seen`, by likelihood, under which `terms` has a mean of 0. It is
/// seen / (1 + x terms) for one Lagrange multiplier x, which bisection finds.
Chances with_zero_mean(const Chances& seen, const Chances& terms) {
    const auto [least, most] = std::ranges::minmax(terms);
    if (least >= 0 || most <= 0) return seen;
    double low = -1 / most;
    double high = -1 / least;
    Chances chances{};
    for (int halvings = 0; halvings < 48; ++halvings) {
        const double middle = (low + high) / 2;
        for (std::size_t at = 0; at < chances.size(); ++at)
            chances[at] = seen[at] / (1 + middle * terms[at]);
        (std::inner_product(chances.begin(), chances.end(), terms.begin(), 0.0) > 0 ? low : high) =
            middle;
    }
    return chances;
}

/// The maximum-likelihood distribution whose lead is that many normalised Elo. The constraint is
/// made linear about the latest estimate, until that settles.
Chances likeliest(const Chances& seen, double elo) {
    const double deviations = elo / kEloPerDeviation * std::numbers::sqrt2;
    const Chances leads{-2, -1, 0, 1, 2};
    Chances chances{0.2, 0.2, 0.2, 0.2, 0.2};
    for (int round = 0; round < 60; ++round) {
        const double mean = std::inner_product(chances.begin(), chances.end(), leads.begin(), 0.0);
        double variance = 0;
        for (std::size_t at = 0; at < leads.size(); ++at)
            variance += chances[at] * std::pow(leads[at] - mean, 2);
        Chances terms{};
        for (std::size_t at = 0; at < leads.size(); ++at)
            terms[at] = leads[at] - deviations * (variance + std::pow(leads[at] - mean, 2)) /
                                        (2 * std::sqrt(variance));
        const Chances before = std::exchange(chances, with_zero_mean(seen, terms));
        if (std::ranges::equal(before, chances, [](double one, double other) {
                return std::abs(one - other) < 1e-9;
            }))
            break;
    }
    return chances;
}

}  // namespace

SprtBounds SprtBounds::parse(const std::string& text) {
    const std::vector<std::string> parts = split(text, ",; ");
    const auto low = parts.size() == 2 ? to_decimal(parts[0]) : std::nullopt;
    const auto high = parts.size() == 2 ? to_decimal(parts[1]) : std::nullopt;
    if (!low || !high) throw InputError("write two numbers, as in 0,10, not " + in_quotes(text));
    if (*low >= *high) throw InputError("the first number must be below the second");
    if (*low < -kWidestBound || *high > kWidestBound)
        throw InputError(fmt::format("both must be from -{0} to {0}", kWidestBound));
    return {*low, *high};
}

double log_likelihood_ratio(const Pentanomial& pairs, SprtBounds bounds) {
    Chances counts{};
    std::ranges::transform(pairs, counts.begin(), [](std::uint64_t count) {
        return std::max(static_cast<double>(count), kNeverSeen);
    });
    const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
    Chances seen{};
    std::ranges::transform(counts, seen.begin(), [&](double count) { return count / total; });
    const Chances if_low = likeliest(seen, bounds.low);
    const Chances if_high = likeliest(seen, bounds.high);
    double ratio = 0;
    for (std::size_t at = 0; at < counts.size(); ++at)
        ratio += counts[at] * std::log(if_high[at] / if_low[at]);
    return ratio;
}

void Sprt::add(int lead) {
    assert(lead >= -2 && lead <= 2);
    ++pairs_[lead + 2];
    if (++count_ > path_.back().pairs + path_.back().pairs / kLookSpacing) look();
}

void Sprt::look() {
    if (count_ > path_.back().pairs)
        path_.push_back({count_, log_likelihood_ratio(pairs_, bounds_)});
}

Sprt::Verdict Sprt::verdict() const {
    const double ratio = path_.back().ratio;
    if (std::abs(ratio) < kSprtBound) return Verdict::Undecided;
    return ratio > 0 ? Verdict::Better : Verdict::NotBetter;
}

const char* verdict_key(Sprt::Verdict verdict) {
    return std::array{"undecided", "better", "not_better"}[static_cast<int>(verdict)];
}

std::string sprt_headline(const Sprt& test, const std::string& one, const std::string& other) {
    if (test.verdict() == Sprt::Verdict::Undecided) return "Undecided";
    const bool passed = test.verdict() == Sprt::Verdict::Better;
    const SprtBounds bounds = test.bounds();
    // With other bounds the test asks another question, and "better" could be untrue.
    const char* relation = passed ? "is better than" : "is not shown to be better than";
    if (passed && bounds.low < 0) relation = "is not much worse than";
    if (!passed && bounds.low > 0) relation = "is not that much better than";
    if (!passed && bounds.high <= 0) relation = "is worse than";
    return fmt::format("{} {} {}", one, relation, other);
}

std::string sprt_meaning(const Sprt& test, const std::string& one) {
    const auto [low, high] = test.bounds();
    if (test.verdict() == Sprt::Verdict::Undecided)
        return fmt::format("The games cannot yet tell a lead of {} normalised Elo from one of {}.",
                           high, low);
    const bool passed = test.verdict() == Sprt::Verdict::Better;
    return fmt::format(
        "If {} led by {} normalised Elo or {}, at most {} of tests would end like this.", one,
        passed ? low : high, passed ? "less" : "more", percent(kSprtError, 0));
}

}  // namespace borough
