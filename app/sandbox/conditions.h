#pragma once

#include <string>

#include "app/session/session.h"

namespace borough::ui {

/// A field for a condition, and a list of the ready-made ones. Returns true on Enter or a pick.
bool edit_condition(const std::string& label, const AnyGame& game, std::string& text, float width);

/// What is wrong with a condition. Empty if it is sound or blank.
std::string condition_fault(const AnyGame& game, const std::string& text);

/// The condition on which Run stops.
void draw_breakpoint(Session& session);

}  // namespace borough::ui
