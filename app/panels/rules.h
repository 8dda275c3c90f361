#pragma once

#include <optional>

#include "app/ui/parameter_editor.h"
#include "engine/core/any_game.h"

namespace borough::ui {

/// The presets and every parameter. Picking a preset comes back as an edit with no key.
std::optional<ParameterEdit> draw_rules(const AnyGame& game);

}  // namespace borough::ui
