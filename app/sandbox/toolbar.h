#pragma once

#include "app/sandbox/roll_override.h"
#include "app/session/session.h"

namespace borough::ui {

/// Stepping, the seed and the override. Its groups wrap in a narrow window.
class Toolbar {
public:
    void draw(Session& session);

private:
    void draw_seed(Session& session);

    RollOverride roll_override_;
    bool keep_position_ = false;
};

/// Space, the arrows and the other keys that move through a match.
void read_transport_keys(Session& session);

}  // namespace borough::ui
