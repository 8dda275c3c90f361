#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "app/session.h"
#include "app/sound/cue.h"
#include "app/ui/paint.h"
#include "engine/core/analysis.h"
#include "engine/core/player.h"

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

/// Keys and gestures, each with what it does.
using KeyHelp = std::vector<std::pair<std::string, std::string>>;

/// What only one game shows. A board draws from the viewer's view alone, so it cannot leak a
/// secret. Play makes a new one whenever the screen changes hands.
class Board {
public:
    virtual ~Board() = default;

    /// Fills the current window with the shown position, and takes a person's moves.
    virtual void draw(Session& session, Scene& scene) = 0;
    /// The rules in force, in words, for the help page.
    virtual void draw_rules(const AnyGame& game) const = 0;
    virtual KeyHelp keys() const = 0;
};

/// A game's own editor for some of its rules. It opens in place of the list of rules.
class RulesPane {
public:
    virtual ~RulesPane() = default;

    virtual std::string title() const = 0;
    /// The label of the button that opens it.
    virtual std::string invitation(const AnyGame& game) const = 0;
    virtual void draw_beside_title(Session& session) = 0;
    virtual void draw(Session& session) = 0;
    /// Called while it is not on show.
    virtual void pause() = 0;
};

/// What the viewer knows of the position on show.
template <Game G>
G::View shown_view(const G& game, const Session& session) {
    return game.view(StateRef(session.shown_state()).as<G>(), session.viewer());
}

/// Why the user may not make a move, given the game's refusal of it or null. Empty if they may.
std::string why_not_now(const Session& session, const char* refusal);

template <class Kind>
std::unique_ptr<Board> make_board() {
    return std::make_unique<Kind>();
}

/// A difficulty of Play.
struct Level {
    std::string name;
    /// The bot in every seat that has no person. It must be a fair one.
    std::string player;
    std::string help;
};

struct BoardKind {
    std::string game;
    std::unique_ptr<Board> (*make)();
    /// Who plays when the dashboard first opens with no flags.
    Names first_players;

    // For Play and its start screen.
    std::unique_ptr<Board> (*make_for_play)();
    void (*paint_poster)(const Box&);
    std::string tagline;
    Names presets;
    /// Empty for a game with one seat.
    std::vector<Level> levels;

    /// It may be null.
    std::unique_ptr<RulesPane> (*make_rules_pane)() = nullptr;
};

const BoardKind& board_for(const GameKind& kind);

}  // namespace borough::ui
