// Highway compiles this file once for each instruction set, by including it again.

#include "engine/games/borough/learning/matrix.h"

#include <cstddef>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/games/borough/learning/matrix.cpp"
#include "engine/games/borough/vector_targets.h"
// The choice of targets must come first, and foreach_target.h next.
#include <hwy/foreach_target.h>
// Only then Highway itself.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace borough::battle::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<float, kColumnStep> kTag;
constexpr int kWidth = static_cast<int>(hn::MaxLanes(kTag));

/// A tile of the result that stays in registers.
template <int Rows, int Vectors>
HWY_INLINE void tile(const Product& job, int row, int column) {
    hn::Vec<decltype(kTag)> sums[Rows][Vectors];
    const std::ptrdiff_t columns = job.columns;
    const std::ptrdiff_t row_step = job.row_step;
    const auto place = [&](int down, int across) {
        return (row + down) * columns + column + across * kWidth;
    };
    HWY_UNROLL(8)
    for (int down = 0; down < Rows; ++down) {
        HWY_UNROLL(2)
        for (int across = 0; across < Vectors; ++across)
            sums[down][across] = job.start == Product::Start::Out
                                     ? hn::LoadU(kTag, job.out + place(down, across))
                                     : hn::Zero(kTag);
    }
    const float* left = job.left + row * row_step;
    const float* right = job.right + column;
    for (int term = job.depth; term > 0; --term, left += job.depth_step, right += columns) {
        HWY_UNROLL(8)
        for (int down = 0; down < Rows; ++down) {
            const auto factor = hn::Set(kTag, left[down * row_step]);
            HWY_UNROLL(2)
            for (int across = 0; across < Vectors; ++across)
                sums[down][across] = hn::Add(
                    sums[down][across], hn::Mul(factor, hn::LoadU(kTag, right + across * kWidth)));
        }
    }
    HWY_UNROLL(8)
    for (int down = 0; down < Rows; ++down) {
        HWY_UNROLL(2)
        for (int across = 0; across < Vectors; ++across) {
            auto sum = sums[down][across];
            if (job.rectify) sum = hn::IfThenElseZero(hn::Gt(sum, hn::Zero(kTag)), sum);
            if (job.gate != nullptr)
                sum = hn::IfThenElseZero(
                    hn::Gt(hn::LoadU(kTag, job.gate + place(down, across)), hn::Zero(kTag)), sum);
            hn::StoreU(sum, kTag, job.out + place(down, across));
        }
    }
}

template <int Rows>
void strip(const Product& job, int row) {
    int column = 0;
    for (; column + 2 * kWidth <= job.columns; column += 2 * kWidth)
        tile<Rows, 2>(job, row, column);
    if (column < job.columns) tile<Rows, 1>(job, row, column);
}

}  // namespace

void multiply_in_lanes(const Product& product) {
    const Product job = product;
    int row = 0;
    for (; job.rows % 5 == 0 && row < job.rows; row += 5) strip<5>(job, row);
    for (; row + 4 <= job.rows; row += 4) strip<4>(job, row);
    for (; row < job.rows; ++row) strip<1>(job, row);
}

}  // namespace borough::battle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace borough::battle {

HWY_EXPORT(multiply_in_lanes);

void multiply(const Product& product) {
    HWY_DYNAMIC_DISPATCH(multiply_in_lanes)(product);
}

}  // namespace borough::battle
#endif
