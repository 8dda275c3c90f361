#pragma once

#include "app/session.h"

namespace borough::ui {

/// The presets, the content and every parameter.
void draw_rules(Session& session);

}  // namespace borough::ui
