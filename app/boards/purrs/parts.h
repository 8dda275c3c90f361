#pragma once

#include <string>

#include "app/boards/purrs/context.h"
#include "engine/games/purrs/game.h"

// The parts of the board that keep nothing between frames.

namespace borough::ui::purrs_board {

// cards.cpp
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

// words.cpp
/// One line for a new player.
std::string guidance(const Context& context);

}  // namespace borough::ui::purrs_board
