#pragma once

#include <optional>

#include "app/boards/board.h"

namespace borough::ui::borough_board {

/// The clock of the final battle: a call to arms, the boroughs one by one, then the verdict.
class Finale {
public:
    /// Call each frame. A battle that is over when first seen is not played again.
    void follow(bool over, int boroughs, Scene& scene);

    /// How many boroughs are revealed, and when each is.
    int revealed() const { return revealed_; }
    double time_of(int borough) const { return *began_ + kCall + step_ * borough; }
    /// The borough that this very frame reveals.
    std::optional<int> just_revealed() const { return just_revealed_; }
    bool done() const { return done_; }
    void skip() { skipping_ = true; }

    /// The call to arms, across the board, while it lasts.
    void paint_call(const Box& board, Scene& scene) const;

private:
    static constexpr double kCall = 1.5;

    bool seen_going_ = false;
    bool skipping_ = false;
    bool done_ = false;
    std::optional<double> began_;
    std::optional<int> just_revealed_;
    double step_ = 1;
    int revealed_ = 0;
};

}  // namespace borough::ui::borough_board
