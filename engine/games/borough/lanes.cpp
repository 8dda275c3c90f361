// Highway compiles this file once for each instruction set, by including it again.

#include "engine/games/borough/lanes.h"

#include <algorithm>
#include <bit>

#include "engine/games/borough/bots/simple.h"
#include "engine/games/borough/scoring.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/games/borough/lanes.cpp"
#include "engine/games/borough/vector_targets.h"
// The choice of targets must come first, and foreach_target.h next.
#include <hwy/foreach_target.h>
// Only then Highway itself.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace borough::battle::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::ScalableTag<std::uint32_t> kBits;
constexpr hn::ScalableTag<std::int32_t> kInts;
using Bits = hn::Vec<decltype(kBits)>;
using Ints = hn::Vec<decltype(kInts)>;
constexpr int kLanes = static_cast<int>(hn::MaxLanes(kBits));
static_assert(kLanes <= kLanePadding);

Ints all(int value) {
    return hn::Set(kInts, value);
}

Bits low_half(std::uint64_t key) {
    return hn::Set(kBits, static_cast<std::uint32_t>(key));
}

Bits high_half(std::uint64_t key) {
    return hn::Set(kBits, static_cast<std::uint32_t>(key >> 32U));
}

/// The first Rng::next, from the halves of its key.
HWY_INLINE Bits first_random(Bits low, Bits high) {
    Bits bits = (low ^ hn::ShiftRight<16>(low)) * hn::Set(kBits, Rng::kFirstMultiplier) + high;
    bits = (bits ^ hn::ShiftRight<15>(bits)) * hn::Set(kBits, Rng::kSecondMultiplier);
    return bits ^ hn::ShiftRight<15>(bits);
}

/// The luck of one game in each lane.
class LaneLuck {
public:
    LaneLuck(std::uint64_t seed, std::uint64_t first) {
        std::array<std::uint32_t, kLanes> lows{};
        std::array<std::uint32_t, kLanes> highs{};
        for (int lane = 0; lane < kLanes; ++lane) {
            const std::uint64_t key = Luck(seed, first + lane).key();
            lows[lane] = static_cast<std::uint32_t>(key);
            highs[lane] = static_cast<std::uint32_t>(key >> 32U);
        }
        low_ = hn::LoadU(kBits, lows.data());
        high_ = hn::LoadU(kBits, highs.data());
    }

    HWY_INLINE Bits random(std::uint64_t salt) const {
        return first_random(low_ ^ low_half(salt), high_ ^ high_half(salt));
    }
    HWY_INLINE Ints below(std::uint64_t salt, int count) const {
        return hn::BitCast(kInts, hn::MulHigh(random(salt), hn::Set(kBits, count)));
    }

private:
    Bits low_;
    Bits high_;
};

/// An army in each lane, with as many boroughs to a word as its largest count allows.
template <int Words>
class LaneArmy {
public:
    LaneArmy(int boroughs, int width)
        : width_(width),
          per_word_(32 / width),
          used_(Words == 1 ? 1 : (boroughs + per_word_ - 1) / per_word_) {
        for (int word = 0; word < used_; ++word) words_[word] = all(0);
    }

    void add(int borough, Ints soldiers) {
        Ints& word = words_[Words == 1 ? 0 : borough / per_word_];
        word = word +
               hn::ShiftLeftSame(soldiers, (Words == 1 ? borough : borough % per_word_) * width_);
    }
    HWY_INLINE void add(Ints borough, Ints soldiers) {
        if constexpr (Words == 1) {
            words_[0] = words_[0] + (soldiers << (borough * all(width_)));
        } else {
            for (int word = 0; word < used_; ++word) {
                const Ints place = borough - all(word * per_word_);
                const auto here = hn::And(place > all(-1), place < all(per_word_));
                words_[word] =
                    words_[word] +
                    hn::IfThenElseZero(here, soldiers << ((place * all(width_)) & all(31)));
            }
        }
    }
    Ints count(int borough) const {
        const Ints word = words_[Words == 1 ? 0 : borough / per_word_];
        return hn::ShiftRightSame(word, (Words == 1 ? borough : borough % per_word_) * width_) &
               all((1 << width_) - 1);
    }

private:
    int width_;
    int per_word_;
    int used_;
    Ints words_[Words];
};

template <int Words>
class LaneGames {
public:
    LaneGames(const LaneJob& job, int width, int longest)
        : job_(job), rules_(job.rules), width_(width), longest_(longest) {
        for (const Seat seat : {kFirst, kSecond}) {
            const bool fixed = job.scripts[seat].opening == Script::Opening::Fixed;
            for (int soldier = 0; !fixed && soldier < rules_.opening_size[seat]; ++soldier) {
                placing_[seat].push_back(
                    Luck::salt(seat, {static_cast<int>(Phase::Placement), soldier}));
            }
            building_[seat].reserve(longest);
            for (int turn = 0; turn < longest; ++turn) {
                building_[seat].push_back(
                    Luck::salt(seat, {static_cast<int>(Phase::Building), turn}));
            }
        }
    }

