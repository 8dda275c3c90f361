#include "engine/lab/openings.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "engine/core/text.h"
#include "engine/files/spreadsheet.h"
#include "engine/files/text_file.h"

namespace borough {
namespace {

constexpr std::size_t kLargestSheet = 32 * kMebibyte;
constexpr std::size_t kRowsBeforeHeader = 50;
constexpr std::size_t kLongestEntrant = 200;

struct Header {
    /// The sheet's column for each of the game's, or -1.
    std::vector<int> columns;
    int line = 0;
    int name = -1;
    /// Headings that are not the game's.
    Names others = {};
    std::string twice = {};

    auto missing() const { return std::ranges::count(columns, -1); }
    std::size_t width() const { return columns.size() + others.size(); }
};

/// How surely a heading stands over the entrants' names. 0 is not at all.
int name_rank(const std::string& heading) {
    if (heading == "name") return 4;
    if (heading == "player" || heading == "entrant") return 3;
    if (heading == "author") return 2;
    return std::ranges::count(split(heading, " _-?:"), "name") > 0 ? 1 : 0;
}

/// The game's column, or -1. A form heads a question's parts like "Soldiers [Leaf]".
int game_column(const AnyGame& game, const std::string& heading) {
    try {
        return game.kind().balance.opening_column(game, heading);
    } catch (const InputError&) {
        const std::size_t open = heading.rfind('[');
        if (open == std::string::npos || !heading.ends_with(']')) return -1;
        return game_column(game, heading.substr(open + 1, heading.size() - open - 2));
    }
}

Header read_header(const AnyGame& game, const SheetRow& row, std::size_t wanted) {
    Header header{std::vector<int>(wanted, -1), row.line};
    int best_rank = 0;
    for (int column = 0; column < std::ssize(row.cells); ++column) {
        const std::string heading = lower_case(row.cells[column]);
        if (const int own = game_column(game, heading); own >= 0) {
            if (std::exchange(header.columns[own], column) >= 0) header.twice = row.cells[column];
            continue;
        }
        header.others.push_back(row.cells[column]);
        if (name_rank(heading) <= best_rank) continue;
        best_rank = name_rank(heading);
        header.name = column;
    }
    if (header.missing() == 0 && !header.twice.empty())
        throw InputError(
            fmt::format("line {}: {} heads two columns", row.line, in_quotes(header.twice)));
    return header;
}

/// Sheets that were pasted together may each have a header.
std::optional<Header> later_header(const AnyGame& game, const SheetRow& row, const Names& columns) {
    // Reading a header is slow, and most bad rows name no column.
    const std::string word = lower_case(split(columns[0], " ,+").front());
    if (lower_case(join(row.cells)).find(word) == std::string::npos) return std::nullopt;
    Header header = read_header(game, row, columns.size());
    return header.missing() == 0 ? std::optional(std::move(header)) : std::nullopt;
}

[[noreturn]] void refuse_headless(const Header& nearest, const Names& columns) {
    Names absent;
    std::string slip;
    for (std::size_t at = 0; at < columns.size(); ++at) {
        if (nearest.columns[at] >= 0) continue;
        absent.push_back(columns[at]);
        for (const std::string& name : {split(columns[at]).front(), columns[at]}) {
            if (const auto near = nearest_name(name, nearest.others))
                slip = fmt::format(". Is {} a slip for {}?", in_quotes(*near), columns[at]);
        }
    }
    if (nearest.line == 0)
        throw InputError(fmt::format("none of the first {} rows has a column for {}",
                                     kRowsBeforeHeader, join(absent)));
    throw InputError(fmt::format("line {}: the header has no column for {}{}", nearest.line,
                                 join(absent), slip));
}

Opening read_row(const AnyGame& game, const SheetRow& row, const Header& header,
                 const Names& columns) {
    const auto cell = [&](int column) {
        return column >= 0 && column < std::ssize(row.cells) ? row.cells[column] : "";
    };
    Opening opening{row.line, join(split(cell(header.name), "\n"), " "), {}, {}};
    if (opening.name.empty()) opening.name = fmt::format("line {}", row.line);
    if (text_width(opening.name) > kLongestEntrant)
        throw InputError(
            fmt::format("the name is over the limit of {} characters", kLongestEntrant));
    for (std::size_t at = 0; at < columns.size(); ++at) {
        // A blank is taken as none. If that is wrong, the total shows it.
        const std::string text = cell(header.columns[at]);
        const auto number = text.empty() ? 0 : cell_integer(text);
        if (!number)
            throw InputError(
                fmt::format("{} under {} is not a whole number", in_quotes(text), columns[at]));
        opening.numbers.push_back(*number);
    }
    opening.moves = game.kind().balance.opening_moves(game, opening.numbers);
    return opening;
}

/// Stray quotes make one cell of several rows. A note may as well hold such lines, so this is only
/// a doubt.
bool hides_an_opening(const AnyGame& game, const std::string& cell, char separator,
                      const Header& header, const Names& columns) {
    if (cell.find('\n') == std::string::npos && cell.find(separator) == std::string::npos)
        return false;
    for (std::string line : split(cell, "\n")) {
        if (std::ranges::count(line, separator) + 1 < std::ssize(columns)) continue;
        std::erase(line, '"');
        try {
            for (const SheetRow& row : parse_sheet(line, separator)) {
                read_row(game, row, header, columns);
                return true;
            }
        } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): it is only text
        }
    }
    return false;
}

