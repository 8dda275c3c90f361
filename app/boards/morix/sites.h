#pragma once

#include "app/boards/morix/parts.h"

namespace borough::ui::morix_board {

/// The five work sites with their crews. One click picks a colonist up, and the next puts them
/// down.
class Sites {
public:
    void draw(const Context& context, const Box& row);
    bool holding() const { return held_ != kNone; }

private:
    void press(const Context& context, int job);
    void read_mouse(const Context& context, const Box& row, int job);
    void paint_crew(const Context& context, const Box& yard, int job) const;
    void paint_plate(const Context& context, Box plate, int job) const;

    /// The job of the colonist who has been picked up.
    int held_ = kNone;
};

}  // namespace borough::ui::morix_board
