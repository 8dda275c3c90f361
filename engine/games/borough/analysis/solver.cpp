// A value is the weight of the turn counts on which the seat goes on to win, in units of one
// `prize`. Adding them up, instead of taking means, needs no rounding against a perfect opponent.
//
// A row needs only the rows with one more of the other seat's soldiers. They are swept in waves:
// one wave has the same number of soldiers in the last borough, and the same number outside it.
// Waves die in the order of their birth, so a ring holds them, in a tenth of the room of the whole.

#include "engine/games/borough/analysis/solver.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "engine/core/large_buffer.h"
#include "engine/games/borough/analysis/lead.h"
#include "engine/games/borough/analysis/rows.h"
#include "engine/games/borough/bots/armies.h"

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
double row_stride(const Rules& rules, const Contest& contest, int level) {
    const double cells = count_spreads(rules.count, contest.own_level(level));
    return (std::ceil(cells / kRowPadding) + 1) * kRowPadding;
}

/// Calls `visit(outside, last)` for each wave, by the other seat's soldiers outside the last
/// borough and in it. A wave needs only the wave before it and (outside + 1, last).
template <class Visit>
void for_each_wave(int last_level, Visit visit) {
    for (int outside = last_level; outside >= 0; --outside) {
        for (int last = last_level - outside; last >= 0 && outside + last > 0; --last)
            visit(outside, last);
    }
}

/// The most cells that are ever needed at once, beside the kept levels.
double ring_cells(const Rules& rules, const Contest& contest, int kept_levels) {
    const int last_level = contest.last_level();
    const auto cells = [&](int outside, int last) {
        const int level = outside + last;
        if (level <= kept_levels || level > last_level) return 0.0;
        return count_spreads(rules.count - 1, outside) * row_stride(rules, contest, level);
    };
    double live = 0;
    double peak = 0;
    for_each_wave(last_level, [&](int outside, int last) {
        peak = std::max(peak, live += cells(outside, last));
        live -= cells(outside + 1, last);
    });
    // A row that does not fit at the ring's end leaves a gap there.
    return peak == 0 ? 0 : peak + 2 * row_stride(rules, contest, last_level);
}

SolverPlan plan_with(const Rules& rules, const Contest& contest, Cells cells) {
    const double cell_bytes = cells == Cells::Wide ? sizeof(float) : sizeof(std::uint16_t);
    SolverPlan plan{.cells = cells, .size = {}};
    double so_far = 0;
    for (int level = 1; level <= contest.last_level(); ++level) {
        const double rows = count_spreads(rules.count, level);
        const double bytes = row_stride(rules, contest, level) * cell_bytes;
        const double runs = count_spreads(rules.count - 1, contest.battle_level(level));
        so_far += rows * bytes;
        if (so_far <= kKeptBytes || level == 1) {
            plan.kept_levels = level;
            plan.size.bytes += rows * bytes;
        }
        plan.size.bytes += rows * (sizeof(void*) + sizeof(Army)) +
                           runs * Runs::stride(rules.count) * sizeof(std::int32_t);
        plan.size.seconds +=
            rows * rules.count * (kRowSeconds + runs * kRunSeconds + bytes * kByteSeconds);
    }
    if (contest.counts_draws) plan.size.seconds *= kCostOfDraws;
    plan.size.bytes += ring_cells(rules, contest, plan.kept_levels) * cell_bytes;
    return plan;
}

/// What a won battle adds to a narrow cell, for each unit of its weight. It is even if a draw adds
/// half.
int narrow_prize(const Contest& contest) {
    const int prize = kNarrowTop / contest.turns.total();
    return contest.counts_draws ? prize / 2 * 2 : prize;
}

/// A formula may peak anywhere, so every pair of armies that the contest can come to is looked at.
bool leads_fit_narrow_cells(const Rules& rules, const Contest& contest) {
    const int levels = contest.last_level();
    const Secret& secret = contest.secrets->cases[0];
    const Army theirs = contest.theirs + secret.soldiers;
    int widest = 2;
    for (int borough = 0; borough < rules.count; ++borough) {
        int peak = 0;
        for (int own = 0; own <= levels + 1; ++own) {
            for (int other = 0; other <= levels; ++other) {
                peak = std::max(
                    peak, std::abs(lead(rules, contest.seat, borough, contest.mine[borough] + own,
                                        theirs[borough] + other, contest.base, secret.base)));
            }
        }
        widest += peak;
    }
    return widest <= std::numeric_limits<std::int16_t>::max();
}

/// Each level rounds once, by at most half a unit. That counts for more in a later position, whose
/// turn counts may have little weight left.
bool rounding_fits_narrow_cells(const Contest& contest, int kept_levels) {
    const double prize = narrow_prize(contest);
    const TurnsPossible& turns = contest.turns;
    for (int level = 0; prize > 0 && !contest.perfect && level < kept_levels; ++level) {
        const int weight =
            turns.weight(std::min(contest.turn + level + 2, turns.highest), turns.highest);
        if (0.5 * (contest.last_level() - level) / (prize * weight) > Solution::kTolerance)
            return false;
    }
    return prize > 0;
}

