#pragma once

#include "app/boards/morix/desk.h"

namespace borough::ui::morix_board {

/// The five work sites with their crews. One click picks a colonist up, and the next puts them
/// down.
class Sites {
public:
    void draw(const Desk& desk, const Box& row);
    bool holding() const { return held_ != kNone; }

private:
    void press(const Desk& desk, int job);
    void read_mouse(const Desk& desk, const Box& row, int job);
    void paint_crew(const Desk& desk, const Box& yard, int job) const;
    void paint_plate(const Desk& desk, Box plate, int job) const;

    /// The job of the colonist who has been picked up.
    int held_ = kNone;
};

}  // namespace borough::ui::morix_board
