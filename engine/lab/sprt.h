#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

// Wald's sequential probability ratio test, in its generalised form over pairs of games: the
// pentanomial model, with hypotheses in normalised Elo.

namespace borough {

/// The chance of each kind of wrong verdict.
inline constexpr double kSprtError = 0.05;
/// The test ends when the log-likelihood ratio passes this or its negative: ln(0.95 / 0.05).
inline constexpr double kSprtBound = 2.9444389791664403;

/// The two hypotheses. Normalised Elo is a lead over its standard deviation, so the length of a
/// test depends on these alone.
struct SprtBounds {
    double low = 0;
    double high = 10;

    /// "0,10". Throws an InputError.
    static SprtBounds parse(const std::string& text);
    bool operator==(const SprtBounds&) const = default;
};

/// How many pairs of games gave the first bot 0, 0.5, 1, 1.5 and 2 wins.
using Pentanomial = std::array<std::uint64_t, 5>;

double log_likelihood_ratio(const Pentanomial& pairs, SprtBounds bounds);

class Sprt {
public:
    enum class Verdict : std::uint8_t { Undecided, Better, NotBetter };
    struct Point {
        std::uint64_t pairs = 0;
        double ratio = 0;
    };

    explicit Sprt(SprtBounds bounds = {}) : bounds_(bounds) {}

    /// A pair in which the first bot won that many games more than it lost, from -2 to 2.
    void add(int lead);
    /// Takes in the pairs since the last look.
    void look();

    SprtBounds bounds() const { return bounds_; }
    const Pentanomial& pairs() const { return pairs_; }
    Verdict verdict() const;
    /// The log-likelihood ratio at each look. The looks thin out as the test goes on.
    const std::vector<Point>& path() const { return path_; }

private:
    SprtBounds bounds_;
    Pentanomial pairs_{};
    std::uint64_t count_ = 0;
    std::vector<Point> path_{{}};
};

/// "better", "not_better" or "undecided"
const char* verdict_key(Sprt::Verdict verdict);
/// The verdict in a few words, and then what it does and does not show.
std::string sprt_headline(const Sprt& test, const std::string& one, const std::string& other);
std::string sprt_meaning(const Sprt& test, const std::string& one);

}  // namespace borough
