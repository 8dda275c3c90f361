#pragma once

#include "app/session.h"

namespace borough::ui {

/// Every seat's score after each turn of the line, as the viewer could work it out. A click goes there.
void draw_score_graph(Session& session);

}  // namespace borough::ui