/// Each borough's lead for every pair of numbers of added soldiers, when nothing is secret.
template <class Lead>
class LeadTables {
public:
    LeadTables(const Rules& rules, const Contest& contest)
        : levels_(contest.last_level() + 1),
          width_(levels_ + 1 + static_cast<int>(kRowPadding)),
          leads_(rules.count * levels_ * width_) {
        const Secret& secret = contest.secrets->cases[0];
        const Army theirs = contest.theirs + secret.soldiers;
        for (int borough = 0; borough < rules.count; ++borough) {
            for (int other = 0; other < levels_; ++other) {
                for (int own = 0; own <= levels_; ++own) {
                    leads_[start(borough, other) + (borough == 1 ? -own : own)] = static_cast<Lead>(
                        lead(rules, contest.seat, borough, contest.mine[borough] + own,
                             theirs[borough] + other, contest.base, secret.base));
                }
            }
        }
    }

    const Lead* row(int borough, int other) const { return &leads_[start(borough, other)]; }

private:
    int start(int borough, int other) const {
        return (borough * levels_ + other) * width_ + (borough == 1 ? levels_ : 0);
    }

    int levels_;
    int width_;
    std::vector<Lead> leads_;
};

/// The rows of a solved contest, by level and by the rank of the other seat's spread.
template <class Cell>
class SolvedRows final : public Solution {
public:
    SolvedRows(const Rules& rules, const Contest& contest, int kept)
        : ranks(rules.count, contest.last_level() + 2),
          prize(std::is_integral_v<Cell> ? narrow_prize(contest) : 1),
          rows(contest.last_level() + 1),
          rules_(rules),
          root_(contest),
          kept_levels_(kept),
          kept_(kept + 1) {
        for (int level = 1; level <= contest.last_level(); ++level) {
            rows[level].resize(ranks.count(level));
            if (level > kept) continue;
            const auto stride = static_cast<std::size_t>(row_stride(rules, contest, level));
            kept_[level].resize(stride * rows[level].size());
            for (std::size_t rank = 0; rank < rows[level].size(); ++rank)
                rows[level][rank] = &kept_[level][rank * stride];
        }
    }

    bool covers(const Contest& at) const override {
        const Army own = at.mine - root_.mine;
        const Army other = at.theirs - root_.theirs;
        const int level = soldiers_in(other);
        return at.secrets == root_.secrets && at.base == root_.base &&
               at.moves_last == root_.moves_last && at.turns.highest == root_.turns.highest &&
               at.turns.odds == root_.turns.odds &&
               at.turns.lowest == std::max(root_.turns.lowest, at.turn + 1) &&
               std::ranges::min(own) >= 0 && std::ranges::min(other) >= 0 &&
               at.last_level() == root_.last_level() - level &&
               soldiers_in(own) + at.own_level(1) == root_.own_level(level + 1) &&
               (level < kept_levels_ || at.last_level() == 0);
    }

