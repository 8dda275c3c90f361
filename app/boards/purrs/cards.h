#pragma once

#include <string>

#include "app/boards/purrs/context.h"

namespace borough::ui::purrs_board {

/// The card's symbol on its colour, as large as fits.
void paint_chip(const Card& card, const Box& box);
/// A card with as much on it as the box has room for.
void paint_card(const Context& context, int card, const Box& box);

/// The names of the cards that it is strong against, or with `sign` -1 weak against.
std::string match_ups(const Content& content, int card, int sign);
/// For its tooltip: its text, and what it deals and takes against each card.
std::string card_help(const Content& content, int card);
/// "3 Lunge, 1 Parry"
std::string card_counts(const Content& content, const Counts& counts);

}  // namespace borough::ui::purrs_board