    void play(int at) const {
        const LaneLuck luck(job_.seed, job_.first + at);
        const Ints turns = job_.turns != kNoTurns ? all(job_.turns) : rolled_turns(luck);
        const Ints first_base = base(luck, kFirst, all(kNoBorough));
        const Ints second_base = base(luck, kSecond, first_base);
        store(job_.columns.turns, at, turns);
        store(job_.columns.bases[kFirst], at, first_base);
        store(job_.columns.bases[kSecond], at, second_base);
        const LaneArmy<Words> first = army(luck, kFirst, turns);
        const LaneArmy<Words> second = army(luck, kSecond, turns);
        if (job_.scores.table->has_total()) {
            fight<true>(first, second, first_base, second_base, at);
        } else {
            fight<false>(first, second, first_base, second_base, at);
        }
    }

private:
    static void store(std::int32_t* column, int at, Ints values) {
        if (column != nullptr) hn::StoreU(values, kInts, column + at);
    }

    Ints rolled_turns(const LaneLuck& luck) const {
        const TurnOdds& odds = rules_.turn_count;
        const int tickets = odds.weight_from(0);
        const Ints ticket =
            luck.below(Luck::salt(kChance, {static_cast<int>(Phase::Roll), 0}), tickets);
        if (odds.is_even()) return all(odds.lowest()) + ticket;
        Ints turns = all(odds.highest());
        for (int count = odds.lowest(); count < odds.highest(); ++count)
            turns =
                turns + hn::VecFromMask(kInts, ticket < all(tickets - odds.weight_from(count + 1)));
        return turns;
    }

    Ints base(const LaneLuck& luck, Seat seat, Ints taken) const {
        if (!rules_.has_bases) return all(kNoBorough);
        if (const int fixed = job_.scripts[seat].base; fixed != kNoBorough) {
            return hn::IfThenElse(taken == all(fixed), all((fixed + 1) % rules_.count), all(fixed));
        }
        const Ints choice =
            luck.below(Luck::salt(seat, {static_cast<int>(Phase::Bases), 0}), rules_.count - seat);
        return seat == kFirst ? choice : hn::IfThenElse(choice < taken, choice, choice + all(1));
    }

    HWY_INLINE LaneArmy<Words> army(const LaneLuck& luck, Seat seat, Ints turns) const {
        const Script& script = job_.scripts[seat];
        const int boroughs = rules_.count;
        LaneArmy<Words> army(boroughs, width_);
        if (script.opening == Script::Opening::Fixed) {
            for (int borough = 0; borough < boroughs; ++borough)
                army.add(borough, all(script.fixed_opening[borough]));
        } else if (script.opening == Script::Opening::Uniform) {
            for (const std::uint64_t salt : placing_[seat])
                army.add(luck.below(salt, boroughs), all(1));
        } else {
            Ints current = all(0);
            int left = rules_.opening_size[seat];
            for (const std::uint64_t salt : placing_[seat]) {
                const Bits random = luck.random(salt);
                const std::uint32_t* limit = ClassicBot::kSkipLimits[left--].data();
                // Count every skip, and take off those that the random number is too large for.
                Bits skipped = hn::Set(kBits, boroughs - 1);
                for (int skip = 1; skip < boroughs; ++skip)
                    skipped = skipped + hn::VecFromMask(kBits, random > hn::Set(kBits, *limit++));
                current = hn::Min(current + hn::BitCast(kInts, skipped), all(boroughs - 1));
                army.add(current, all(1));
            }
        }
        for (int turn = 0; turn < longest_; ++turn) {
            const Ints soldiers = hn::IfThenElseZero(all(turn) < turns, all(1));
            if (script.cycle.empty()) {
                army.add(luck.below(building_[seat][turn], boroughs), soldiers);
            } else {
                army.add(script.cycle[turn], soldiers);
            }
        }
        return army;
    }

    /// A seat's final score, from the sum of its points and a bit for each borough that it holds.
    Ints total(Seat seat, Ints points, Ints held, Ints holdings) const {
        const ScoreTable::Totals& totals = job_.scores.table->totals();
        Ints row = all(0);
        for (int length = 0; totals.row_stride > 0 && length < rules_.count; ++length) {
            row = row - hn::VecFromMask(kInts, holdings > all(0));
            holdings = holdings & hn::ShiftLeft<1>(holdings);
        }
        return hn::GatherIndex(kInts, totals.cells.data(),
                               all(seat * totals.seat_stride - totals.least) + points +
                                   held * all(totals.held_stride) + row * all(totals.row_stride));
    }

