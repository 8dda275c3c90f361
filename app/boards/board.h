#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "app/boards/host.h"
#include "app/boards/scene.h"
#include "app/ui/paint.h"
#include "engine/core/game_adapter.h"

namespace borough::ui {

/// Keys and gestures, each with what it does.
using KeyHelp = std::vector<std::pair<std::string, std::string>>;

/// What only one game shows. Play makes a new one whenever the screen changes hands.
class Board {
public:
    virtual ~Board() = default;

    /// Fills the current window with the shown position, and takes a person's moves.
    virtual void draw(const BoardHost& host, Scene& scene) = 0;
    /// The picture beside a section of the rulebook.
    virtual void paint_emblem(int /*emblem*/, const Box& /*box*/) const {}
    virtual KeyHelp keys() const = 0;
};

/// What every part of a game's board draws from, for one frame.
template <Game G>
struct BoardContext : BoardHost {
    Scene& scene;
    const G& game;
    /// What the viewer knows of the position on show.
    const G::View& view;
    /// The rules or the content have changed since the last frame, or this is the first.
    bool is_new_game = false;
};

template <Game G>
class TypedBoard : public Board {
public:
    void draw(const BoardHost& host, Scene& scene) final {
        const G& game = typed_game<G>(*host.any_game());
        const bool is_new = std::exchange(game_, host.any_game()) != host.any_game();
        draw_position({host, scene, game, host.view_as(game, host.viewer()), is_new});
    }

private:
    virtual void draw_position(const BoardContext<G>& context) = 0;

    std::shared_ptr<const AnyGame> game_;
};

/// A game's own editor for some of its rules. It opens in place of the list of rules.
class RulesPane {
public:
    virtual ~RulesPane() = default;

    virtual std::string title() const = 0;
    /// The label of the button that opens it.
    virtual std::string invitation(const AnyGame& game) const = 0;
    virtual void draw_beside_title(const BoardHost& host) = 0;
    virtual void draw(const BoardHost& host) = 0;
    /// Called while it is not on show.
    virtual void pause() = 0;
};

template <class Kind>
std::unique_ptr<Board> make_board() {
    return std::make_unique<Kind>();
}

struct Difficulty {
    std::string name;
    /// The bot in every seat that has no person. It must be a fair one.
    std::string player;
    std::string help;
    /// The name under which an earlier release stored it.
    std::string former_name = {};

    // A difficulty with a face is a rival on a ladder. Its help is its habit.
    void (*paint_face)(const Box&) = nullptr;
    /// How to beat it.
    std::string tip = {};
};

/// The endings of a story, which the record keeps.
struct StoryEndings {
    struct Ending {
        std::string id;
        std::string title;
        bool wins = false;
    };
    std::vector<Ending> (*all)(const AnyGame&) = nullptr;
    /// The ID of the one in which a game has ended. Empty if it has ended in none.
    std::string (*reached)(const AnyGame&, const AnyState&) = nullptr;
};

struct BoardKind {
    std::string game;
    std::unique_ptr<Board> (*make)();
    /// Who plays when the dashboard first opens with no flags.
    Names first_players = {"human"};

    // For Play and its start screen.
    /// Without one, Play uses `make`.
    std::unique_ptr<Board> (*make_for_play)() = nullptr;
    void (*paint_poster)(const Box&);
    std::string tagline;
    /// Without any, Play offers all of the game's.
    Names presets = {};
    /// Empty for a game with one seat.
    std::vector<Difficulty> difficulties = {};
    /// Whether under these rules two people can share the board once they have set up. Without it
    /// they never can.
    bool (*can_be_shared)(const AnyGame&) = nullptr;
    StoryEndings endings = {};

    /// It may be null.
    std::unique_ptr<RulesPane> (*make_rules_pane)() = nullptr;

    bool has_ladder() const {
        return !difficulties.empty() && difficulties[0].paint_face != nullptr;
    }
    bool is_story() const { return endings.all != nullptr; }
};

/// A game with no board of its own gets a plain one.
const BoardKind& board_for(const GameKind& kind);

}  // namespace borough::ui
