#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "app/sound/cue.h"
#include "engine/core/analysis.h"

namespace borough::ui {

inline constexpr const char* kYou = "You";
/// When a motion began that is not to be seen.
inline constexpr double kLongAgo = -1000;

/// What a workspace tells a board for one frame, and what the board tells it back.
struct Scene {
    /// In seconds.
    double now = 0;
    /// The user wants reduced motion.
    bool still = false;
    /// In Play, and not in Sandbox.
    bool playing = false;
    /// The player is new, and wants a line of guidance.
    bool teaching = false;
    /// What to call each seat: "You", "Computer" or its own name.
    Names names = {};
    /// Of the seat to move, if they are known.
    const Evaluation* values = nullptr;
    /// The moves to point out.
    std::span<const Move> hint = {};

    /// Something is moving, so another frame is needed.
    bool lively = false;
    /// The game is over, but the board is still telling how.
    bool telling = false;
    std::vector<Cue> cues = {};

    bool hinted(Move move) const { return std::ranges::count(hint, move) > 0; }
    /// Whether that seat has the game's only person.
    bool is_you(Seat seat) const { return names[seat] == kYou; }
    /// "your" or "Orange's"
    std::string whose(Seat seat) const { return is_you(seat) ? "your" : names[seat] + "'s"; }
    /// "You win!" or "Orange wins"
    std::string victory_words(Seat winner) const {
        return is_you(winner) ? "You win!" : names[winner] + " wins";
    }

    /// How far a motion has come, from 0 to 1. It asks for frames until the motion has ended, and
    /// with reduced motion it jumps to the end as soon as it begins.
    float progress(double began, double seconds) {
        if (now >= began + (still ? 0 : seconds)) return 1;
        lively = true;
        return static_cast<float>(std::max(0.0, now - began) / seconds);
    }
};

}  // namespace borough::ui
