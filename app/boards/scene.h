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

struct Difficulty;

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
    /// The player has finished no game under these rules.
    bool new_rules = false;
    /// Two people are looking, so only what both know may be shown.
    bool shared = false;
    /// A past position is being reviewed, and no move is taken.
    bool looking_back = false;
    /// What to call each seat: "You", "Computer" or its own name.
    Names names = {};
    /// Of the seat to move, if they are known.
    const Evaluation* values = nullptr;
    /// The moves to point out.
    std::span<const Move> hint = {};
    /// Others that are as good as a hint of one move, and what the hint is worth, as a sentence.
    std::span<const Move> as_good = {};
    std::string hint_worth = {};
    /// In a review, the move that was made.
    Move made = kNoMove;
    /// The opponent, if it is on the ladder.
    const Difficulty* rival = nullptr;
    /// The IDs of the story's endings that the player has found.
    std::span<const std::string> found = {};

    /// Something is moving, so another frame is needed.
    bool lively = false;
    /// The game is over, but the board is still telling how.
    bool telling = false;
    /// The board has put the hint into words of its own.
    bool tells_hint = false;
    /// When it changes, a click may have been meant for what was there before. It starts as the
    /// number of the turn.
    int page = 0;
    /// After a game: what to try in the next.
    std::string next_step = {};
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
