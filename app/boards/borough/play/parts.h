#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "app/boards/board.h"
#include "app/ui/art.h"
#include "engine/games/borough/analysis/stakes.h"
#include "engine/games/borough/scoring.h"
#include "engine/games/borough/state.h"

// The parts of the Play board that keep nothing between frames.

namespace borough::ui::borough_board {

// figures.cpp: the pieces on the Play board. Each stands on `foot`.
enum class Figure : std::uint8_t {
    /// A reinforcement, in a helmet.
    Soldier,
    /// One of the secret opening, in a hood.
    Hooded,
    /// However many the viewer cannot see.
    Unknown
};

/// Its shield has the seat's own shape.
void paint_figure(Figure figure, Seat seat, ImVec2 foot, float height, float opacity = 1);
void paint_base_flag(Seat seat, ImVec2 foot, float height);

// heading.cpp
/// The row above the boroughs: the two sides, and between them the turn with the gauge of the
/// battle, or from the battle on the points so far. `stakes` may be null.
void paint_heading(const battle::Rules& rules, const battle::View& view, Seat near,
                   std::optional<std::array<int, 2>> points, const battle::Stakes* stakes,
                   const Scene& scene, Box row);

// narration.cpp: what the Play board says.
/// What a newcomer to the game, or to its rules, needs to know at this moment. It may be empty.
std::string guidance(const battle::Rules& rules, const battle::View& view, Seat seat,
                     const Scene& scene);
/// Empty for a verb that is no tactic.
std::string tactic_lesson(battle::Verb verb);
/// Why that move is good. For an opening, the view and the stakes are those with all of it placed.
std::string hint_reason(const battle::Rules& rules, const battle::View& view,
                        const battle::Stakes& stakes, Move move);
/// "6 points to 4, after 14 turns. Most came from Mist."
std::string reason(const battle::Rules& rules, const battle::View& battle);

// rivals.cpp
/// The weakest first.
std::vector<Difficulty> ladder();

// scenery.cpp: each borough's colour, emblem and landscape.
struct Scenery {
    enum class Land : std::uint8_t { Leaf, Sand, Cloud, Stone, Mist };

    /// The five classic keys have their own looks. Any other borough gets a star and a new colour.
    Scenery(std::string_view key, int borough);

    Land land;
    Colour colour;
    /// 0 for the land's own emblem.
    int star_points = 0;
};

void paint_emblem(const Scenery& scenery, ImVec2 centre, float radius);
void paint_landscape(const Scenery& scenery, const Box& box);
/// The five boroughs side by side, for the start screen.
void paint_poster(const Box& box);

}  // namespace borough::ui::borough_board
