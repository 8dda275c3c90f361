#include "engine/games/borough/analysis/battles.h"

#include <algorithm>
#include <cmath>

#include "engine/games/borough/analysis/lead.h"
#include "engine/games/borough/analysis/rows.h"
#include "engine/games/borough/bots/armies.h"

namespace borough::battle {
namespace {

// For one strip: fighting an army in one borough, and adding one opening to a sum.
constexpr double kFightSeconds = 2.2e-9;
constexpr double kSumSeconds = 2.6e-9;
/// Each thread has a table of its own, and memory is counted for this many.
constexpr int kMostThreads = 8;

/// Bases that go with the same openings at the same chances.
struct Group {
    std::vector<int> bases;
    std::vector<Army> openings;
    std::vector<float> chances;
};

/// The secrets, with the soldiers that all of them share taken out.
struct Doubt {
    Army certain{};
    int soldiers = 0;
    std::vector<Group> groups;
};

Doubt doubt_of(const Secrets& secrets) {
    Doubt doubt{.certain = secrets.cases[0].soldiers, .groups = {}};
    for (const Secret& secret : secrets.cases) {
        for (int borough = 0; borough < kMaxBoroughs; ++borough)
            doubt.certain[borough] = std::min(doubt.certain[borough], secret.soldiers[borough]);
    }
    doubt.soldiers = soldiers_in(secrets.cases[0].soldiers - doubt.certain);
    for (auto secret = secrets.cases.begin(); secret != secrets.cases.end();) {
        Group group{{secret->base}, {}, {}};
        for (; secret != secrets.cases.end() && secret->base == group.bases[0]; ++secret) {
            group.openings.push_back(secret->soldiers - doubt.certain);
            group.chances.push_back(static_cast<float>(secret->chance));
        }
        Group* last = doubt.groups.empty() ? nullptr : &doubt.groups.back();
        if (last != nullptr && last->openings == group.openings && last->chances == group.chances) {
            last->bases.push_back(group.bases[0]);
        } else {
            doubt.groups.push_back(std::move(group));
        }
    }
    return doubt;
}

/// The battles of one depth, a strip of the seat's spreads at a time. Threads share it.
class LayerWork {
public:
    LayerWork(const Rules& rules, const Subgame& subgame, const Doubt& doubt, int depth)
        : rules_(rules),
          subgame_(subgame),
          doubt_(doubt),
          armies_depth_(depth + doubt.soldiers),
          ranks_(rules.count, armies_depth_),
          mine_(all_spreads(rules.count, subgame.battle_depth(depth))) {
        const std::vector<Army> theirs = all_spreads(rules.count, depth);
        rows_ = theirs.size();
        for (const Group& group : doubt.groups) {
            std::vector<float>& shares = shares_.emplace_back(group.chances);
            for (float& share : shares) share *= static_cast<float>(subgame.battle_weight(depth));
            std::vector<std::uint32_t>& armies = armies_.emplace_back();
            armies.reserve(theirs.size() * group.openings.size());
            for (const Army& added : theirs) {
                for (const Army& opening : group.openings)
                    armies.push_back(static_cast<std::uint32_t>(ranks_.of(added + opening)));
            }
        }
    }

    std::size_t rows() const { return rows_; }
    std::size_t strips() const { return (mine_.size() + kStripWidth - 1) / kStripWidth; }

    void average(std::size_t strip, std::vector<Strip<float>>& table, float* odds,
                 std::size_t stride) const {
        table.resize(ranks_.count(armies_depth_));
        for (std::size_t at = 0; at < doubt_.groups.size(); ++at) {
            const Group& group = doubt_.groups[at];
            fight(strip, group.bases, table);
            const std::size_t each = group.openings.size();
            for (std::size_t row = 0; row < rows_; ++row) {
                add_weighted(table.data(), std::span(armies_[at]).subspan(row * each, each),
                             shares_[at].data(), odds + row * stride + strip * kStripWidth);
            }
        }
    }

private:
    /// The lead by the other seat's soldiers there, or how it changes if that is its base.
    std::vector<Strip<std::int32_t>> leads(std::size_t strip, int borough, bool as_change) const {
        std::vector<Strip<std::int32_t>> strips(armies_depth_ + 1);
        for (int added = 0; added <= armies_depth_; ++added) {
            const int theirs = subgame_.theirs[borough] + doubt_.certain[borough] + added;
            for (std::size_t column = 0; column < kStripWidth; ++column) {
                const Army& spread =
                    mine_[std::min(strip * kStripWidth + column, mine_.size() - 1)];
                const auto with_base = [&](int base) {
                    return lead(rules_, subgame_.seat, borough,
                                subgame_.mine[borough] + spread[borough], theirs, subgame_.base,
                                base);
                };
                const int plain = with_base(kNoBorough);
                strips[added][column] = as_change ? with_base(borough) - plain : plain;
            }
        }
        return strips;
    }

