// A value is the weight of the turn counts on which the seat goes on to win, in units of one
// `prize`. Adding them up, instead of taking means, needs no rounding against a perfect opponent.
//
// A row needs only the rows with one more of the other seat's soldiers. They are swept in waves:
// one wave has the same number of soldiers in the last borough, and the same number outside it.
// Waves die in the order of their birth, so a ring holds them, in a tenth of the room of the whole.

#include "engine/games/borough/analysis/solver.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>
#include <optional>

#include "engine/games/borough/analysis/lead.h"
#include "engine/games/borough/analysis/rows.h"
#include "engine/games/borough/bots/armies.h"
#include "engine/system/large_buffer.h"

namespace borough::battle {
namespace {

constexpr double kKeptBytes = 24e6;
/// Below this, wide cells cost nothing that anyone would notice.
constexpr double kLargeJobBytes = 64e6;
constexpr int kNarrowTop = std::numeric_limits<std::uint16_t>::max();
/// A wave with fewer cells is not worth a second thread.
constexpr std::size_t kSharedWave = 200'000;

// For one borough: a row, a run of it, and a byte of it.
constexpr double kRowSeconds = 2e-8;
constexpr double kRunSeconds = 2.4e-10;
constexpr double kByteSeconds = 3.6e-11;
/// Each battle is then fought twice, in a row of its own.
constexpr double kCostOfDraws = 1.5;

/// In cells.
double row_stride(const Rules& rules, const Subgame& subgame, int depth) {
    const double cells = count_spreads(rules.count, subgame.own_depth(depth));
    return (std::ceil(cells / kRowPadding) + 1) * kRowPadding;
}

/// Calls `visit(outside, last)` for each wave, by the other seat's soldiers outside the last
/// borough and in it. A wave needs only the wave before it and (outside + 1, last).
template <class Visit>
void for_each_wave(int last_depth, Visit visit) {
    for (int outside = last_depth; outside >= 0; --outside) {
        for (int last = last_depth - outside; last >= 0 && outside + last > 0; --last)
            visit(outside, last);
    }
}

/// The most cells that are ever needed at once, beside the kept depths.
double ring_cells(const Rules& rules, const Subgame& subgame, int kept_depths) {
    const int last_depth = subgame.last_depth();
    const auto cells = [&](int outside, int last) {
        const int depth = outside + last;
        if (depth <= kept_depths || depth > last_depth) return 0.0;
        return count_spreads(rules.count - 1, outside) * row_stride(rules, subgame, depth);
    };
    double live = 0;
    double peak = 0;
    for_each_wave(last_depth, [&](int outside, int last) {
        peak = std::max(peak, live += cells(outside, last));
        live -= cells(outside + 1, last);
    });
    // A row that does not fit at the ring's end leaves a gap there.
    return peak == 0 ? 0 : peak + 2 * row_stride(rules, subgame, last_depth);
}

SolverPlan plan_with(const Rules& rules, const Subgame& subgame, Cells cells) {
    const double cell_bytes = cells == Cells::Wide ? sizeof(float) : sizeof(std::uint16_t);
    SolverPlan plan{.cells = cells, .size = {}};
    double so_far = 0;
    for (int depth = 1; depth <= subgame.last_depth(); ++depth) {
        const double rows = count_spreads(rules.count, depth);
        const double bytes = row_stride(rules, subgame, depth) * cell_bytes;
        const double runs = count_spreads(rules.count - 1, subgame.battle_depth(depth));
        so_far += rows * bytes;
        if (so_far <= kKeptBytes || depth == 1) {
            plan.kept_depths = depth;
            plan.size.bytes += rows * bytes;
        }
        plan.size.bytes += rows * (sizeof(void*) + sizeof(Army)) +
                           runs * Runs::stride(rules.count) * sizeof(std::int32_t);
        plan.size.seconds +=
            rows * rules.count * (kRowSeconds + runs * kRunSeconds + bytes * kByteSeconds);
    }
    if (subgame.counts_draws) plan.size.seconds *= kCostOfDraws;
    plan.size.bytes += ring_cells(rules, subgame, plan.kept_depths) * cell_bytes;
    return plan;
}

/// What a won battle adds to a narrow cell, for each unit of its weight. It is even if a draw adds
/// half.
int narrow_prize(const Subgame& subgame) {
    const int prize = kNarrowTop / subgame.turns.total();
    return subgame.counts_draws ? prize / 2 * 2 : prize;
}

/// A formula may peak anywhere, so every pair of armies that the subgame can come to is looked at.
bool leads_fit_narrow_cells(const Rules& rules, const Subgame& subgame) {
    const int depths = subgame.last_depth();
    const Secret& secret = subgame.secrets->cases[0];
    const Army theirs = subgame.theirs + secret.soldiers;
    int widest = 2;
    for (int borough = 0; borough < rules.count; ++borough) {
        int peak = 0;
        for (int own = 0; own <= depths + 1; ++own) {
            for (int other = 0; other <= depths; ++other) {
                peak = std::max(
                    peak, std::abs(lead(rules, subgame.seat, borough, subgame.mine[borough] + own,
                                        theirs[borough] + other, subgame.base, secret.base)));
            }
        }
        widest += peak;
    }
    return widest <= std::numeric_limits<std::int16_t>::max();
}

/// Each depth rounds once, by at most half a unit. That counts for more in a later position, whose
/// turn counts may have little weight left.
bool rounding_fits_narrow_cells(const Subgame& subgame, int kept_depths) {
    const double prize = narrow_prize(subgame);
    const TurnsPossible& turns = subgame.turns;
    for (int depth = 0; prize > 0 && !subgame.perfect && depth < kept_depths; ++depth) {
        const int weight =
            turns.weight(std::min(subgame.turn + depth + 2, turns.highest), turns.highest);
        if (0.5 * (subgame.last_depth() - depth) / (prize * weight) > Solution::kTolerance)
            return false;
    }
    return prize > 0;
}

/// Each borough's lead for every pair of numbers of added soldiers, when nothing is secret.
template <class Lead>
class LeadTables {
public:
    LeadTables(const Rules& rules, const Subgame& subgame)
        : depths_(subgame.last_depth() + 1),
          width_(depths_ + 1 + static_cast<int>(kRowPadding)),
          leads_(rules.count * depths_ * width_) {
        const Secret& secret = subgame.secrets->cases[0];
        const Army theirs = subgame.theirs + secret.soldiers;
        for (int borough = 0; borough < rules.count; ++borough) {
            for (int other = 0; other < depths_; ++other) {
                for (int own = 0; own <= depths_; ++own) {
                    leads_[start(borough, other) + (borough == 1 ? -own : own)] = static_cast<Lead>(
                        lead(rules, subgame.seat, borough, subgame.mine[borough] + own,
                             theirs[borough] + other, subgame.base, secret.base));
                }
            }
        }
    }

