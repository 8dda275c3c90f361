#pragma once

#include <span>
#include <vector>

#include "engine/games/borough/game.h"
#include "engine/games/borough/learning/network.h"

// The legal moves of a position, as the network's outputs weigh them.

namespace borough::battle {

/// A borough's outputs. A march has one for leaving and one for arriving, by its size.
enum Output : std::uint8_t {
    kPlaceOutput,
    kBaseOutput,
    kReinforceOutput,
    kScoutOutput,
    kLeaveOutput,
    kArriveOutput = kLeaveOutput + kMaxMarch,
    /// Summed over the boroughs, it is the logit of the win chance.
    kValueOutput = kArriveOutput + kMaxMarch
};

struct Choice {
    Move move = kNoMove;
    /// The places among a position's outputs whose sum is its logit. The second may be -1.
    std::int16_t first = 0;
    std::int16_t second = -1;
    float chance = 0;

    float logit(const float* outputs) const {
        return outputs[first] + (second < 0 ? 0 : outputs[second]);
    }
    void add_slope(float slope, float* outputs) const {
        outputs[first] += slope;
        if (second >= 0) outputs[second] += slope;
    }
};

void normalise(std::span<Choice> choices);
/// Appends every legal move, with its chance by softmax, and returns them.
std::span<Choice> add_choices(const BoroughBattle& game, const View& view, const float* outputs,
                              std::vector<Choice>& choices);
/// Gives no chance to the moves that are far less likely than the likeliest. Learning must try
/// them, but in play they are mostly blunders.
void drop_unlikely(std::span<Choice> choices);
/// Takes one random number.
int pick(std::span<const Choice> choices, Rng& rng);
float value_logit(const float* outputs, int boroughs);

}  // namespace borough::battle
