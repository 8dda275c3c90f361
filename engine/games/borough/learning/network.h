#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <vector>

#include "engine/core/random.h"
#include "engine/games/borough/rules.h"

// A small neural network that all boroughs share, with a context pooled over them (DeepSets). So it
// takes any number of boroughs, and treats them alike unless it learns a bias for each.

namespace borough::battle {

inline constexpr int kBoroughInputs = 28;
inline constexpr int kGameInputs = 20;
inline constexpr int kHidden = 32;
/// The layers after the first, each of which also sees the pooled context.
inline constexpr int kBlocks = 1;
inline constexpr int kOutputs = 16;

/// The network's parameters, or a gradient of them.
class Weights {
public:
    // Where each matrix starts. All have a row for each input.
    static constexpr int kFromBorough = 0;
    static constexpr int kFromGame = kFromBorough + kBoroughInputs * kHidden;
    static constexpr int kByBorough = kFromGame + kGameInputs * kHidden;
    static constexpr int kFirstBlock = kByBorough + kMaxBoroughs * kHidden;
    static constexpr int kSquare = kHidden * kHidden;
    static constexpr int kToOutputs = kFirstBlock + 2 * kBlocks * kSquare;
    static constexpr int kCount = kToOutputs + kHidden * kOutputs;

    static constexpr int own(int block) { return kFirstBlock + 2 * block * kSquare; }
    static constexpr int pooled(int block) { return own(block) + kSquare; }

    /// He initialisation, with outputs near 0.
    static Weights random(Rng& rng);
    /// The same with each later matrix transposed, as `backward` needs them.
    void transpose_into(Weights& transposed) const;

    float* at(int start) { return &values[start]; }
    const float* at(int start) const { return &values[start]; }
    Weights& operator+=(const Weights& other) {
        for (int at = 0; at < kCount; ++at) values[at] += other.values[at];
        return *this;
    }
    bool operator==(const Weights&) const = default;

    alignas(64) std::array<float, kCount> values{};
};

/// The inputs, and every layer's results, for some positions of one game's rules.
class Activations {
public:
    void resize(int positions, int boroughs);

    float* game_inputs(int position) { return &game_[size(position, kGameInputs)]; }
    /// For each borough in turn.
    float* borough_inputs(int position) { return &inputs_[row(position, kBoroughInputs)]; }
    float* outputs(int position) { return &outputs_[row(position, kOutputs)]; }
    const float* outputs(int position) const { return &outputs_[row(position, kOutputs)]; }

    void forward(const Weights& weights, int first, int count);
    /// Backpropagation. The outputs of those positions must have been replaced by the slope of the
    /// objective against them. It adds to `gradient`.
    void backward(const Weights& transposed, int first, int count, Weights& gradient);

private:
    static std::size_t size(int count, int width) {
        return static_cast<std::size_t>(count) * width;
    }
    std::size_t row(int position, int width) const { return size(position * boroughs_, width); }
    float* hidden(int layer, int position) { return &hidden_[layer][row(position, kHidden)]; }
    /// Sums each position's boroughs, or copies each position's row to them.
    void gather(const float* rows, int count, float scale, float* out) const;
    void scatter(const float* rows, int count, float scale, float* out) const;

    int boroughs_ = 0;
    std::vector<float> game_;
    std::vector<float> inputs_;
    std::array<std::vector<float>, kBlocks + 1> hidden_;
    std::array<std::vector<float>, kBlocks> pools_;
    std::vector<float> outputs_;
    std::array<std::vector<float>, 2> narrow_;
    std::array<std::vector<float>, 2> wide_;
};

/// The Adam optimiser, which climbs.
class Adam {
public:
    void ascend(Weights& weights, const Weights& gradient, float rate);

private:
    Weights mean_;
    Weights square_;
    float mean_decay_ = 1;
    float square_decay_ = 1;
};

/// e to the power of a number from -30 to 30, by the same arithmetic on every machine.
inline float exponential(float power) {
    const float twos = power * 1.44269504F;
    const int whole = static_cast<int>(twos + 127.5F);
    const float rest = (twos - static_cast<float>(whole - 127)) * 0.693147181F;
    const float series =
        1 +
        rest * (1 + rest * (0.5F + rest * (1.0F / 6 + rest * (1.0F / 24 + rest * (1.0F / 120)))));
    return series * std::bit_cast<float>(whole << 23);
}

inline float logistic(float logit) {
    return 1 / (1 + exponential(-std::clamp(logit, -15.0F, 15.0F)));
}

}  // namespace borough::battle
