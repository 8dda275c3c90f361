// Highway compiles this file once for each instruction set, by including it again.

#include "engine/games/borough/analysis/rows.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/games/borough/analysis/rows.cpp"
#include "engine/games/borough/vector_targets.h"
// The choice of targets must come first, and foreach_target.h next.
#include <hwy/foreach_target.h>
// Only then Highway itself.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace borough::battle::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::ScalableTag<float> kFloats;
constexpr hn::ScalableTag<std::int32_t> kInts;
constexpr std::size_t kFloatLanes = hn::MaxLanes(kFloats);
static_assert(2 * kFloatLanes <= kRowPadding);

/// With the usual number of boroughs as a constant, the compiler unrolls the loops over them.
constexpr std::integral_constant<int, 5> kUsual;

template <class Count>
HWY_INLINE auto mean_at(const float* const* rows, Count count, std::size_t at) {
    auto sum = hn::LoadU(kFloats, rows[0] + at);
    for (int row = 1; row < count; ++row) sum = hn::Add(sum, hn::LoadU(kFloats, rows[row] + at));
    return hn::Mul(sum, hn::Set(kFloats, 1.0F / static_cast<float>(count)));
}

/// Sums the odd and the even cells apart, in 32 bits, and rounds once.
template <class Count>
HWY_INLINE auto mean_at(const std::uint16_t* const* rows, Count count, std::size_t at) {
    constexpr hn::ScalableTag<std::uint16_t> kCells;
    constexpr hn::ScalableTag<std::uint32_t> kPairs;
    auto both = hn::Zero(kPairs);
    auto high = hn::Zero(kPairs);
    for (int row = 0; row < count; ++row) {
        const auto pairs = hn::BitCast(kPairs, hn::LoadU(kCells, rows[row] + at));
        both = hn::Add(both, pairs);
        high = hn::Add(high, hn::ShiftRight<16>(pairs));
    }
    const auto low = hn::Sub(both, hn::ShiftLeft<16>(high));
    const auto share = hn::Set(kFloats, 1.0F / static_cast<float>(count));
    // Adding 2^23 leaves the rounded number in the low bits of the float.
    const auto rounder = hn::Set(kFloats, 0x1p23F);
    const auto lows =
        hn::Add(hn::Mul(hn::ConvertTo(kFloats, hn::BitCast(kInts, low)), share), rounder);
    const auto highs =
        hn::Add(hn::Mul(hn::ConvertTo(kFloats, hn::BitCast(kInts, high)), share), rounder);
    return hn::BitCast(kCells, hn::Or(hn::And(hn::BitCast(kPairs, lows), hn::Set(kPairs, 0xFFFF)),
                                      hn::ShiftLeft<16>(hn::BitCast(kPairs, highs))));
}

template <class Cell, class Count>
void reply(const Replies<Cell> job, Count count) {
    constexpr hn::ScalableTag<Cell> kCells;
    std::array<const Cell*, kMaxBoroughs> rows{};
    for (int row = 0; row < count; ++row) rows[row] = job.rows[row];
    for (std::size_t at = 0; at < job.size; at += hn::Lanes(kCells)) {
        auto value = hn::LoadU(kCells, rows[0] + at);
        if (job.perfect) {
            for (int row = 1; row < count; ++row)
                value = hn::Min(value, hn::LoadU(kCells, rows[row] + at));
        } else {
            value = mean_at(rows.data(), count, at);
        }
        if (job.extra != nullptr) value = hn::Add(value, hn::LoadU(kCells, job.extra + at));
        hn::StoreU(value, kCells, job.out + at);
    }
}

// A run's last vector spills into the next run, which then overwrites it.
template <bool Moves, bool Fights, class Cell, class Count>
void decide(const Decisions<Cell> job, Count boroughs) {
    using Lead = Decisions<Cell>::Lead;
    constexpr hn::ScalableTag<Cell> kCells;
    constexpr hn::ScalableTag<Lead> kLeads;
    const auto prize = hn::Set(kCells, job.prize);
    const std::int32_t* const end = job.runs->table.data() + job.runs->table.size();
    for (const std::int32_t* run = job.runs->table.data(); run != end;
         run += Runs::stride(boroughs)) {
        const std::int32_t* const outer = run + Runs::FirstOuter;
        const int length = run[Runs::Length];
        Cell* const out = job.out + run[Runs::Start];
        int to_beat = job.losing_lead;
        for (int at = 0; Fights && at < boroughs - 2; ++at)
            to_beat -= job.leads[at + 2][outer[2 * at + 1]];
        int done = 0;
        do {
            auto value = hn::Zero(kCells);
            if constexpr (Moves) {
                const Cell* const moved = job.moved + done;
                value = hn::Max(hn::LoadU(kCells, moved + run[Runs::Grown]),
                                hn::LoadU(kCells, moved + run[Runs::Grown] + 1));
                for (int at = 0; at < boroughs - 2; ++at)
                    value = hn::Max(value, hn::LoadU(kCells, moved + outer[2 * at]));
            }
            if constexpr (Fights) {
                const auto inner = hn::Add(hn::LoadU(kLeads, job.leads[0] + done),
                                           hn::LoadU(kLeads, job.leads[1] + (done + 1 - length)));
                const auto won = hn::Gt(inner, hn::Set(kLeads, static_cast<Lead>(to_beat)));
                value = hn::Add(value, hn::IfThenElseZero(hn::RebindMask(kCells, won), prize));
            }
            hn::StoreU(value, kCells, out + done);
            done += static_cast<int>(hn::Lanes(kCells));
        } while (done < length);
    }
}

