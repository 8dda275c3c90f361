#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "engine/core/any_game.h"

namespace borough {

struct Opening {
    int line = 0;
    /// From the column of names; otherwise its line.
    std::string name;
    Integers numbers;
    std::vector<Move> moves;
};

struct Openings {
    std::vector<Opening> entries;
    /// "line 7: ..." for each row that is no opening.
    Names skipped;
    /// The same for what was left unread, and may have been meant.
    Names doubts;
};

/// Reads a spreadsheet saved with commas, semicolons or tabs. The header is the first row that
/// names all of the game's opening columns, in any order; other columns are ignored. Throws an
/// InputError if there is no such row.
Openings parse_openings(const AnyGame& game, std::string_view text);
Openings read_openings(const AnyGame& game, const std::filesystem::path& path);

}  // namespace borough
