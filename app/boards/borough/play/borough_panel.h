#pragma once

#include <array>
#include <string>
#include <vector>

#include "app/boards/board.h"
#include "app/boards/borough/parts.h"

namespace borough::ui::borough_board {

/// Which soldiers are on the board, and since when, so that new ones can march in.
class Arrivals {
public:
    /// Notes an army's size. Returns whether it has grown since the last frame.
    bool note(Seat seat, int borough, int soldiers, double now);
    double time(Seat seat, int borough, int soldier) const {
        return times_[seat][borough][soldier];
    }
    /// The soldiers noted before this were there from the start.
    void begin() { begun_ = true; }

private:
    std::array<std::array<std::vector<double>, battle::kMaxBoroughs>, 2> times_;
    bool begun_ = false;
};

/// One borough on the Play board: the far army, the landscape, and the near army.
struct BoroughPanel {
    const battle::Rules& rules;
    int borough;
    /// The seat at the foot of the board.
    Seat near;
    std::array<Troops, 2> troops;
    /// The most figures in any army, so that every borough draws them at one size.
    int most_figures = 1;
    bool hovered = false;
    /// A word on the near side, such as "Hint", and whether it lights the whole panel.
    std::string note = {};
    bool lit = false;
    /// How the near seat stands here, and what one more soldier would do. Either may be empty.
    std::string lead = {};
    Colour lead_colour = kDim;
    std::string gain = {};
    /// The last move of the seat that is waiting, if it was here.
    Seat announcer = kNobody;
    std::string announcement = {};
    double announced_at = 0;
    /// From the battle on: who holds it, its points and their sum.
    bool decided = false;
    PointsShown outcome = {};
    std::string sum = {};
    double decided_at = 0;
};

void paint_borough(const BoroughPanel& panel, const Box& box, const Arrivals& arrivals,
                   Scene& scene);

}  // namespace borough::ui::borough_board
