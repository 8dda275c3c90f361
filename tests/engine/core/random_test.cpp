#include "engine/core/random.h"

#include <cmath>
#include <set>

#include "engine/core/odds.h"
#include "tests/support/helpers.h"

using namespace borough;

namespace {

/// How far pairs of draws are from independent and uniform, in standard deviations of chi-squared.
template <class Pair>
double unevenness(Pair pair) {
    constexpr int kSide = 16;
    constexpr int kEach = 400;
    std::vector<int> counts(std::size_t{kSide} * kSide);
    for (int at = 0; at < kSide * kSide * kEach; ++at) {
        auto [one, other] = pair(at);
        ++counts[one.below(kSide) * kSide + other.below(kSide)];
    }
    double sum = 0;
    for (const int count : counts) sum += (count - kEach) * (count - kEach) / double{kEach};
    const double freedom = kSide * kSide - 1;
    return std::abs(sum - freedom) / std::sqrt(2 * freedom);
}

}  // namespace

TEST_CASE("every part of the key changes the draw") {
    const auto draw = [](std::uint64_t seed, std::uint64_t index, Seat actor, Slot slot) {
        return Luck(seed, index).stream(actor, slot).next();
    };
    std::set<std::uint32_t> draws{draw(0, 0, 0, {0, 0}), draw(0, 0, 1, {0, 0}),
                                  draw(0, 0, kChance, {0, 0}), draw(0, 0, 0, {1, 0}),
                                  draw(0, 0, 0, {0, 1})};
    for (unsigned bit = 0; bit < 64; ++bit) {
        draws.insert(draw(std::uint64_t{1} << bit, 0, 0, {}));
        draws.insert(draw(0, std::uint64_t{1} << bit, 0, {}));
    }
    CHECK(draws.size() == 5 + 128);
}

TEST_CASE("neighbouring streams are independent") {
    const auto stream = [](int seed, int index, Seat actor, int number) {
        return Luck(seed, index).stream(actor, {3, number});
    };
    CHECK(unevenness([&](int at) {
              return std::pair(stream(2 * at, 0, 0, 0), stream(2 * at + 1, 0, 0, 0));
          }) < 4);
    CHECK(unevenness([&](int at) {
              return std::pair(stream(1, 2 * at, 0, 0), stream(1, 2 * at + 1, 0, 0));
          }) < 4);
    CHECK(unevenness([&](int at) { return std::pair(stream(1, at, 0, 0), stream(1, at, 1, 0)); }) <
          4);
    CHECK(unevenness([&](int at) { return std::pair(stream(1, at, 0, 7), stream(1, at, 0, 8)); }) <
          4);
    Rng one_stream = stream(1, 0, 0, 0);
    CHECK(unevenness([&](int) {
              const Rng first = one_stream;
              one_stream.next();
              const Rng second = one_stream;
              one_stream.next();
              return std::pair(first, second);
          }) < 4);
}

TEST_CASE("SipHash gives its published value for the empty message") {
    CHECK(sip_hash(0x0706050403020100U, 0x0F0E0D0C0B0A0908U) == 0x726FDB47DD0E0E31U);
}

TEST_CASE("a roll follows its listed odds") {
    Odds odds;
    odds.add(10, 2, 1);
    odds.add(20, 1, 6);
    std::map<Move, int> counts;
    Rng rng(5);
    for (int roll = 0; roll < 80'000; ++roll) ++counts[odds.roll(rng)];
    CHECK(counts.size() == 3);
    odds.for_each([&](Move move, double chance) {
        CHECK(chance == (move == 20 ? 0.75 : 0.125));
        CHECK(std::abs(counts[move] / 80'000.0 - chance) < 0.006);
    });
}
