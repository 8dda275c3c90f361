#pragma once

#include "app/boards/host.h"
#include "engine/games/borough/state.h"

namespace borough::ui::borough_board {

/// The contents of the popup that edits one borough's soldiers and bases in place.
void draw_editor(const BoardHost& host, const battle::Rules& rules, const battle::View& view,
                 int borough);

}  // namespace borough::ui::borough_board
