#pragma once

#include "engine/games/borough/rules.h"

namespace borough::ui {

/// Those very rules in words, with worked examples.
void draw_borough_rules(const battle::Rules& rules);

}  // namespace borough::ui
