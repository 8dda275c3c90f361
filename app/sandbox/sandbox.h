#pragma once

#include <memory>

#include "app/boards/board.h"
#include "app/panels/players.h"
#include "app/panels/rules.h"
#include "app/sandbox/randomness.h"
#include "app/sandbox/reasoning.h"
#include "app/sandbox/review.h"
#include "app/sandbox/search.h"
#include "app/sandbox/timeline.h"
#include "app/sandbox/toolbar.h"
#include "app/session/session.h"
#include "app/settings/preferences.h"

namespace borough::ui {

/// The workspace for one match: where its panels go.
class Sandbox {
public:
    Sandbox(RulesPanel& rules, TestFolder& tests)
        : rules_(rules), reasoning_(tests), search_(reasoning_, tests) {}

    void draw(Session& session, Preferences& preferences, Box space);
    /// Whether the board was in motion in the last frame.
    bool lively() const { return lively_; }
    /// Opens the review of that seat.
    void show_review(Seat seat);
    /// Stops the work that only this workspace shows.
    void pause(const Session& session);
    /// The board of the session's game.
    Board& board(const Session& session);

private:
    void draw_toolbar(Session& session, Box& space);
    void draw_setup(Session& session);
    void draw_centre(Session& session, Preferences& preferences, Box space);
    void draw_lower(Session& session, bool& analyses, const Box& box);
    void draw_tabbed_side(Session& session, const Box& box);

    RulesPanel& rules_;
    const GameKind* board_kind_ = nullptr;
    std::unique_ptr<Board> board_;
    Toolbar toolbar_;
    PlayersPanel players_;
    RandomnessPanel randomness_;
    ReasoningPanel reasoning_;
    SearchPanel search_;
    TimelinePanel timeline_;
    LiveAnalysis analysis_;
    ReviewPanel review_;
    float toolbar_height_ = 0;
    int side_tab_ = 0;
    std::string lower_tab_ = "Score";
    bool lower_enlarged_ = false;
    /// Only its tabs are on show.
    bool lower_folded_ = false;
    bool lively_ = false;
};

}  // namespace borough::ui
