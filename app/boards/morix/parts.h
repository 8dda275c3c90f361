#pragma once

#include "app/boards/board.h"
#include "app/ui/art.h"
#include "engine/games/morix/content.h"
#include "engine/games/morix/game.h"
#include "engine/games/morix/words.h"

namespace borough::ui::morix_board {

using namespace morix;

/// How far each motion has come, from 0 to 1.
struct Motion {
    float turn = 1;
    float card = 1;
    float speech = 1;
    float walk = 1;
    float rise = 1;
    /// The jobs between which a colonist walks.
    int from = 0;
    int to = 0;
    /// A bit for each building that is going up.
    std::uint64_t rising = 0;
    /// What the last turn made, by job.
    std::array<int, kGuard> made{};
};

struct Context : BoardContext<Morix> {
    const Content& content;
    const Colony& colony;
    /// What ending the turn would do.
    Harvest forecast;
    Motion motion;
    bool compact = false;

    std::string say(std::string_view text) const { return spoken(content, colony, text); }
    /// The first for a board with room, and the second for a small one.
    float size(float roomy, float small) const { return px(compact ? small : roomy); }
    Font font(Face face, float roomy, float small) const { return {face, compact ? small : roomy}; }
};

// The parts of the board that keep nothing between frames.

// adviser.cpp
/// `holding` is whether a colonist has been picked up.
void draw_adviser(const Context& context, Box row, bool holding);

// banner.cpp
/// Over the sky: the turn, the stage, the title, the score and the ways to win.
void draw_banner(const Context& context, Box sky);
/// The way to win that lacks the fewest requirements. It may be null.
const Ending* nearest_win(const Context& context);
/// What that way needs, and by when.
void paint_goal(const Context& context, const Box& row);
/// The score's parts that are above 0, each with its name.
std::vector<std::pair<std::string, int>> score_parts(const Context& context);

// cards.cpp
/// Each dims the area, and puts a card in its middle.
void draw_event(const Context& context, const Box& area);
void draw_ending(const Context& context, const Box& area);

// faces.cpp: portraits. Each fills a square box.
void paint_adviser(morix::Mood mood, const Box& box, float speech);
void paint_visitor(morix::Costume look, Colour colour, const Box& box);

// orders.cpp
/// What can be built, the radio, and the end of the turn.
void draw_orders(const Context& context, Box column);

// planet.cpp
/// The sky, the ground and the buildings. The ground below `town_foot` is left for the work sites.
void draw_planet(const Context& context, const Box& box, float town_foot);
void paint_poster(const Box& box);

// stocks.cpp
/// Each stock, with what the next turn will do to it.
void draw_stocks(const Context& context, Box row);

// structures.cpp: each stands on the pen's origin, about 2 units wide and up to 2.6 high.
void paint_structure(const Sketch& pen, morix::Shape shape, Colour colour);
/// A building's picture, fitted to a square box.
void paint_structure(const Box& box, const morix::Building& building);
/// The capsule in which the colony came.
void paint_lander(const Sketch& pen);
/// The place where one job is done. It is about 3 units wide.
void paint_site(const Sketch& pen, int job);

}  // namespace borough::ui::morix_board