    const Lead* row(int borough, int other) const { return &leads_[start(borough, other)]; }

private:
    int start(int borough, int other) const {
        return (borough * depths_ + other) * width_ + (borough == 1 ? depths_ : 0);
    }

    int depths_;
    int width_;
    std::vector<Lead> leads_;
};

/// The rows of a solved subgame, by depth and by the rank of the other seat's spread.
template <class Cell>
class SolvedRows final : public Solution {
public:
    SolvedRows(const Rules& rules, const Subgame& subgame, int kept)
        : ranks(rules.count, subgame.last_depth() + 2),
          prize(std::is_integral_v<Cell> ? narrow_prize(subgame) : 1),
          rows(subgame.last_depth() + 1),
          rules_(rules),
          root_(subgame),
          kept_depths_(kept),
          kept_(kept + 1) {
        for (int depth = 1; depth <= subgame.last_depth(); ++depth) {
            rows[depth].resize(ranks.count(depth));
            if (depth > kept) continue;
            const auto stride = static_cast<std::size_t>(row_stride(rules, subgame, depth));
            kept_[depth].resize(stride * rows[depth].size());
            for (std::size_t rank = 0; rank < rows[depth].size(); ++rank)
                rows[depth][rank] = &kept_[depth][rank * stride];
        }
    }

    bool covers(const Subgame& at) const override {
        const Army own = at.mine - root_.mine;
        const Army other = at.theirs - root_.theirs;
        const int depth = soldiers_in(other);
        return at.secrets == root_.secrets && at.base == root_.base &&
               at.moves_last == root_.moves_last && at.turns.highest == root_.turns.highest &&
               at.turns.odds == root_.turns.odds &&
               at.turns.lowest == std::max(root_.turns.lowest, at.turn + 1) &&
               std::ranges::min(own) >= 0 && std::ranges::min(other) >= 0 &&
               at.last_depth() == root_.last_depth() - depth &&
               soldiers_in(own) + at.own_depth(1) == root_.own_depth(depth + 1) &&
               (depth < kept_depths_ || at.last_depth() == 0);
    }

