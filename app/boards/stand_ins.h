#pragma once

#include "engine/core/any_game.h"

namespace borough::ui {

/// Has every panel show a borough whose name the fonts lack by its number, which is also its key on
/// the keyboard. Call it before drawing that game.
void use_stand_ins_of(const AnyGame& game);

}  // namespace borough::ui
