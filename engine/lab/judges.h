#pragma once

#include <string>

#include "engine/match/setup.h"

// Who plays the games behind a figure, and what that means for it.

namespace borough {

/// Throws an InputError if the game has none.
const Learning& learning_of(const GameKind& kind);
/// The learned player of that many games, or its counter of `attack` games.
PlayerSpec learned_player(const GameKind& kind, std::uint64_t games, std::uint64_t attack = 0);
/// Puts that player in every seat.
void seat_learned_players(Setup& setup, std::uint64_t games);
/// With players that learn for so many games, from the same start under any rules, so that rules
/// can be compared. With 0 games, or in a game with no learning, the seated players stay.
Setup with_like_learners(Setup setup, std::uint64_t games);

/// The same players and seed. A seat that it lacks gets the last seat's player. Throws an
/// InputError if a player does not fit.
Setup under_rules(Setup setup, std::shared_ptr<const AnyGame> game);

/// Two runs of learning give players whose figures differ. This is the variance that it adds to a
/// figure, as a share of one game's. It is 0 for players that do not learn.
double learning_noise(const Setup& setup);

/// For people: "the learned player", or "pattern (Opening 2-2-2-2-2, Base leaf)".
std::string player_words(const GameKind& kind, const PlayerSpec& player);
/// "learned players" or "greedy against classic"
std::string players_words(const Setup& setup);
/// A sentence on who played, and how far that can be trusted.
std::string judges_words(const Setup& setup);

}  // namespace borough
