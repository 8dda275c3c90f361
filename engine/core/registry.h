#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "engine/core/any_game.h"

// The games that this program knows.

namespace borough {

/// Every game: the built-in ones, with Borough Battle first, and then any that were added.
std::span<const GameKind> catalog();
/// Throws an InputError with the nearest name.
const GameKind& find_game(std::string_view name);
std::span<const GameKind> added_games();
/// The first game that was added, or else Borough Battle.
const GameKind& default_game();

// Call these two at the start of `main`, before anything refers to a game. They throw an InputError
// if the name is taken, or could not be typed in a flag.
void add_game(GameKind game);
void add_bot(std::string_view game, BotKind bot);

/// Defined in `engine/catalog.cpp`. The linker joins the two, so that no layer need include the
/// games, and a program that only opens a replay need not ask for them.
std::vector<GameKind> built_in_games();

}  // namespace borough
