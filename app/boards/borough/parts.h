#pragma once

#include <array>
#include <string>

#include "app/boards/host.h"
#include "app/ui/paint.h"
#include "engine/core/analysis.h"
#include "engine/games/borough/state.h"

// The parts of the boards that keep nothing between frames.

namespace borough::ui::borough_board {

// card.cpp
/// One borough as a view knows it: second's army above, first's below, and the score between them.
struct Card {
    const battle::Rules& rules;
    const battle::View& view;
    int borough;
    /// The line at its foot.
    std::string hint = {};
    bool hovered = false;
    /// It is where a march starts.
    bool picked = false;
    /// The card is tinted by what `move` is worth among these.
    const Evaluation* values = nullptr;
    Move move = kNoMove;
};

/// Any box from about 70 by 100 unscaled pixels will do.
void paint_card(const Card& card, const Box& box);
/// Both armies and the score, in full sentences.
std::string card_story(const Card& card);

// editor.cpp
/// The contents of the popup that edits one borough's soldiers and bases in place.
void draw_editor(const BoardHost& host, const battle::Rules& rules, const battle::View& view,
                 int borough);

// points.cpp
/// What one borough scores, as a board announces it.
struct PointsShown {
    /// The seat with the larger army.
    Seat holder = kNobody;
    std::array<int, 2> points{};
    /// Stands in place of the points if it is not empty: "tied", or "?".
    std::string word = {};
    /// The points may be others, if this is the hidden base.
    bool in_doubt = false;
};

PointsShown points_shown(const battle::Rules& rules, int borough, const battle::Side& first,
                         const battle::Side& second);
/// Centred in the box, with each seat's points in its colour: the larger army's, then any of the
/// other's.
void paint_points(const PointsShown& shown, const Box& box, Font font, float opacity = 1);
/// "Leaf" for a classic borough, so that a board has one word for a borough.
std::string borough_title(const battle::Rules& rules, int borough);
/// " ×3" after a borough's name, if its weight counts.
std::string weight_suffix(const battle::Rules& rules, int borough);

// troops.cpp
/// One seat's soldiers in one borough, as a view knows them.
struct Troops {
    int opening = 0;
    int added = 0;
    /// Found by a scout or given away by a march, and of unknown origin.
    int inferred = 0;
    /// There may be more.
    bool uncertain = false;
    bool base = false;
    /// The seat's last move brought a soldier here.
    bool latest = false;

    int known() const { return opening + added + inferred; }
    /// "3", "3 + ?" or "?".
    std::string text() const;
};

Troops troops_of(const battle::View& view, Seat seat, int borough);

}  // namespace borough::ui::borough_board
