#pragma once

#include <string>

#include "app/boards/board.h"
#include "app/play/store.h"
#include "app/session/variant_shelf.h"

namespace borough::ui {

/// The record's line for a game with one seat.
inline constexpr const char* kSoloDifficulty = "Solo";

/// A designer's content, which the start screen offers beside the built-in.
struct OwnContent {
    const GameKind* kind = nullptr;
    std::string name = {};
    std::string text = {};
};

/// What the start screen asks. The numbers count among its choices.
struct NewGameOptions {
    int people = 1;
    /// Of the one person, or of the first of several.
    int seat = 0;
    int preset = 0;
    int difficulty = 0;
    /// Blank for a fresh one.
    std::string seed = {};
    /// Blank for the built-in.
    std::string content = {};
    /// In place of the preset and the content, if it is not null.
    std::shared_ptr<const AnyGame> variant = nullptr;
};

std::shared_ptr<const AnyGame> game_for(const GameKind& kind, const NewGameOptions& options);
/// Throws an InputError for a bad seed.
SavedGame new_game(const GameKind& kind, const NewGameOptions& options);
/// The same players and rules again, with a fresh seed or the same one.
SavedGame rematch(const Match& match, bool same_seed);
/// A match from flags or a file. If no person has a seat, one takes the first.
SavedGame adopt(Match match, bool seed_is_known);

/// "You" and "Computer", or the seats' own names where those would not do.
Names seat_names(const Match& match, const std::string& difficulty);
/// "Classic rules · Easy". It gives no secret away.
std::string game_words(const Match& match, const std::string& difficulty, VariantShelf& shelf);

}  // namespace borough::ui
