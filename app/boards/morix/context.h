#pragma once

#include "app/boards/board.h"
#include "engine/games/morix/words.h"

namespace borough::ui::morix_board {

using namespace morix;

/// How far each motion has come, from 0 to 1.
struct Motion {
    float turn = 1;
    float card = 1;
    float speech = 1;
    float walk = 1;
    float rise = 1;
    /// The jobs between which a colonist walks.
    int from = 0;
    int to = 0;
    /// A bit for each building that is going up.
    std::uint64_t rising = 0;
    /// What the last turn made, by job.
    std::array<int, kGuard> made{};
};

struct Context : BoardContext<Morix> {
    const Content& content;
    const Colony& colony;
    /// What ending the turn would do.
    Harvest forecast;
    Motion motion;
    bool compact = false;

    std::string say(std::string_view text) const { return spoken(content, colony, text); }
    /// The first for a board with room, and the second for a small one.
    float size(float roomy, float small) const { return px(compact ? small : roomy); }
    Font font(Face face, float roomy, float small) const { return {face, compact ? small : roomy}; }
};

}  // namespace borough::ui::morix_board
