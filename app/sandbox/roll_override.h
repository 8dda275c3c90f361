#pragma once

#include "app/session/session.h"

namespace borough::ui {

/// The toolbar's control for the latest rolls, in a game with no hidden turn count.
class RollOverride {
public:
    static constexpr float kWidth = 350;

    void draw(Session& session);

private:
    /// The place, among the latest rolls, of the one on show.
    std::size_t place_ = 0;
};

}  // namespace borough::ui
