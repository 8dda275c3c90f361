#pragma once

#include <string>

#include "app/ui/paint.h"
#include "engine/core/analysis.h"
#include "engine/games/borough/state.h"

namespace borough::ui::borough_board {

/// One borough as a view knows it: second's army above, first's below, and the score between them.
struct Card {
    const battle::Rules& rules;
    const battle::View& view;
    int borough;
    /// The line at its foot.
    std::string hint = {};
    bool hovered = false;
    /// It is where a march starts.
    bool picked = false;
    /// The card is tinted by what `move` is worth among these.
    const Evaluation* values = nullptr;
    Move move = kNoMove;
};

/// Any box from about 70 by 100 unscaled pixels will do.
void paint_card(const Card& card, const Box& box);
/// Both armies and the score, in full sentences.
std::string card_story(const Card& card);

}  // namespace borough::ui::borough_board
