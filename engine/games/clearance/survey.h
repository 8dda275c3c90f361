#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/games/clearance/rules.h"

namespace borough::clearance {

/// The positions that play can reach from one, and the chance of winning from each. The check for
/// flaws and the bot both read it. Only `worth` heeds the limit on coming back to a page, and only
/// for the next step.
///
/// Its size is bounded by a pool, and a quota for each page once the pool has gone. A position that
/// finds no room is stood in for by the most alike on its page. So all that it holds can truly be
/// reached, and its cost grows no faster than the story.
class Survey {
public:
    static constexpr int kPool = 120'000;
    static constexpr int kQuota = 24;
    /// The worth of a sure win. An ending's points and a shorter way only break near ties.
    static constexpr std::int64_t kCertain = 1'000'000'000;

    /// The rules must outlive it.
    Survey(const Rules& rules, int page, const Holdings& holdings, int pool = kPool);

    /// Whether every position found room.
    bool complete() const { return complete_; }
    int positions() const { return static_cast<int>(spots_.size()); }
    bool reached(int page) const { return reached_[page]; }
    bool ever_offered(int choice) const { return offered_[choice]; }
    /// What someone holds who gets to that page and is offered no choice.
    std::optional<Holdings> stuck_at(int page) const;

    /// Whether `worth` can speak for the choices of that position.
    bool covers(int page, const Holdings& holdings) const;
    /// Of taking an offered choice, and playing best from then on.
    std::int64_t worth(const Choice& choice, const Holdings& holdings, const Seen& seen,
                       int returns_left) const;

private:
    using Flags = decltype(Holdings::flags);
    /// A position, without the flags that nothing can ask about any more.
    struct Spot {
        int page = 0;
        int credits = 0;
        int clones = 0;
        Flags flags{};

        bool operator==(const Spot&) const = default;
        Holdings holdings() const;
    };
    /// A link out of a spot. The last of each choice has the choice's total weight.
    struct Edge {
        int to = kNone;
        int weight = 0;
        int total = 0;
    };

    void find_live_flags();
    Spot spot_of(int page, const Holdings& holdings) const;
    std::size_t slot_of(const Spot& spot) const;
    int most_alike(const Spot& spot) const;
    int admit(const Spot& spot);
    void expand(int index);
    std::vector<int> deepest_first() const;
    bool improve(int index);
    void solve();

    const Rules& rules_;
    const Story& story_;
    int pool_;
    /// By page: the flags that can still matter, the first spots, and a spot with no way on.
    std::vector<Flags> live_;
    std::vector<std::vector<int>> samples_;
    std::vector<int> stuck_;
    std::vector<bool> reached_;
    std::vector<bool> offered_;

    std::vector<Spot> spots_;
    /// An open hash table of the spots' numbers.
    std::vector<int> slots_;
    std::vector<Edge> edges_;
    /// By spot, with one more at the end.
    std::vector<int> first_edge_;
    std::vector<std::int64_t> values_;
    bool complete_ = true;
};

}  // namespace borough::clearance
