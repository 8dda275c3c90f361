#pragma once

#include "app/session/session.h"
#include "app/ui/paint.h"

namespace borough::ui {

/// Every seat's score after each turn of the line, as the viewer could work it out. A click goes
/// there. `key` is free room for its key.
void draw_score_graph(Session& session, const Box& key);

}  // namespace borough::ui
