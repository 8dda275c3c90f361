#pragma once

#include <filesystem>
#include <iosfwd>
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
/// names all of the game's opening columns, in any order, or failing that, speaks of them as a
/// form's questions do. Other columns are ignored. With no header, each line lists its numbers in
/// the game's order. Throws an InputError if it is neither.
Openings parse_openings(const AnyGame& game, std::string_view text);
Openings read_openings(const AnyGame& game, const std::filesystem::path& path);
/// `source` names the stream in messages.
Openings read_openings(const AnyGame& game, std::istream& stream, const std::string& source);

}  // namespace borough
