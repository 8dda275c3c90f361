#pragma once

#include <algorithm>

#include "app/boards/board.h"
#include "engine/games/clearance/game.h"

namespace borough::ui::clearance_board {

using namespace borough::clearance;

inline constexpr Colour kPaper = rgb(0xEFE6D0);
inline constexpr Colour kInk = rgb(0x26221F);
inline constexpr Colour kFaintInk = rgb(0x6B6152);
inline constexpr Colour kRedInk = rgb(0xB02E2A);
inline constexpr Colour kGreenInk = rgb(0x24703F);
inline constexpr Colour kGold = rgb(0xF0C04A);

struct Context : BoardContext<Clearance> {
    const Story& story;
    /// When this page was turned to, in seconds.
    double arrived_at = 0;

    const Page& page() const { return story.pages[view.page]; }
    /// Null at the start, and after a jump.
    const Link* arrival() const {
        return view.arrived_by == kNone ? nullptr : &story.links[view.arrived_by];
    }
    bool may_choose(int choice) const { return may(make_move(Verb::Choose, choice)); }
    void choose(int choice) const { play_if_allowed(make_move(Verb::Choose, choice)); }
    bool hinted(int choice) const { return scene.hinted(make_move(Verb::Choose, choice)); }
    /// How far a motion has come that starts that long after the page was turned.
    float since(double delay, double seconds) const {
        return scene.progress(arrived_at + (scene.still ? 0 : delay), seconds);
    }
};

}  // namespace borough::ui::clearance_board
