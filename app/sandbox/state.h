#pragma once

#include "app/session/session.h"

namespace borough::ui {

/// Every field of the shown position, with what the last step changed, to read and to edit.
void draw_state(Session& session);

}  // namespace borough::ui
