#pragma once

#include <span>
#include <vector>

#include "engine/games/borough/analysis/secrets.h"
#include "engine/games/borough/hidden.h"

namespace borough::battle {

/// A quick, good and imperfect player for sampled games.
///
/// It tables the mean and the variance of each borough's lead at the battle, as if all later
/// soldiers fell at random. Then it makes the move that most raises the total mean over the total
/// spread.
class PlayoutPolicy {
public:
    /// What it knows when it is made, and never more than that of the secrets.
    struct Knowledge {
        Army mine{};
        Army theirs{};
        /// How far each army can grow in a borough, and shrink by marches.
        int own_room = 0;
        int their_room = 0;
        int marched = 0;
        /// kNoBorough if it has yet to pick one.
        int base = kNoBorough;
        int turn = 0;
        TurnsPossible turns{};
        std::span<const Secret> secrets;
        Seat seat = kFirst;
    };

    PlayoutPolicy(const Rules& rules, const Knowledge& knowledge);

    /// A reinforcement or a march for the turn after `turn`. `theirs` leaves the secrets out.
    Move choose(const Army& mine, const Army& theirs, int base, int turn, int marches_left) const;
    /// The best opening that it can find, with those soldiers and `more`.
    Army choose_opening(const Army& placed, int more, const Army& theirs) const;
    int choose_base(const Army& mine, const Army& theirs, int taken) const;

private:
    struct Moments {
        float mean = 0;
        float square = 0;

        float variance() const { return square - mean * mean; }
    };
    /// By the turns left, the seat's soldiers and the other's, each from its lowest.
    using Sheet = std::vector<Moments>;
    class Scale;

    /// In points. Under a total it is what the borough adds to the final score, on average.
    float lead_in(int borough, int mine, int theirs, int base, int their_base) const;
    Sheet battle_now(int borough, int base, std::span<const Secret> secrets) const;
    void look_ahead(Sheet& sheet) const;
    /// The total mean over the total spread, before any turn is played.
    float prospects(const Army& mine, const Army& theirs, int base) const;
    const Moments& at(int borough, bool is_base, int depth, int mine, int theirs) const;

    const Rules& rules_;
    Seat seat_;
    Army own_lowest_;
    Army their_lowest_;
    TurnsPossible turns_;
    int width_;
    int height_;
    int depths_;
    /// Two a borough: as it is, and as the seat's base. One that cannot be needed is empty.
    std::vector<Sheet> sheets_;
};

}  // namespace borough::battle