Openings read_rows(const AnyGame& game, std::span<const SheetRow> rows, char separator,
                   Header header, const Names& columns) {
    Openings openings;
    bool told_of_extra = false;
    for (const SheetRow& row : rows) {
        if (std::ranges::any_of(row.cells, [&](const std::string& cell) {
                return hides_an_opening(game, cell, separator, header, columns);
            })) {
            openings.doubts.push_back(
                fmt::format("line {}: a quoted cell holds what looks like an opening, which is not "
                            "read. Is a quote astray?",
                            row.line));
        }
        try {
            openings.entries.push_back(read_row(game, row, header, columns));
        } catch (const InputError& error) {
            if (std::optional<Header> next = later_header(game, row, columns)) {
                header = *std::move(next);
            } else {
                openings.skipped.push_back(fmt::format("line {}: {}", row.line, error.what()));
            }
            continue;
        }
        if (row.cells.size() > header.width() && cell_integer(row.cells.back()) &&
            !std::exchange(told_of_extra, true)) {
            openings.doubts.push_back(
                fmt::format("line {}: numbers past the last heading are not read", row.line));
        }
    }
    return openings;
}

/// Entrants of one name are told apart by their lines.
void part_namesakes(std::vector<Opening>& entries) {
    std::map<std::string, int> uses;
    for (const Opening& entry : entries) ++uses[entry.name];
    for (Opening& entry : entries) {
        if (uses[entry.name] > 1) entry.name += fmt::format(" (line {})", entry.line);
    }
}

}  // namespace

Openings parse_openings(const AnyGame& game, std::string_view text) {
    if (game.kind().balance.opening_columns == nullptr)
        throw InputError(game.kind().title + " has no openings");
    const Names columns = game.kind().balance.opening_columns(game);
    Header nearest{std::vector<int>(columns.size(), -1)};
    std::string fault;
    for (const char separator : {',', ';', '\t', '|'}) {
        std::vector<SheetRow> rows;
        try {
            rows = parse_sheet(text, separator);
        } catch (const InputError& error) {
            fault = error.what();
        }
        for (std::size_t at = 0; at < std::min(rows.size(), kRowsBeforeHeader); ++at) {
            const Header header = read_header(game, rows[at], columns.size());
            if (header.missing() < nearest.missing()) nearest = header;
            if (header.missing() > 0) continue;
            Openings openings =
                read_rows(game, std::span(rows).subspan(at + 1), separator, header, columns);
            part_namesakes(openings.entries);
            // Titles are passed over, but not what looks like data.
            for (const Opening& early :
                 read_rows(game, std::span(rows).first(at), separator, header, columns).entries)
                openings.skipped.push_back(
                    fmt::format("line {}: it stands above the header", early.line));
            return openings;
        }
    }
    if (!fault.empty()) throw InputError(fault);
    refuse_headless(nearest, columns);
}

Openings read_openings(const AnyGame& game, const std::filesystem::path& path) {
    const std::string text = read_text_file(path, kLargestSheet);
    return with_context(path.string(), [&] { return parse_openings(game, text); });
}

}  // namespace borough