    void fight(std::size_t strip, const std::vector<int>& bases,
               std::vector<Strip<float>>& table) const {
        const int boroughs = rules_.count;
        // A strip for each borough, then one for what each base changes in its borough.
        std::vector<std::vector<Strip<std::int32_t>>> parts;
        std::vector<int> places;
        for (int borough = 0; borough < boroughs; ++borough) {
            parts.push_back(leads(strip, borough, false));
            places.push_back(borough);
        }
        for (const int base : bases) {
            parts.push_back(base == kNoBorough ? std::vector<Strip<std::int32_t>>(armies_depth_ + 1)
                                               : leads(strip, base, true));
            places.push_back(std::max(base, 0));
        }
        std::vector<const Strip<std::int32_t>*> chosen(parts.size());
        const int losing = rules_.scores->losing_lead(subgame_.seat);
        Army army = first_spread(boroughs, armies_depth_);
        for (Strip<float>& result : table) {
            for (std::size_t at = 0; at < parts.size(); ++at)
                chosen[at] = &parts[at][army[places[at]]];
            count_wins(std::span(chosen).first(boroughs), std::span(chosen).subspan(boroughs),
                       losing, result);
            if (subgame_.counts_draws) {
                Strip<float> unbeaten;
                count_wins(std::span(chosen).first(boroughs), std::span(chosen).subspan(boroughs),
                           losing - 1, unbeaten);
                for (std::size_t column = 0; column < kStripWidth; ++column)
                    result[column] = (result[column] + unbeaten[column]) / 2;
            }
            next_spread(army, boroughs);
        }
    }

    const Rules& rules_;
    const Subgame& subgame_;
    const Doubt& doubt_;
    int armies_depth_;
    Ranks ranks_;
    std::vector<Army> mine_;
    std::size_t rows_ = 0;
    /// For each group: the rank of the whole army, by the spread added and then by the opening.
    std::vector<std::vector<std::uint32_t>> armies_;
    /// For each group: each opening's chance, times the weight of this depth's turn count.
    std::vector<std::vector<float>> shares_;
};

}  // namespace

JobSize AveragedBattles::size(const Rules& rules, const Subgame& subgame) {
    const Doubt doubt = doubt_of(*subgame.secrets);
    JobSize size;
    double scratch = 0;
    for (int depth = 1; depth <= subgame.last_depth(); ++depth) {
        if (!subgame.battle_may_come(depth)) continue;
        const double rows = count_spreads(rules.count, depth);
        const double armies = count_spreads(rules.count, depth + doubt.soldiers);
        const double strips =
            std::ceil(count_spreads(rules.count, subgame.battle_depth(depth)) / kStripWidth);
        double sums = 0;
        for (const Group& group : doubt.groups) {
            sums += rows * static_cast<double>(group.openings.size());
            size.seconds += strips * armies * kFightSeconds * (subgame.counts_draws ? 2 : 1) *
                            static_cast<double>(rules.count + group.bases.size());
        }
        size.seconds += (strips + 2) * sums * kSumSeconds;
        size.bytes += rows * strips * sizeof(Strip<float>);
        scratch = sums * sizeof(std::uint32_t) +
                  std::min<double>(strips, kMostThreads) * armies * sizeof(Strip<float>);
    }
    size.bytes += scratch;
    return size;
}

AveragedBattles::AveragedBattles(const Rules& rules, const Subgame& subgame,
                                 const Execution& execution)
    : depths_(subgame.last_depth() + 1) {
    const Doubt doubt = doubt_of(*subgame.secrets);
    const auto battles_at = [&](int depth) {
        return subgame.battle_may_come(depth)
                   ? count_spreads(rules.count, depth) *
                         count_spreads(rules.count, subgame.battle_depth(depth))
                   : 0;
    };
    double total = 0;
    for (int depth = 1; depth <= subgame.last_depth(); ++depth) total += battles_at(depth);
    double done = 0;
    for (int depth = 1; depth <= subgame.last_depth(); done += battles_at(depth++)) {
        if (!subgame.battle_may_come(depth)) continue;
        const Execution limited{
            std::min(thread_count(execution), kMostThreads), execution.stop,
            [&](std::uint64_t strips, std::uint64_t all) {
                const double part = static_cast<double>(strips) / static_cast<double>(all);
                report_share(execution, (done + part * battles_at(depth)) / total);
            }};
        const LayerWork work(rules, subgame, doubt, depth);
        Layer& made = depths_[depth];
        made.stride = work.strips() * kStripWidth;
        made.odds.resize(work.rows() * made.stride + kRowPadding);
        for_each_chunk(0, work.strips(), limited, [&](const std::stop_token&) {
            return
                [&, table = std::vector<Strip<float>>()](std::uint64_t first, int count) mutable {
                    for (std::uint64_t strip = first; strip < first + count; ++strip)
                        work.average(strip, table, made.odds.data(), made.stride);
                    return true;
                };
        });
    }
}

}  // namespace borough::battle
