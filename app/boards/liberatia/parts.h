#pragma once

#include "app/boards/liberatia/context.h"

// The parts of the board that keep nothing between frames.

namespace borough::ui::liberatia_board {

// art.cpp
/// Head and shoulders, standing on the bottom of the box. `worry` runs from 0, smug, to 1.
void paint_overlord(const Looks& looks, const Box& box, float worry);
void paint_emblem(Emblem emblem, ImVec2 centre, float size, Colour colour);

// briefing.cpp
/// The round, its bonus, the player's stock and the regime's plan.
void draw_briefing(const Context& context, Box box);
/// What a new player should know now.
std::string guidance(const Context& context);

// cards.cpp
int card_rows(const Content& content);
void draw_cards(const Context& context, const Box& box);

// chance.cpp
/// One line for each part of a chance, and its total.
std::string explain_chance(const Chance& chance, Side side);
/// The chance as a bar, with a colour for each part that raises it.
void paint_chance_bar(const Box& box, const Chance& chance, Side side);

// gallery.cpp
/// The overlords, with their dossiers. A click aims the cards at one.
void draw_gallery(const Context& context, Box box);

// news.cpp
/// The latest rounds, as headlines.
void draw_newspaper(const Context& context, Box box);
void paint_ending(const Context& context, Box box);

// square.cpp
/// The town square: the crowd by its sides, the Lid above it, and what has just happened.
void draw_square(const Context& context, Box box);
void paint_poster(const Box& box);

}  // namespace borough::ui::liberatia_board
