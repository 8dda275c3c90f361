#include "engine/games/borough/score_table.h"

#include <fmt/format.h>

#include <bit>
#include <climits>

#include "engine/core/error.h"

namespace borough::battle {
namespace {

/// Bots weigh a few more soldiers than a game can have.
constexpr int kSpareSoldiers = 4;
constexpr int kLeastSide = 36;
/// In operations: about a second.
constexpr double kMostWork = 1e9;
constexpr double kMostTotals = 8e6;
/// The runs in which totals are worked out, to stay in the cache.
constexpr int kTotalsAtOnce = 512;

/// The least and the most of some numbers. With none, the least is the greater.
struct Bounds {
    std::int64_t least = INT_MAX;
    std::int64_t most = INT_MIN;

    bool empty() const { return least > most; }
    void take(Bounds other) {
        if (other.empty()) return;
        least = std::min(least, other.least);
        most = std::max(most, other.most);
    }
    Bounds operator+(Bounds other) const {
        return empty() || other.empty() ? Bounds{} : Bounds{least + other.least, most + other.most};
    }
};

int multiplier_at(const Parameters& rules, Place place) {
    if (place == Place::Plain) return 1;
    return place == Place::Home ? rules.base_multiplier : rules.capture_multiplier;
}

/// Scores a case and those after it with more points. Returns the first that has no score.
std::optional<Formula::Case> score_totals(const Formula& total, Formula::Case run,
                                          std::span<std::int32_t> scores) {
    std::optional<Formula::Case> first_faulty;
    for (std::size_t done = 0; done < scores.size(); done += kTotalsAtOnce) {
        const int faulty = total.score_run(
            run, Formula::kPoints,
            scores.subspan(done, std::min<std::size_t>(kTotalsAtOnce, scores.size() - done)));
        if (faulty >= 0 && !first_faulty) first_faulty.emplace(run)[Formula::kPoints] += faulty;
        run[Formula::kPoints] += kTotalsAtOnce;
    }
    return first_faulty;
}

}  // namespace

int longest_row(Holdings holdings) {
    int row = 0;
    for (; holdings != 0; holdings &= holdings << 1U) ++row;
    return row;
}

ScoreTable::ScoreTable(const Parameters& rules, Reach reach)
    : rules_(rules),
      boroughs_(static_cast<int>(rules.boroughs.size())),
      reach_(reach),
      side_(std::max(kLeastSide, std::ranges::max(reach) + 1 + kSpareSoldiers)),
      formula_(Formula::Kind::Borough, rules.formula.empty() ? raw_formula(rules) : rules.formula,
               rules),
      has_bases_(rules.formula.empty()
                     ? rules.base_multiplier > 1 || rules.capture_multiplier > 1
                     : formula_.names(Formula::kHome) || formula_.names(Formula::kAway)),
      uses_weights_(rules.formula.empty() || formula_.names(Formula::kWeight)) {
    if (!rules.total.empty()) total_.emplace(Formula::Kind::Total, rules.total, rules);
    const bool by_seat = formula_.names(Formula::kSeat);
    for (const Seat seat : {kFirst, kSecond}) {
        for (int borough = 0; borough < boroughs_; ++borough) {
            for (const Place place : kPlaces) {
                Entry& made = entries_[seat][borough][static_cast<int>(place)];
                const auto weight = static_cast<int>(rules.weights[borough]);
                if (rules.formula.empty()) made.factor = weight * multiplier_at(rules, place);
                // Names that the formula lacks are left at 0, so that entries share sheets.
                const auto fix = [&](Formula::Name name, int value) {
                    made.fixed[name] = formula_.names(name) ? value : 0;
                };
                fix(Formula::kSeat, seat);
                fix(Formula::kHome, place == Place::Home ? 1 : 0);
                fix(Formula::kAway, place == Place::Away ? 1 : 0);
                fix(Formula::kWeight, weight);
                made.cells = sheet_for(
                    made.fixed, by_seat && seat == kSecond ? Reach{reach[1], reach[0]} : reach);
            }
        }
    }
    if (has_total()) table_totals();
    measure();
}

const std::int32_t* ScoreTable::sheet_for(const Formula::Case& fixed, Reach reach) {
    for (const auto& [known, cells] : sheets_) {
        if (known == fixed) return cells.data();
    }
    if (static_cast<double>((sheets_.size() + 1) * formula_.size()) * side_ * side_ > kMostWork) {
        throw InputError(
            fmt::format("formula: it is too long to work out for armies of up to {}; shorten it, "
                        "or use fewer different weights",
                        std::ranges::max(reach)));
    }
    // A sheet that both seats share must do for either's reach.
    const bool shared = !formula_.names(Formula::kSeat);
    std::vector<std::int32_t> cells(static_cast<std::size_t>(side_) * side_);
    for (Formula::Case run = fixed; run[Formula::kMine] < side_; ++run[Formula::kMine]) {
        const int mine = run[Formula::kMine];
        const int faulty = formula_.score_run(run, Formula::kTheirs,
                                              std::span(cells).subspan(mine * side_, side_));
        const bool can_occur = (mine <= reach[0] && faulty <= reach[1]) ||
                               (shared && mine <= reach[1] && faulty <= reach[0]);
        if (faulty < 0 || !can_occur) continue;
        run[Formula::kTheirs] = faulty;
        formula_.refuse(run);
    }
    return sheets_.emplace_back(fixed, std::move(cells)).second.data();
}

int ScoreTable::work_out(const Entry& entry, int mine, int theirs) const {
    Formula::Case armies = entry.fixed;
    armies[Formula::kMine] = mine;
    armies[Formula::kTheirs] = theirs;
    std::int32_t points = 0;
    formula_.score_run(armies, Formula::kTheirs, std::span(&points, 1));
    return points;
}

std::vector<std::pair<int, int>> ScoreTable::sums_by_held(Seat seat) const {
    std::vector<Bounds> sums{{0, 0}};
    for (int borough = 0; borough < boroughs_; ++borough) {
        // By whether the seat holds it.
        std::array<Bounds, 2> here;
        for (const Place place : std::span(kPlaces).first(has_bases_ ? kPlaces.size() : 1)) {
            for (int mine = 0; mine <= reach_[seat]; ++mine) {
                for (int theirs = 0; theirs <= reach_[1 - seat]; ++theirs) {
                    const int scored = points(seat, borough, place, mine, theirs);
                    here[mine > theirs ? 1 : 0].take({scored, scored});
                }
            }
        }
        std::vector<Bounds> next(sums.size() + 1);
        for (std::size_t held = 0; held < sums.size(); ++held) {
            next[held].take(sums[held] + here[0]);
            next[held + 1].take(sums[held] + here[1]);
        }
        sums = std::move(next);
    }
    std::vector<std::pair<int, int>> ranges;
    for (const Bounds& sum : sums) ranges.emplace_back(sum.least, sum.most);
    // Each borough held takes a soldier.
    ranges.resize(std::min(boroughs_, reach_[seat]) + 1);
    return ranges;
}

void ScoreTable::table_totals() {
    const std::array sums{sums_by_held(kFirst), sums_by_held(kSecond)};
    Bounds all;
    for (const auto& ranges : sums) {
        for (const auto& [least, most] : ranges) all.take({least, most});
    }
    const std::int64_t width = all.most - all.least + 1;
    const auto values = [&](Formula::Name name, int count) {
        return total_->names(name) ? count : 1;
    };
    const int rows = values(Formula::kRow, boroughs_ + 1);
    const int helds = values(Formula::kHeld, boroughs_ + 1);
    const int seats = values(Formula::kSeat, 2);
    const auto cells = static_cast<double>(width * rows * helds * seats);
    if (cells > kMostTotals || cells * static_cast<double>(total_->size()) > kMostWork) {
        throw InputError(
            fmt::format("total: the boroughs' points can sum to anything from {} to {}, which is "
                        "too wide a range to work it out for; make them smaller",
                        all.least, all.most));
    }
    const auto stride = [&](int count, std::int64_t size) {
        return count > 1 ? static_cast<int>(size) : 0;
    };
    totals_ = {std::vector<std::int32_t>(static_cast<std::size_t>(cells)),
               static_cast<int>(all.least),
               static_cast<int>(all.most),
               stride(seats, width * rows * helds),
               stride(helds, width * rows),
               stride(rows, width)};
    bool has_faults = false;
    for (int line = 0; line < seats * helds * rows; ++line) {
        const Formula::Case first{line / (helds * rows), totals_.least, line / rows % helds,
                                  line % rows};
        has_faults =
            score_totals(*total_, first, std::span(totals_.cells).subspan(line * width, width)) ||
            has_faults;
    }
    for (Seat seat = 0; has_faults && seat < 2; ++seat) check_totals(seat, sums[seat]);
}

void ScoreTable::check_totals(Seat seat, const std::vector<std::pair<int, int>>& sums) const {
    std::vector<std::int32_t> unused;
    for (int held = 0; held < std::ssize(sums); ++held) {
        const auto [least, most] = sums[held];
        unused.resize(most - least + 1);
        // The boroughs that are not held part the others into at most this many rows.
        const int parts = boroughs_ - held + 1;
        const int shortest = total_->names(Formula::kRow) ? (held + parts - 1) / parts : held;
        for (int row = shortest; row <= held; ++row) {
            if (const auto faulty = score_totals(*total_, {seat, least, held, row}, unused))
                total_->refuse(*faulty);
        }
    }
}

int ScoreTable::written_total(Seat seat, int points, Holdings holdings) const {
    const int held = std::popcount(holdings);
    const int row = totals_.row_stride > 0 ? longest_row(holdings) : 0;
    if (points >= totals_.least && points <= totals_.most) {
        return totals_.cells[seat * totals_.seat_stride + held * totals_.held_stride +
                             row * totals_.row_stride + points - totals_.least];
    }
    std::int32_t score = 0;
    total_->score_run({seat, points, held, row}, Formula::kPoints, std::span(&score, 1));
    return score;
}

void ScoreTable::measure() {
    const int usual = std::max(3, std::ranges::max(reach_) / boroughs_);
    int usual_sum = 0;
    for (int borough = 0; borough < boroughs_; ++borough) {
        int widest = 1;
        for (const int ahead : {1, 2})
            widest = std::max(
                widest, std::abs(margin(kFirst, borough, Place::Plain, usual + ahead, usual)));
        stakes_ += static_cast<float>(rules_.formula.empty() ? rules_.weights[borough] : widest);
        const int ahead = borough % 2 == 0 ? 2 : -2;
        usual_sum += points(kFirst, borough, Place::Plain, usual + ahead, usual);
    }
    if (!has_total()) return;
    // Central differences, around a game in which about half of the boroughs are held.
    const auto step = std::max(1, static_cast<int>(stakes_) / 2);
    const auto holding = [](int held) { return (Holdings{1} << held) - 1; };
    const auto score = [&](int more_points, int held) {
        return static_cast<float>(
            total(kFirst, std::clamp(usual_sum + more_points, totals_.least, totals_.most),
                  holding(held)));
    };
    const int half = (boroughs_ + 1) / 2;
    slope_ = {(score(step, half) - score(-step, half)) / static_cast<float>(2 * step),
              (score(0, half + 1) - score(0, half - 1)) / 2};
    stakes_ = std::max(1.0F, std::abs(slope_.point) * stakes_ +
                                 std::abs(slope_.borough) * static_cast<float>(boroughs_));
}

std::shared_ptr<const ScoreTable> ScoreTable::widened(Reach reach) const {
    const std::scoped_lock lock(mutex_);
    if (!wider_ || !wider_->covers(reach)) wider_ = std::make_shared<ScoreTable>(rules_, reach);
    return wider_;
}

}  // namespace borough::battle
