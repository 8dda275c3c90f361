#include "engine/games/borough/learning/network.h"

#include <cmath>

#include "engine/games/borough/learning/matrix.h"

namespace borough::battle {
namespace {

using enum Product::Start;
using Units = std::array<float, kHidden>;

/// The context is twice the boroughs' mean.
constexpr float kPoolScale = 2;

void transpose(const float* from, int rows, int columns, float* to) {
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column)
            to[column * rows + row] = from[row * columns + column];
    }
}

/// Adds the slope of a matrix's weights, given the rows that went in and the slope of those that
/// came out.
void add_slope(const float* in, int inputs, const float* slope, int outputs, int rows,
               float* gradient) {
    multiply({inputs, rows, outputs, in, 1, inputs, slope, gradient, Out});
}

}  // namespace

Weights Weights::random(Rng& rng) {
    Weights weights;
    const auto fill = [&](int from, int to, float reach) {
        for (int at = from; at < to; ++at)
            weights.values[at] = (2 * static_cast<float>(rng.fraction()) - 1) * reach;
    };
    fill(kFromBorough, kByBorough, std::sqrt(3.0F / (kBoroughInputs + kGameInputs)));
    fill(kFirstBlock, kToOutputs, std::sqrt(3.0F / kHidden));
    fill(kToOutputs, kCount, 0.01F);
    return weights;
}

void Weights::transpose_into(Weights& transposed) const {
    for (int start = kFirstBlock; start < kToOutputs; start += kSquare)
        transpose(at(start), kHidden, kHidden, transposed.at(start));
    transpose(at(kToOutputs), kHidden, kOutputs, transposed.at(kToOutputs));
}

void Activations::resize(int positions, int boroughs) {
    boroughs_ = boroughs;
    const auto grow = [](std::vector<float>& values, std::size_t needed) {
        if (values.size() < needed) values.resize(needed);
    };
    grow(game_, size(positions, kGameInputs));
    grow(inputs_, row(positions, kBoroughInputs));
    for (auto& layer : hidden_) grow(layer, row(positions, kHidden));
    for (auto& pool : pools_) grow(pool, size(positions, kHidden));
    grow(outputs_, row(positions, kOutputs));
}

void Activations::gather(const float* rows, int count, float scale, float* out) const {
    for (int position = 0; position < count; ++position, out += kHidden) {
        Units sum{};
        for (int borough = 0; borough < boroughs_; ++borough, rows += kHidden) {
            for (int unit = 0; unit < kHidden; ++unit) sum[unit] += rows[unit];
        }
        for (int unit = 0; unit < kHidden; ++unit) out[unit] = sum[unit] * scale;
    }
}

void Activations::scatter(const float* rows, int count, float scale, float* out) const {
    for (int position = 0; position < count; ++position, rows += kHidden) {
        Units shared;
        for (int unit = 0; unit < kHidden; ++unit) shared[unit] = rows[unit] * scale;
        for (int borough = 0; borough < boroughs_; ++borough, out += kHidden)
            std::ranges::copy(shared, out);
    }
}

void Activations::forward(const Weights& weights, int first, int count) {
    const int rows = count * boroughs_;
    narrow_[0].resize(std::max(narrow_[0].size(), size(count, kHidden)));
    float* const context = narrow_[0].data();
    multiply({count, kGameInputs, kHidden, game_inputs(first), kGameInputs, 1,
              weights.at(Weights::kFromGame), context});
    float* start = hidden(0, first);
    for (int position = 0; position < count; ++position) {
        for (int borough = 0; borough < boroughs_; ++borough, start += kHidden) {
            const float* const bias = weights.at(Weights::kByBorough + borough * kHidden);
            Units sum;
            for (int unit = 0; unit < kHidden; ++unit)
                sum[unit] = context[position * kHidden + unit] + bias[unit];
            std::ranges::copy(sum, start);
        }
    }
    multiply({rows, kBoroughInputs, kHidden, borough_inputs(first), kBoroughInputs, 1,
              weights.at(Weights::kFromBorough), hidden(0, first), Out, true});
    for (int block = 0; block < kBlocks; ++block) {
        float* const pool = &pools_[block][size(first, kHidden)];
        gather(hidden(block, first), count, kPoolScale / static_cast<float>(boroughs_), pool);
        multiply({count, kHidden, kHidden, pool, kHidden, 1, weights.at(Weights::pooled(block)),
                  context});
        scatter(context, count, 1, hidden(block + 1, first));
        multiply({rows, kHidden, kHidden, hidden(block, first), kHidden, 1,
                  weights.at(Weights::own(block)), hidden(block + 1, first), Out, true});
    }
    multiply({rows, kHidden, kOutputs, hidden(kBlocks, first), kHidden, 1,
              weights.at(Weights::kToOutputs), outputs(first)});
}