    double chance(const Subgame& at, int borough) const override {
        assert(covers(at));
        const Army mine = borough == kNoBorough ? at.mine : with_soldier(at.mine, borough);
        const Army other = at.theirs - root_.theirs;
        double sum = 0;
        double least = at.last_depth() > 0 ? std::numeric_limits<double>::max() : 0;
        for (int reply = 0; at.last_depth() > 0 && reply < rules_.count; ++reply) {
            const Cell* row = rows[soldiers_in(other) + 1][ranks.of(with_soldier(other, reply))];
            const double value = row[ranks.of(mine - root_.mine)];
            sum += value;
            least = std::min(least, value);
        }
        double counts_won = (at.perfect ? least : sum / rules_.count) / prize;
        if (at.moves_last && !at.waits && at.battle_may_come(0))
            counts_won += at.battle_weight(0) * battle_odds(rules_, at.seat, mine, at.theirs,
                                                            at.base, *at.secrets, at.counts_draws);
        return std::min(counts_won / at.turns.total(), 1.0);
    }

    Ranks ranks;
    Cell prize;
    std::vector<std::vector<Cell*>> rows;

private:
    const Rules& rules_;
    Subgame root_;
    int kept_depths_;
    std::vector<std::vector<Cell>> kept_;
};

/// Fills in the rows, from the last depth back to the first.
template <class Cell>
class BackwardInduction {
public:
    BackwardInduction(const Rules& rules, const Subgame& subgame, int kept_depths,
                      SolvedRows<Cell>& table, const Execution& execution)
        : rules_(rules),
          subgame_(subgame),
          kept_depths_(kept_depths),
          table_(table),
          execution_(execution),
          spreads_(all_spreads(rules.count, subgame.last_depth())),
          leads_(rules, subgame),
          ring_size_(static_cast<std::size_t>(ring_cells(rules, subgame, kept_depths))),
          ring_(ring_size_ * sizeof(Cell)) {
        for (int depth = 0; depth <= subgame.battle_depth(subgame.last_depth()); ++depth)
            runs_.emplace_back(table.ranks, rules.count, depth);
        if (subgame.secrets->cases.size() > 1) averaged_.emplace(rules, subgame, execution);
    }

    void run() {
        const auto cells = [this](int outside, int last) {
            return count_spreads(rules_.count - 1, outside) *
                   row_stride(rules_, subgame_, outside + last);
        };
        double total = 0;
        for_each_wave(subgame_.last_depth(),
                      [&](int outside, int last) { total += cells(outside, last); });
        double done = 0;
        for_each_wave(subgame_.last_depth(), [&](int outside, int last) {
            wave(outside, last);
            // Averaging is most of the work, and has told of its own progress.
            if (!averaged_) report_share(execution_, (done += cells(outside, last)) / total);
        });
        table_.rows.resize(kept_depths_ + 1);
    }

private:
    void wave(int outside, int last) {
        assert(outside + last > 0 && outside + last <= subgame_.last_depth());
        const int depth = outside + last;
        const std::size_t first = outside == 0 ? 0 : table_.ranks.count(outside - 1);
        const std::size_t count = table_.ranks.count(outside) - first;
        const auto stride = static_cast<std::size_t>(row_stride(rules_, subgame_, depth));
        for (std::size_t rank = first; depth > kept_depths_ && rank < first + count; ++rank) {
            if (ring_used_ + stride > ring_size_) ring_used_ = 0;
            table_.rows[depth][rank] = static_cast<Cell*>(ring_.data()) + ring_used_;
            ring_used_ += stride;
        }
        const Execution execution{count * stride < kSharedWave ? 1 : execution_.threads,
                                  execution_.stop};
        const std::size_t room = table_.ranks.count(subgame_.own_depth(depth) + 1) + kRowPadding;
        for_each_chunk(first, count, execution, [&](const std::stop_token&) {
            return [this, depth, last, room, scratch = std::vector<Cell>(2 * room)](
                       std::uint64_t from, int rows) mutable {
                for (std::uint64_t rank = from; rank < from + rows; ++rank) {
                    Army other = spreads_[rank];
                    other[rules_.count - 1] = static_cast<std::int16_t>(last);
                    fill(depth, rank, other, scratch.data(), scratch.data() + room);
                }
                return true;
            };
        });
    }

