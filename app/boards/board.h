#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/session.h"
#include "engine/core/analysis.h"

namespace borough::ui {

/// What only one game shows. A board draws from the viewer's view alone, so it cannot leak a
/// secret.
class Board {
public:
    virtual ~Board() = default;

    /// Fills the current window with the shown position, and takes a person's moves. `values`
    /// are those of the seat to move there, if they are known.
    virtual void draw(Session& session, const Evaluation* values) = 0;
    /// The rules in force, in words, for the help page.
    virtual void draw_rules(const AnyGame& game) const = 0;
    /// Keys and gestures, each with what it does.
    virtual std::vector<std::pair<std::string, std::string>> keys() const = 0;
};

struct BoardKind {
    std::string game;
    std::unique_ptr<Board> (*make)();
    /// Who plays when the dashboard first opens with no flags.
    std::vector<std::string> first_players;
};

const BoardKind& board_for(const GameKind& kind);

}  // namespace borough::ui