template <class Cell, class Count>
void decide_any(const Decisions<Cell>& job, Count boroughs) {
    if (job.moved == nullptr) {
        decide<false, true>(job, boroughs);
    } else if (job.prize == 0) {
        decide<true, false>(job, boroughs);
    } else {
        decide<true, true>(job, boroughs);
    }
}

template <class Cell>
void replies(const Replies<Cell>& job) {
    const auto count = static_cast<int>(job.rows.size());
    count == kUsual ? reply(job, kUsual) : reply(job, count);
}

template <class Cell>
void decisions(const Decisions<Cell>& job) {
    job.boroughs == kUsual ? decide_any(job, kUsual) : decide_any(job, job.boroughs);
}

}  // namespace

void narrow_replies(const Replies<std::uint16_t>& job) {
    replies(job);
}
void wide_replies(const Replies<float>& job) {
    replies(job);
}
void narrow_decisions(const Decisions<std::uint16_t>& job) {
    decisions(job);
}
void wide_decisions(const Decisions<float>& job) {
    decisions(job);
}

void strip_wins(std::span<const Strip<std::int32_t>* const> leads,
                std::span<const Strip<std::int32_t>* const> changes, int losing_lead,
                Strip<float>& out) {
    for (std::size_t at = 0; at < kStripWidth; at += kFloatLanes) {
        auto to_beat = hn::Set(kInts, losing_lead);
        for (const auto* strip : leads) to_beat = hn::Sub(to_beat, hn::Load(kInts, &(*strip)[at]));
        auto won = hn::Zero(kInts);
        for (const auto* strip : changes) {
            won = hn::Sub(won,
                          hn::VecFromMask(kInts, hn::Gt(hn::Load(kInts, &(*strip)[at]), to_beat)));
        }
        hn::Store(hn::ConvertTo(kFloats, won), kFloats, &out[at]);
    }
}

// Each column adds its terms in the same order, so every vector width gives the same sums.
void strip_sum(const Strip<float>* table, std::span<const std::uint32_t> rows, const float* weights,
               float* out) {
    constexpr std::size_t kHeld = std::min<std::size_t>(8, kStripWidth / kFloatLanes);
    for (std::size_t from = 0; from < kStripWidth; from += kHeld * kFloatLanes) {
        hn::Vec<decltype(kFloats)> sums[kHeld];
        HWY_UNROLL(8)
        for (std::size_t at = 0; at < kHeld; ++at)
            sums[at] = hn::LoadU(kFloats, out + from + at * kFloatLanes);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const auto weight = hn::Set(kFloats, weights[row]);
            const float* const strip = &table[rows[row]][from];
            HWY_UNROLL(8)
            for (std::size_t at = 0; at < kHeld; ++at)
                sums[at] =
                    hn::Add(sums[at], hn::Mul(weight, hn::Load(kFloats, strip + at * kFloatLanes)));
        }
        HWY_UNROLL(8)
        for (std::size_t at = 0; at < kHeld; ++at)
            hn::StoreU(sums[at], kFloats, out + from + at * kFloatLanes);
    }
}

}  // namespace borough::battle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace borough::battle {

HWY_EXPORT(narrow_replies);
HWY_EXPORT(wide_replies);
HWY_EXPORT(narrow_decisions);
HWY_EXPORT(wide_decisions);
HWY_EXPORT(strip_wins);
HWY_EXPORT(strip_sum);

void fill_row(const Replies<std::uint16_t>& job) {
    HWY_DYNAMIC_DISPATCH(narrow_replies)(job);
}

void fill_row(const Replies<float>& job) {
    HWY_DYNAMIC_DISPATCH(wide_replies)(job);
}

void fill_row(const Decisions<std::uint16_t>& job) {
    HWY_DYNAMIC_DISPATCH(narrow_decisions)(job);
}

void fill_row(const Decisions<float>& job) {
    HWY_DYNAMIC_DISPATCH(wide_decisions)(job);
}

void count_wins(std::span<const Strip<std::int32_t>* const> leads,
                std::span<const Strip<std::int32_t>* const> changes, int losing_lead,
                Strip<float>& out) {
    HWY_DYNAMIC_DISPATCH(strip_wins)(leads, changes, losing_lead, out);
}

void add_weighted(const Strip<float>* table, std::span<const std::uint32_t> rows,
                  const float* weights, float* out) {
    HWY_DYNAMIC_DISPATCH(strip_sum)(table, rows, weights, out);
}

}  // namespace borough::battle
#endif