    void fill(int depth, std::size_t rank, const Army& other, Cell* replied, Cell* fought) const {
        const int own = subgame_.own_depth(depth);
        const bool goes_on = depth < subgame_.last_depth();
        Cell* const out = table_.rows[depth][rank];
        Decisions<Cell> job{.boroughs = rules_.count,
                            .runs = &runs_[own],
                            .losing_lead = rules_.scores->losing_lead(subgame_.seat),
                            .out = out};
        for (int borough = 0; borough < rules_.count; ++borough)
            job.leads[borough] = leads_.row(borough, other[borough]);

        // The battle is a row of its own, unless it can be fought along with the seat's decision.
        const Cell* battle = averaged_row(depth, rank);
        if (battle == nullptr)
            job.prize = static_cast<Cell>(table_.prize * subgame_.battle_weight(depth));
        if (job.prize > 0 && subgame_.counts_draws) {
            battle = row_with_draws(job, subgame_.battle_depth(depth), fought, replied);
            job.prize = 0;
        }
        if (subgame_.moves_last && job.prize > 0) {
            Decisions<Cell> fight = job;
            fight.runs = &runs_[own + 1];
            battle = fight.out = fought;
            fill_row(fight);
            job.prize = 0;
        }
        const Cell* const after_move = subgame_.moves_last ? battle : nullptr;
        job.moved = after_move;
        if (goes_on) {
            std::array<const Cell*, kMaxBoroughs> next{};
            for (int borough = 0; borough < rules_.count; ++borough)
                next[borough] =
                    table_.rows[depth + 1][table_.ranks.of(with_soldier(other, borough))];
            fill_row(Replies<Cell>{std::span(next).first(rules_.count), subgame_.perfect,
                                   table_.ranks.count(own + 1), after_move, replied});
            job.moved = replied;
        }
        if (battle == after_move) {
            fill_row(job);
        } else if (goes_on) {
            fill_row(job);
            fill_row(Replies<Cell>{std::span(&battle, 1), true, table_.ranks.count(own), out, out});
        } else {
            std::copy_n(battle, table_.ranks.count(own), out);
        }
    }

    /// Half the prize is for winning, and half for not losing.
    const Cell* row_with_draws(Decisions<Cell> fight, int own, Cell* out, Cell* scratch) const {
        fight.runs = &runs_[own];
        fight.prize = static_cast<Cell>(fight.prize / 2);
        fight.out = out;
        fill_row(fight);
        --fight.losing_lead;
        fight.out = scratch;
        fill_row(fight);
        const Cell* const won = out;
        fill_row(Replies<Cell>{std::span(&won, 1), true, table_.ranks.count(own), scratch, out});
        return out;
    }

    const Cell* averaged_row(int depth, std::size_t rank) const {
        if constexpr (std::is_same_v<Cell, float>) {
            if (averaged_ && subgame_.battle_may_come(depth)) return averaged_->row(depth, rank);
        }
        return nullptr;
    }

    const Rules& rules_;
    const Subgame& subgame_;
    int kept_depths_;
    SolvedRows<Cell>& table_;
    const Execution& execution_;
    /// By rank, which settles all but the last borough.
    std::vector<Army> spreads_;
    LeadTables<typename Decisions<Cell>::Lead> leads_;
    std::vector<Runs> runs_;
    std::optional<AveragedBattles> averaged_;
    std::size_t ring_size_;
    std::size_t ring_used_ = 0;
    LargeBuffer ring_;
};

template <class Cell>
std::shared_ptr<const Solution> solve_in(const Rules& rules, const Subgame& subgame,
                                         int kept_depths, const Execution& execution) {
    const auto table = std::make_shared<SolvedRows<Cell>>(rules, subgame, kept_depths);
    BackwardInduction<Cell>(rules, subgame, kept_depths, *table, execution).run();
    return table;
}

}  // namespace

SolverPlan plan_solution(const Rules& rules, const Subgame& subgame) {
    SolverPlan plan = plan_with(rules, subgame, Cells::Wide);
    if (subgame.secrets->cases.size() > 1) {
        const JobSize battles = AveragedBattles::size(rules, subgame);
        plan.size = {plan.size.seconds + battles.seconds, plan.size.bytes + battles.bytes};
    } else if (plan.size.bytes > kLargeJobBytes && leads_fit_narrow_cells(rules, subgame)) {
        const SolverPlan narrow = plan_with(rules, subgame, Cells::Narrow);
        if (rounding_fits_narrow_cells(subgame, narrow.kept_depths)) plan = narrow;
    }
    return plan;
}

std::shared_ptr<const Solution> solve(const Rules& rules, const Subgame& subgame,
                                      const SolverPlan& plan, const Execution& execution) {
    return plan.cells == Cells::Wide
               ? solve_in<float>(rules, subgame, plan.kept_depths, execution)
               : solve_in<std::uint16_t>(rules, subgame, plan.kept_depths, execution);
}

}  // namespace borough::battle
