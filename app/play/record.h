#pragma once

#include <array>
#include <map>
#include <set>
#include <string>

#include "app/play/daily.h"
#include "engine/core/json_fields.h"

// What is kept of the games that have been finished.

namespace borough::ui {

/// Assisted games count apart, however they end.
enum class Result : std::uint8_t { Won, Lost, Drawn, Assisted };
inline const Names kResultNames{"won", "lost", "drawn", "assisted"};

/// How many games had each `Result`.
using ResultCounts = std::array<int, 4>;

/// How far a player has come in one game.
struct Progress {
    /// By the difficulty: the seats from which it was beaten with no help.
    std::map<std::string, std::set<Seat>> seats_won;
    /// Wins in a row. A loss or a draw ends it, with or without help, and an assisted win adds
    /// none.
    int streak = 0;
    int best_streak = 0;
    /// The daily games, by date.
    std::map<std::string, Result> days;
    /// The names of the rules under which a game was finished.
    Names rules;
    /// The IDs of the story's endings that were reached.
    Names endings;

    /// The daily games in a row up to today, or up to yesterday while today's is still to play.
    int days_in_a_row(Day today) const;
};

struct Record {
    /// By the game's name, then the difficulty. Games with no difficulty count under an empty name.
    std::map<std::string, std::map<std::string, ResultCounts>> tallies;
    std::map<std::string, Progress> progress;
    /// The latest games counted, so that one which comes back after a kill is not counted twice.
    Names counted;

    ResultCounts tally(const std::string& game, const std::string& difficulty) const;
    const Progress& progress_in(const std::string& game) const;
    /// One for each seat from which that difficulty was beaten.
    int stars(const std::string& game, const std::string& difficulty) const;
    /// `seat` is the person's.
    void count(const SavedGame& game, Seat seat);
};

/// Reads versions 1 and 2. Throws an InputError.
Record parse_record(const Json& json);
/// The fields after the format and the version.
Json record_json(const Record& record);
/// A difficulty's name of today, from the one under which it was stored.
std::string present_name(const std::string& game, const std::string& difficulty);
Names read_names(const Json& json, const char* key);

}  // namespace borough::ui
