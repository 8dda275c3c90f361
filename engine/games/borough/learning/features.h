#pragma once

#include <vector>

#include "engine/games/borough/learning/network.h"
#include "engine/games/borough/scoring.h"

namespace borough::battle {

/// Turns a view into the network's inputs. All that it knows of scoring is read from the score
/// table, so one network can play any formula. The rules must outlive it.
class Features {
public:
    explicit Features(const Rules& rules);

    /// For the critic, `counter` is 1 if the seat is a counter to the other, and -1 in reverse.
    void describe(const View& view, Activations& into, int position, float counter = 0) const;

private:
    /// A borough's lead in units of a usual one, by `mine * side_ + theirs`.
    const float* sheet(Seat seat, int borough, Place place) const {
        return &leads_[starts_[seat][borough][static_cast<int>(place)]];
    }
    struct Armies;
    Armies armies_in(const View& view) const;
    /// Returns its expected lead.
    float describe_borough(const View& view, const Armies& armies, int borough, float away,
                           float* out) const;
    void describe_game(const View& view, float lead, float* out) const;

    const Rules& rules_;
    int side_;
    /// One over the soldiers that a borough usually ends with.
    float per_army_;
    std::vector<float> leads_;
    std::array<std::array<std::array<int, kPlaces.size()>, kMaxBoroughs>, 2> starts_{};
    std::array<float, kMaxBoroughs> weights_{};
};

}  // namespace borough::battle
