#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <tuple>
#include <vector>

#include "engine/games/borough/formulas.h"

namespace borough::battle {

/// What a borough is to one side: no base, its own, or the other side's.
enum class Place : std::uint8_t { Plain, Home, Away };
inline constexpr std::array kPlaces{Place::Plain, Place::Home, Place::Away};

constexpr Place place_of(int borough, int own_base, int other_base) {
    return static_cast<Place>(borough == own_base ? 1
                                                  : 2 * static_cast<int>(borough == other_base));
}
/// The same borough to the other side.
constexpr Place opposite(Place place) {
    return place == Place::Plain ? place : place == Place::Home ? Place::Away : Place::Home;
}

/// One bit for each borough in which a side's army is larger.
using Holdings = std::uint32_t;
int longest_row(Holdings holdings);

/// The most soldiers that each seat can have in one borough.
using Reach = std::array<int, 2>;

/// Every scoring rule, compiled to lookup tables. It is the one owner of what armies score and of
/// who wins: the game, the bots, the kernel, the solver and all wording read it.
class ScoreTable {
public:
    /// One side's points in one borough: a sheet of cells, each to be multiplied by `factor`. The
    /// built-in rules share one sheet, and a written formula has a factor of 1.
    struct Entry {
        /// By `mine * side() + theirs`.
        const std::int32_t* cells = nullptr;
        int factor = 1;
        /// The names that the sheet was worked out for.
        Formula::Case fixed{};
    };
    /// A final score, by `((seat * helds + held) * rows + row) * sums + points - least`. A number
    /// that the total does not name has a stride of 0.
    struct Totals {
        std::vector<std::int32_t> cells;
        int least = 0;
        int most = 0;
        int seat_stride = 0;
        int held_stride = 0;
        int row_stride = 0;
    };
    /// What a point and a borough held add to a final score, on average.
    struct Slope {
        float point = 1;
        float borough = 0;
    };

    /// Throws an InputError if some armies within the reach have no score.
    ScoreTable(const Parameters& rules, Reach reach);

    /// The same rules for larger armies. Throws as the constructor does.
    std::shared_ptr<const ScoreTable> widened(Reach reach) const;
    bool covers(Reach reach) const { return reach[0] <= reach_[0] && reach[1] <= reach_[1]; }
    const Reach& reach() const { return reach_; }

    const Formula& formula() const { return formula_; }
    const std::optional<Formula>& total_formula() const { return total_; }
    bool has_total() const { return total_.has_value(); }
    bool has_bases() const { return has_bases_; }
    bool uses_weights() const { return uses_weights_; }

    int side() const { return side_; }
    const Entry& entry(Seat seat, int borough, Place place) const {
        return entries_[seat][borough][static_cast<int>(place)];
    }
    /// Equal for boroughs in which both sides score alike, so that a table made from one serves
    /// all.
    using Pairing = std::tuple<const std::int32_t*, int, const std::int32_t*, int>;
    Pairing pairing(Seat seat, int borough, Place place) const {
        const Entry& own = entry(seat, borough, place);
        const Entry& other = entry(1 - seat, borough, opposite(place));
        return {own.cells, own.factor, other.cells, other.factor};
    }
    /// Before the entry's factor. Armies past the sheet are worked out from the formula.
    int raw(const Entry& entry, int mine, int theirs) const {
        const bool tabled = std::max<unsigned>(mine, theirs) < static_cast<unsigned>(side_);
        return tabled ? entry.cells[mine * side_ + theirs] : work_out(entry, mine, theirs);
    }
    int points(Seat seat, int borough, Place place, int mine, int theirs) const {
        const Entry& found = entry(seat, borough, place);
        return found.factor * raw(found, mine, theirs);
    }
    /// The seat's points there less the other side's.
    int margin(Seat seat, int borough, Place place, int mine, int theirs) const {
        return points(seat, borough, place, mine, theirs) -
               points(1 - seat, borough, opposite(place), theirs, mine);
    }

    /// A side's final score, from the sum of its boroughs' points.
    int total(Seat seat, int points, Holdings holdings) const {
        return has_total() ? written_total(seat, points, holdings) : points;
    }
    const Totals& totals() const { return totals_; }
    Slope slope() const { return slope_; }

    /// Who wins is the sign of one number: the lead in points times this, plus the lead in boroughs
    /// times `borough_lead`. With no total, it is a sum over the boroughs.
    int point_lead() const { return boroughs_ + 1; }
    int borough_lead() const { return rules_.borough_tiebreak ? 1 : 0; }
    int lead(int points, int boroughs) const {
        return point_lead() * points + borough_lead() * boroughs;
    }
    /// Who wins at a lead of 0.
    Seat tie_winner() const {
        return rules_.tie_winner == TieWinner::Draw ? kNobody
                                                    : static_cast<Seat>(rules_.tie_winner);
    }
    /// The seat wins just when its lead is above this.
    int losing_lead(Seat seat) const { return tie_winner() == seat ? -1 : 0; }

    /// About what winning every borough narrowly is worth, which is the scale of a game's margins.
    float stakes() const { return stakes_; }

private:
    const std::int32_t* sheet_for(const Formula::Case& fixed, Reach reach);
    int work_out(const Entry& entry, int mine, int theirs) const;
    int written_total(Seat seat, int points, Holdings holdings) const;
    /// The least and the most that a seat's points can sum to, for each number of boroughs held.
    std::vector<std::pair<int, int>> sums_by_held(Seat seat) const;
    void table_totals();
    void check_totals(Seat seat, const std::vector<std::pair<int, int>>& sums) const;
    void measure();

    Parameters rules_;
    int boroughs_;
    Reach reach_;
    int side_;
    Formula formula_;
    std::optional<Formula> total_;
    bool has_bases_;
    bool uses_weights_;
    std::vector<std::pair<Formula::Case, std::vector<std::int32_t>>> sheets_;
    std::array<std::array<std::array<Entry, kPlaces.size()>, kMaxBoroughs>, 2> entries_{};
    Totals totals_;
    Slope slope_;
    float stakes_ = 0;

    mutable std::mutex mutex_;
    mutable std::shared_ptr<const ScoreTable> wider_;
};

}  // namespace borough::battle
