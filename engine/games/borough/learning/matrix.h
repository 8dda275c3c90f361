#pragma once

#include <cstdint>

// Matrix multiplication (GEMM) in the widest vectors that the machine has.
//
// Each element adds its terms in one order and never fuses a multiply with an add, so every vector
// width gives the same bits. A library's GEMM promises neither.

namespace borough::battle {

/// The columns of every right-hand matrix are a multiple of this.
inline constexpr int kColumnStep = 16;

/// `out = left × right`, where `right` and `out` are stored row by row.
struct Product {
    enum class Start : std::uint8_t { Zero, Out };

    int rows = 0;
    int depth = 0;
    int columns = 0;
    /// Its element (row, k) is at `row * row_step + k * depth_step`, so it may be a transpose.
    const float* left = nullptr;
    int row_step = 0;
    int depth_step = 1;
    const float* right = nullptr;
    float* out = nullptr;
    Start start = Start::Zero;
    /// Negative results become 0: a rectified linear unit (ReLU).
    bool rectify = false;
    /// Unless it is null, a result becomes 0 where this matrix is 0: the ReLU's derivative.
    const float* gate = nullptr;
};

void multiply(const Product& product);

}  // namespace borough::battle
