#pragma once

#include "app/session.h"

namespace borough::ui {

/// Why a bot made the move at the shown moment.
class ReasoningPanel {
public:
    void draw(Session& session);
};

}  // namespace borough::ui
