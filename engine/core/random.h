#pragma once

#include <cassert>
#include <cstdint>
#include <string_view>

#include "engine/core/move.h"

// Counter-based random streams. Every random number is a pure function of the seed, the game's
// index in its batch, the actor, the phase, the decision's number in that phase and the number's
// place in that decision. Stored seeds depend on every constant here: changing one changes every
// game.

namespace borough {

/// Which decision of an actor this is.
struct Slot {
    int phase = 0;
    int number = 0;
};

/// The SplitMix64 finaliser: a bijection in which every input bit affects every output bit.
constexpr std::uint64_t mix64(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

/// 32 random bits.
struct RandomNumber {
    std::uint32_t bits = 0;

    /// From 0 to `count` - 1. Each chance is within 2^-32 of uniform.
    constexpr int below(int count) const {
        assert(count > 0);
        return static_cast<int>((std::uint64_t{bits} * static_cast<std::uint32_t>(count)) >> 32U);
    }
};

using Draw = RandomNumber;  // as released

/// The random numbers of one decision. They use 32-bit arithmetic alone, so that vector lanes can
/// match them.
class Rng {
public:
    static constexpr std::uint32_t kStride = 0x9E3779B9U;  // 2^32 over the golden ratio
    // The multipliers of Chris Wellons's low-bias 32-bit integer hash.
    static constexpr std::uint32_t kFirstMultiplier = 0x21F0AAADU;
    static constexpr std::uint32_t kSecondMultiplier = 0x735A2D97U;

    explicit constexpr Rng(std::uint64_t key = 0) : key_(key) {}

    constexpr std::uint32_t next() {
        std::uint32_t bits = static_cast<std::uint32_t>(key_) + kStride * used_++;
        bits = (bits ^ (bits >> 16U)) * kFirstMultiplier;
        bits += static_cast<std::uint32_t>(key_ >> 32U);
        bits = (bits ^ (bits >> 15U)) * kSecondMultiplier;
        return bits ^ (bits >> 15U);
    }

    constexpr RandomNumber random() { return {next()}; }
    constexpr RandomNumber draw() { return random(); }  // as released
    /// From 0 to `count` - 1, in one random number.
    constexpr int below(int count) { return random().below(count); }
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    /// At least 0 and below 1.
    constexpr double fraction() { return next() * 0x1p-32; }

    /// How many numbers have been taken.
    constexpr std::uint32_t draws() const { return used_; }

    /// A 53-bit seed for another program. It is one-way, so it gives away no other stream.
    std::uint64_t sealed_seed() const;

private:
    std::uint64_t key_;
    std::uint32_t used_ = 0;
};

/// All the randomness of one game.
class Luck {
public:
    constexpr Luck(std::uint64_t seed, std::uint64_t index)
        : key_(mix64(mix64(seed + kStride) + index * kStride)) {}

    constexpr Rng stream(Seat actor, Slot slot) const { return Rng(key_ ^ salt(actor, slot)); }

    constexpr std::uint64_t key() const { return key_; }
    /// The part of a decision's key that all games share.
    static constexpr std::uint64_t salt(Seat actor, Slot slot) {
        assert(actor >= kChance && actor < kMaxSeats);
        return mix64(static_cast<std::uint64_t>(actor - kChance + 1) << 48U |
                     static_cast<std::uint64_t>(slot.phase) << 32U |
                     static_cast<std::uint32_t>(slot.number));
    }

private:
    static constexpr std::uint64_t kStride = 0x9E3779B97F4A7C15U;  // 2^64 over the golden ratio
    std::uint64_t key_;
};

/// A seed that the program makes for a user is below this, since a spreadsheet keeps 15 digits.
inline constexpr std::uint64_t kFreshSeeds = 1'000'000'000'000'000;
inline constexpr std::uint64_t kDrawnSeeds = kFreshSeeds;  // as released
/// A seed from the system's entropy.
std::uint64_t fresh_seed();

/// The same on every machine. It is not one-way.
constexpr std::uint64_t text_hash(std::string_view text) {
    std::uint64_t hash = text.size();
    for (const char letter : text) hash = mix64(hash + static_cast<unsigned char>(letter));
    return hash;
}

/// SipHash-2-4 of the empty message.
std::uint64_t sip_hash(std::uint64_t key_low, std::uint64_t key_high);

}  // namespace borough
