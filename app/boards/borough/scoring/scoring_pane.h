#pragma once

#include <memory>

#include "app/boards/board.h"

namespace borough::ui::borough_board {

/// The formula, the total, their knobs and the heat map.
std::unique_ptr<RulesPane> make_scoring_pane();

}  // namespace borough::ui::borough_board