void Activations::backward(const Weights& transposed, int first, int count, Weights& gradient) {
    const int rows = count * boroughs_;
    for (auto& slopes : narrow_) slopes.resize(std::max(slopes.size(), size(count, kHidden)));
    for (auto& slopes : wide_) slopes.resize(std::max(slopes.size(), size(rows, kHidden)));
    float* slope = wide_[0].data();
    float* below = wide_[1].data();
    float* const summed = narrow_[0].data();
    add_slope(hidden(kBlocks, first), kHidden, outputs(first), kOutputs, rows,
              gradient.at(Weights::kToOutputs));
    multiply({rows, kOutputs, kHidden, outputs(first), kOutputs, 1,
              transposed.at(Weights::kToOutputs), slope, Zero, false, hidden(kBlocks, first)});
    for (int block = kBlocks - 1; block >= 0; --block, std::swap(slope, below)) {
        gather(slope, count, 1, summed);
        add_slope(hidden(block, first), kHidden, slope, kHidden, rows,
                  gradient.at(Weights::own(block)));
        add_slope(&pools_[block][size(first, kHidden)], kHidden, summed, kHidden, count,
                  gradient.at(Weights::pooled(block)));
        multiply({count, kHidden, kHidden, summed, kHidden, 1,
                  transposed.at(Weights::pooled(block)), narrow_[1].data()});
        scatter(narrow_[1].data(), count, kPoolScale / static_cast<float>(boroughs_), below);
        multiply({rows, kHidden, kHidden, slope, kHidden, 1, transposed.at(Weights::own(block)),
                  below, Out, false, hidden(block, first)});
    }
    gather(slope, count, 1, summed);
    add_slope(borough_inputs(first), kBoroughInputs, slope, kHidden, rows,
              gradient.at(Weights::kFromBorough));
    add_slope(game_inputs(first), kGameInputs, summed, kHidden, count,
              gradient.at(Weights::kFromGame));
    // Each position's rows, taken as one, add to the boroughs' biases.
    const float one = 1;
    multiply(
        {1, count, boroughs_ * kHidden, &one, 0, 0, slope, gradient.at(Weights::kByBorough), Out});
}

void Adam::ascend(Weights& weights, const Weights& gradient, float rate) {
    constexpr float kMeanKept = 0.9F;
    constexpr float kSquareKept = 0.995F;
    // A slope that is always 0 would let its mean decay into the denormals, which are slow.
    constexpr float kNegligible = 1e-15F;
    mean_decay_ = mean_decay_ < kNegligible ? 0 : mean_decay_ * kMeanKept;
    square_decay_ = square_decay_ < kNegligible ? 0 : square_decay_ * kSquareKept;
    const float step = rate / (1 - mean_decay_);
    const float unbias = 1 / (1 - square_decay_);
    for (int at = 0; at < Weights::kCount; ++at) {
        const float slope = gradient.values[at];
        const float mean = kMeanKept * mean_.values[at] + (1 - kMeanKept) * slope;
        const float square =
            kSquareKept * square_.values[at] + (1 - kSquareKept) * slope * slope + kNegligible;
        mean_.values[at] = std::abs(mean) < kNegligible ? 0 : mean;
        square_.values[at] = square;
        weights.values[at] += step * mean / std::sqrt(square * unbias + 1e-10F);
    }
}

}  // namespace borough::battle
