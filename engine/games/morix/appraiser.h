#pragma once

#include <cstdint>

#include "engine/games/morix/game.h"

namespace borough::morix {

/// A rough value in credits. It is whole, so that every compiler makes the same decisions.
using Worth = std::int64_t;

/// Values colonies near one position. It knows the rules' own counters, and learns what any other
/// is worth from the endings that ask for it.
class Appraiser {
public:
    Appraiser(const Morix& game, const Colony& now);

    /// What those effects would add to the colony's worth.
    Worth gain(const Effects& effects) const;
    /// The same for a choice, on average.
    Worth gain(const Choice& choice) const;
    /// The winning ending that is nearest, or null.
    const Ending* goal() const;
    /// The turns for which it expects an investment to pay.
    int horizon() const { return horizon_; }

private:
    Worth worth(const Colony& colony) const;
    Worth worth_after(Colony colony, const Effects& effects) const;
    Worth earnings(const Colony& colony) const;
    Worth prospects(const Colony& colony) const;
    Worth danger(const Colony& colony, const Ending& ending) const;

    const Morix& game_;
    const Colony& now_;
    int horizon_ = 0;
    Worth worth_now_ = 0;
};

}  // namespace borough::morix
