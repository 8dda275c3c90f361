#pragma once

#include <string>

#include "app/boards/board.h"
#include "app/play/saved_game.h"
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
    /// Of two people, by seat. A blank one is made up.
    std::array<std::string, 2> names = {};
};

std::shared_ptr<const AnyGame> game_for(const GameKind& kind, const NewGameOptions& options);
/// Throws an InputError for a bad seed.
SavedGame new_game(const GameKind& kind, const NewGameOptions& options);
/// It never does with the same seed.
bool rematch_swaps_seats(const SavedGame& game);
/// The same players and rules again, after a finished game.
SavedGame rematch(const SavedGame& last, bool same_seed);
/// The same rules and seat, against that difficulty.
SavedGame challenge(const SavedGame& last, const Difficulty& difficulty);
/// The game as it stood at that node, to be played on with help.
SavedGame second_try(const SavedGame& game, NodeId from);
/// A match from flags or a file. If no person has a seat, one takes the first.
SavedGame adopt(Match match, bool seed_is_known);

/// The one that all the bots of a one-person game have, whatever the rules. It may be null.
const Difficulty* opponent_in(const Setup& setup);
/// The preset's name, or one name for all other rules.
std::string rules_key(const AnyGame& game);
/// With this game too, if it is over and was no second try.
Series series_so_far(const SavedGame& game);

/// "You" and the rival or "Computer", or the people's names, or the seats' own.
Names seat_names(const SavedGame& game);
/// "Classic rules" and "Easy". They give no secret away.
Names game_words(const SavedGame& game, VariantShelf& shelf);
/// "You lead the series 2–1". Empty in a first game that is not over.
std::string series_words(const SavedGame& game);

}  // namespace borough::ui
