#pragma once

#include <algorithm>
#include <string>

#include "app/boards/board.h"
#include "engine/games/purrs/game.h"

namespace borough::ui::purrs_board {

using namespace purrs;

inline constexpr Colour kPaper = rgb(0xFBF5E9);
inline constexpr Colour kPencil = rgb(0x2A2530);
inline constexpr Colour kWell = rgb(0x242831);

/// How far each motion has come, from 0 to 1.
struct Motion {
    /// The latest exchange of cards.
    float clash = 1;
    /// A fight's opening, or a new cat's entrance.
    float entrance = 1;
    /// The card that was drawn last, or kNone.
    int drawn = kNone;

    /// Whether the blows of the latest exchange have landed.
    bool landed() const { return clash >= 0.3F; }
};

struct Context : BoardContext<Purrs> {
    const Content& content;
    const Run& run;
    Motion motion;
    /// 1 for a board of the usual size.
    float zoom = 1;

    const Cat& cat() const { return content.cats[run.cat]; }
    /// Lengths follow the zoom. Text shrinks only half as fast, to stay readable.
    float size(float length) const { return px(length * zoom); }
    Font font(float points, Face face = Face::Regular) const {
        return {face, std::max(11.5F, points * std::max(zoom, (1 + zoom) / 2))};
    }
    Font bold(float points) const { return font(points, Face::Bold); }
};

// The parts of the board that keep nothing between frames.

// cards.cpp
/// The kinds that the player has won, or holds anyway.
std::vector<int> cards_at_hand(const Context& context);
/// The card's symbol on its colour, as large as fits.
void paint_chip(const Card& card, const Box& box);
/// A card with as much on it as the box has room for.
void paint_card(const Context& context, int card, const Box& box);

/// For its tooltip: its text, and what it deals and takes against each card.
std::string card_help(const Content& content, int card);

// controls.cpp
/// The large button that takes the game on, which Enter presses too.
void draw_onward(const Context& context, const Box& box, const std::string& label, Verb verb);
/// Rings the box if the hint is that move.
void paint_hint(const Context& context, const Box& box, Move move);

// damage_table.cpp
/// `lit` is the card whose row stands out, or kNone.
void paint_damage_table(const Context& context, Box box, int lit);

// deck_screen.cpp
/// Start: the next cat, the prebuilt decks, and the cards to put in or take out. Returns the card
/// under the mouse, or kNone.
int draw_deck_screen(const Context& context, Box box);

// hand.cpp
/// The hand and the pile. Returns the card under the mouse, or kNone.
int draw_hand(const Context& context, Box box);

// ladder.cpp
/// The cats to beat and the score: a list, or a row of faces if the box is low.
void paint_ladder(const Context& context, Box box);

// notebook.cpp
/// The cards that the cat has been seen to play, or its pattern for one who sees everything.
void paint_notebook(const Context& context, Box box);

// results.cpp
/// How a fight or the whole game ended, and the way on if there is one.
void draw_result(const Context& context, Box box);

// stage.cpp
/// The two cats in the foe's place, with their HP, and between them the latest exchange, what the
/// foe says, or in Start what is known of it.
void paint_stage(const Context& context, const Box& box);

// state_machine.cpp
/// The eight states and the ways between them, with the present one lit.
void paint_state_machine(const Context& context, const Box& box);

}  // namespace borough::ui::purrs_board
