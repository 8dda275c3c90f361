#include "engine/core/random.h"

#include <array>
#include <bit>
#include <random>

namespace borough {
namespace {

constexpr std::uint64_t kExactInJson = (std::uint64_t{1} << 53U) - 1;

void sip_rounds(std::array<std::uint64_t, 4>& words, int rounds) {
    const auto stir = [&](int sum, int other, int bits) {
        words[sum] += words[other];
        words[other] = std::rotl(words[other], bits) ^ words[sum];
    };
    for (int round = 0; round < rounds; ++round) {
        stir(0, 1, 13);
        stir(2, 3, 16);
        words[0] = std::rotl(words[0], 32);
        stir(2, 1, 17);
        stir(0, 3, 21);
        words[2] = std::rotl(words[2], 32);
    }
}

}  // namespace

std::uint64_t sip_hash(std::uint64_t key_low, std::uint64_t key_high) {
    std::array<std::uint64_t, 4> words{
        key_low ^ 0x736F6D6570736575U, key_high ^ 0x646F72616E646F6DU,
        key_low ^ 0x6C7967656E657261U, key_high ^ 0x7465646279746573U};
    sip_rounds(words, 2);
    words[2] ^= 0xFFU;
    sip_rounds(words, 4);
    return words[0] ^ words[1] ^ words[2] ^ words[3];
}

std::uint64_t Rng::sealed_seed() const {
    return sip_hash(key_, 0) & kExactInJson;
}

std::uint64_t fresh_seed() {
    std::random_device entropy;
    const std::uint64_t high = entropy();
    return (high << 32U | entropy()) % kFreshSeeds;
}

}  // namespace borough