    template <bool HasTotal>
    HWY_INLINE void fight(const LaneArmy<Words>& first, const LaneArmy<Words>& second,
                          Ints first_base, Ints second_base, int at) const {
        const Columns& columns = job_.columns;
        const LaneScores& scores = job_.scores;
        const ScoreTable& table = *scores.table;
        const bool packed = scores.cells[kSecond].empty();
        Ints first_score = all(0);
        Ints second_score = all(0);
        Ints held[2] = {all(0), all(0)};
        Ints holdings[2] = {all(0), all(0)};
        for (int borough = 0; borough < rules_.count; ++borough) {
            const Ints firsts = first.count(borough);
            const Ints seconds = second.count(borough);
            const auto [plain, home, away] = scores.starts[borough];
            const Ints cell =
                firsts * all(scores.stride) + seconds +
                hn::IfThenElse(first_base == all(borough), all(home),
                               hn::IfThenElse(second_base == all(borough), all(away), all(plain)));
            const Ints found = hn::GatherIndex(kInts, scores.cells[kFirst].data(), cell);
            const Ints first_points = packed ? hn::ShiftRight<16>(hn::ShiftLeft<16>(found)) : found;
            const Ints second_points =
                packed ? hn::ShiftRight<16>(found)
                       : hn::GatherIndex(kInts, scores.cells[kSecond].data(), cell);
            first_score = first_score + first_points;
            second_score = second_score + second_points;
            held[kFirst] = held[kFirst] - hn::VecFromMask(kInts, firsts > seconds);
            held[kSecond] = held[kSecond] - hn::VecFromMask(kInts, seconds > firsts);
            if constexpr (HasTotal) {
                holdings[kFirst] =
                    holdings[kFirst] | hn::IfThenElseZero(firsts > seconds, all(1 << borough));
                holdings[kSecond] =
                    holdings[kSecond] | hn::IfThenElseZero(seconds > firsts, all(1 << borough));
            }
            store(columns.points[kFirst][borough], at, first_points);
            store(columns.points[kSecond][borough], at, second_points);
        }
        if constexpr (HasTotal) {
            first_score = total(kFirst, first_score, held[kFirst], holdings[kFirst]);
            second_score = total(kSecond, second_score, held[kSecond], holdings[kSecond]);
        }
        const Ints margin = first_score - second_score;
        const auto same_score = margin == all(0);
        const Ints lead = margin * all(table.point_lead()) +
                          (held[kFirst] - held[kSecond]) * all(table.borough_lead());
        const auto tied = lead == all(0);
        store(columns.winner, at,
              hn::IfThenElse(tied, all(table.tie_winner()),
                             hn::IfThenElse(lead > all(0), all(kFirst), all(kSecond))));
        store(columns.scores[kFirst], at, first_score);
        store(columns.scores[kSecond], at, second_score);
        store(columns.margin, at, margin);
        store(columns.decided_by, at,
              hn::IfThenElse(
                  tied, all(static_cast<int>(DecidedBy::Tie)),
                  hn::IfThenElseZero(same_score, all(static_cast<int>(DecidedBy::Boroughs)))));
    }

    const LaneJob& job_;
    const Rules& rules_;
    int width_;
    int longest_;
    std::array<std::vector<std::uint64_t>, 2> placing_;
    std::array<std::vector<std::uint64_t>, 2> building_;
};

template <int Words>
void play_all(const LaneJob& job, int width, int longest) {
    const LaneGames<Words> games(job, width, longest);
    for (int at = 0; at < job.count; at += kLanes) games.play(at);
}

}  // namespace

void play_lanes(const LaneJob& job) {
    // The largest army, 450, takes 9 bits, so 16 boroughs take 6 words.
    constexpr int kMostWords = 6;
    const int longest = job.turns == kNoTurns ? job.rules.turn_count.highest() : job.turns;
    const int largest =
        std::max({1, job.rules.opening_size[kFirst], job.rules.opening_size[kSecond]}) + longest;
    const auto width = static_cast<int>(std::bit_width(static_cast<unsigned>(largest)));
    if (job.rules.count * width <= 32) {
        play_all<1>(job, width, longest);
    } else {
        play_all<kMostWords>(job, width, longest);
    }
}

void fill_randoms(Luck luck, const Salts& salts, int count, std::uint32_t* randoms) {
    const std::uint32_t* lows = salts.low.data();
    const std::uint32_t* highs = salts.high.data();
    for (int at = 0; at < count; at += kLanes) {
        hn::StoreU(first_random(low_half(luck.key()) ^ hn::LoadU(kBits, lows + at),
                                high_half(luck.key()) ^ hn::LoadU(kBits, highs + at)),
                   kBits, randoms + at);
    }
}

const char* target_name() {
    return hwy::TargetName(HWY_TARGET);
}

}  // namespace borough::battle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace borough::battle {

HWY_EXPORT(play_lanes);
HWY_EXPORT(fill_randoms);
HWY_EXPORT(target_name);

void play_in_lanes(const LaneJob& job) {
    HWY_DYNAMIC_DISPATCH(play_lanes)(job);
}

void randoms_in_lanes(Luck luck, const Salts& salts, int count, std::uint32_t* randoms) {
    HWY_DYNAMIC_DISPATCH(fill_randoms)(luck, salts, count, randoms);
}

const char* lane_target() {
    return HWY_DYNAMIC_DISPATCH(target_name)();
}

}  // namespace borough::battle
#endif