    double chance(const Contest& at, int borough) const override {
        const Army mine = borough == kNoBorough ? at.mine : with_soldier(at.mine, borough);
        const Army other = at.theirs - root_.theirs;
        double sum = 0;
        double least = at.last_level() > 0 ? std::numeric_limits<double>::max() : 0;
        for (int reply = 0; at.last_level() > 0 && reply < rules_.count; ++reply) {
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
    Contest root_;
    int kept_levels_;
    std::vector<std::vector<Cell>> kept_;
};

/// Fills in the rows, from the last level back to the first.
template <class Cell>
class Induction {
public:
    Induction(const Rules& rules, const Contest& contest, int kept_levels, SolvedRows<Cell>& table,
              const Execution& execution)
        : rules_(rules),
          contest_(contest),
          kept_levels_(kept_levels),
          table_(table),
          execution_(execution),
          spreads_(all_spreads(rules.count, contest.last_level())),
          leads_(rules, contest),
          ring_size_(static_cast<std::size_t>(ring_cells(rules, contest, kept_levels))),
          ring_(ring_size_ * sizeof(Cell)) {
        for (int level = 0; level <= contest.battle_level(contest.last_level()); ++level)
            runs_.emplace_back(table.ranks, rules.count, level);
        if (contest.secrets->cases.size() > 1) averaged_.emplace(rules, contest, execution);
    }

    void run() {
        const auto cells = [this](int outside, int last) {
            return count_spreads(rules_.count - 1, outside) *
                   row_stride(rules_, contest_, outside + last);
        };
        double total = 0;
        for_each_wave(contest_.last_level(),
                      [&](int outside, int last) { total += cells(outside, last); });
        double done = 0;
        for_each_wave(contest_.last_level(), [&](int outside, int last) {
            wave(outside, last);
            // Averaging is most of the work, and has told of its own progress.
            if (!averaged_) report_share(execution_, (done += cells(outside, last)) / total);
        });
        table_.rows.resize(kept_levels_ + 1);
    }

private:
    void wave(int outside, int last) {
        const int level = outside + last;
        const std::size_t first = outside == 0 ? 0 : table_.ranks.count(outside - 1);
        const std::size_t count = table_.ranks.count(outside) - first;
        const auto stride = static_cast<std::size_t>(row_stride(rules_, contest_, level));
        for (std::size_t rank = first; level > kept_levels_ && rank < first + count; ++rank) {
            if (ring_used_ + stride > ring_size_) ring_used_ = 0;
            table_.rows[level][rank] = static_cast<Cell*>(ring_.data()) + ring_used_;
            ring_used_ += stride;
        }
        const Execution execution{count * stride < kSharedWave ? 1 : execution_.threads,
                                  execution_.stop};
        const std::size_t room = table_.ranks.count(contest_.own_level(level) + 1) + kRowPadding;
        for_each_chunk(first, count, execution, [&](const std::stop_token&) {
            return [this, level, last, room, scratch = std::vector<Cell>(2 * room)](
                       std::uint64_t from, int rows) mutable {
                for (std::uint64_t rank = from; rank < from + rows; ++rank) {
                    Army other = spreads_[rank];
                    other[rules_.count - 1] = static_cast<std::int16_t>(last);
                    fill(level, rank, other, scratch.data(), scratch.data() + room);
                }
                return true;
            };
        });
    }

    void fill(int level, std::size_t rank, const Army& other, Cell* replied, Cell* fought) const {
        const int own = contest_.own_level(level);
        const bool goes_on = level < contest_.last_level();
        Cell* const out = table_.rows[level][rank];
        Decisions<Cell> job{.boroughs = rules_.count,
                            .runs = &runs_[own],
                            .losing_lead = rules_.scores->losing_lead(contest_.seat),
                            .out = out};
        for (int borough = 0; borough < rules_.count; ++borough)
            job.leads[borough] = leads_.row(borough, other[borough]);

        // The battle is a row of its own, unless it can be fought along with the seat's decision.
        const Cell* battle = averaged_row(level, rank);
        if (battle == nullptr)
            job.prize = static_cast<Cell>(table_.prize * contest_.battle_weight(level));
        if (job.prize > 0 && contest_.counts_draws) {
            battle = row_with_draws(job, contest_.battle_level(level), fought, replied);
            job.prize = 0;
        }
        if (contest_.moves_last && job.prize > 0) {
            Decisions<Cell> fight = job;
            fight.runs = &runs_[own + 1];
            battle = fight.out = fought;
            fill_row(fight);
            job.prize = 0;
        }
        const Cell* const after_move = contest_.moves_last ? battle : nullptr;
        job.moved = after_move;
        if (goes_on) {
            std::array<const Cell*, kMaxBoroughs> next{};
            for (int borough = 0; borough < rules_.count; ++borough)
                next[borough] =
                    table_.rows[level + 1][table_.ranks.of(with_soldier(other, borough))];
            fill_row(Replies<Cell>{std::span(next).first(rules_.count), contest_.perfect,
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

    const Cell* averaged_row(int level, std::size_t rank) const {
        if constexpr (std::is_same_v<Cell, float>) {
            if (averaged_ && contest_.battle_may_come(level)) return averaged_->row(level, rank);
        }
        return nullptr;
    }

    const Rules& rules_;
    const Contest& contest_;
    int kept_levels_;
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
std::shared_ptr<const Solution> solve_in(const Rules& rules, const Contest& contest,
                                         int kept_levels, const Execution& execution) {
    const auto table = std::make_shared<SolvedRows<Cell>>(rules, contest, kept_levels);
    Induction<Cell>(rules, contest, kept_levels, *table, execution).run();
    return table;
}

}  // namespace

SolverPlan plan_solution(const Rules& rules, const Contest& contest) {
    SolverPlan plan = plan_with(rules, contest, Cells::Wide);
    if (contest.secrets->cases.size() > 1) {
        const JobSize battles = AveragedBattles::size(rules, contest);
        plan.size = {plan.size.seconds + battles.seconds, plan.size.bytes + battles.bytes};
    } else if (plan.size.bytes > kLargeJobBytes && leads_fit_narrow_cells(rules, contest)) {
        const SolverPlan narrow = plan_with(rules, contest, Cells::Narrow);
        if (rounding_fits_narrow_cells(contest, narrow.kept_levels)) plan = narrow;
    }
    return plan;
}

std::shared_ptr<const Solution> solve(const Rules& rules, const Contest& contest,
                                      const SolverPlan& plan, const Execution& execution) {
    return plan.cells == Cells::Wide
               ? solve_in<float>(rules, contest, plan.kept_levels, execution)
               : solve_in<std::uint16_t>(rules, contest, plan.kept_levels, execution);
}

}  // namespace borough::battle
