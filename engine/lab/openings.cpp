#include "engine/lab/openings.h"

#include <fmt/format.h>

#include <algorithm>
#include <istream>
#include <map>
#include <optional>
#include <sstream>
#include <utility>

#include "engine/core/text.h"
#include "engine/core/unicode.h"
#include "engine/files/spreadsheet.h"
#include "engine/files/text_file.h"
#include "engine/lab/headings.h"
#include "engine/lab/number_list.h"

namespace borough {
namespace {

constexpr std::size_t kLargestSheet = 32 * kMebibyte;
constexpr std::size_t kRowsBeforeHeader = 50;
constexpr std::size_t kLongestEntrant = 200;
constexpr std::size_t kLongestHeading = 1000;
constexpr int kMostListRows = 100'000;

struct Header {
    /// The sheet's column for each of the game's, or -1.
    std::vector<int> columns;
    int line = 0;
    /// The columns that may name an entrant, the surest first.
    std::vector<int> names = {};
    /// Headings that are not the game's.
    Names others = {};

    auto missing() const { return std::ranges::count(columns, -1); }
    std::size_t width() const { return columns.size() + others.size(); }
};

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

bool is_numeric_column(std::span<const SheetRow> rows, int column) {
    int balance = 0;
    for (const SheetRow& row : rows.first(std::min(rows.size(), kRowsBeforeHeader))) {
        if (column < std::ssize(row.cells) && !row.cells[column].empty())
            balance += cell_integer(row.cells[column]) ? 1 : -1;
    }
    return balance > 0;
}

/// Tells which of a row's cells head the game's columns.
class HeaderReader {
public:
    /// With `loosely`, a heading need only speak of its column.
    HeaderReader(const AnyGame& game, const Names& columns, bool loosely)
        : game_(game), wanted_(columns.size()), mentions_(columns), loosely_(loosely) {}

    /// Of the first row. The others show which columns hold numbers.
    Header read(std::span<const SheetRow> rows) const {
        const Names& cells = rows[0].cells;
        Header header{std::vector<int>(wanted_, -1), rows[0].line};
        std::vector<int> best(wanted_);
        Names twice(wanted_);
        for (int column = 0; column < std::ssize(cells); ++column) {
            const auto [own, fit] = fit_of(rows, column);
            if (own < 0 || fit < best[own]) continue;
            twice[own] = fit == std::exchange(best[own], fit) ? cells[column] : "";
            header.columns[own] = column;
        }
        for (int column = 0; column < std::ssize(cells); ++column) {
            if (std::ranges::count(header.columns, column) > 0) continue;
            header.others.push_back(cells[column]);
            if (name_rank(cells[column]) > 0) header.names.push_back(column);
        }
        std::ranges::stable_sort(header.names, std::greater{},
                                 [&](int column) { return name_rank(cells[column]); });
        std::erase(twice, "");
        if (header.missing() == 0 && !twice.empty())
            throw InputError(
                fmt::format("line {}: {} heads two columns", header.line, in_quotes(twice[0])));
        return header;
    }

    /// Sheets that were pasted together may each have a header.
    std::optional<Header> read_later(std::span<const SheetRow> rows) const {
        // Reading a header is slow, and most bad rows have too little text to be one.
        const auto texts = std::ranges::count_if(rows[0].cells, [](const std::string& cell) {
            return !cell.empty() && !cell_integer(cell);
        });
        if (std::cmp_less(texts, wanted_) || !mentions_.may_be_in(join(rows[0].cells)))
            return std::nullopt;
        Header header = read(rows);
        return header.missing() == 0 ? std::optional(std::move(header)) : std::nullopt;
    }

private:
    /// The game's column or -1, and a number that is higher for a better fit.
    std::pair<int, int> fit_of(std::span<const SheetRow> rows, int column) const {
        const std::string& heading = rows[0].cells[column];
        if (heading.empty() || heading.size() > kLongestHeading || !mentions_.may_be_in(heading))
            return {-1, 0};
        if (const int own = game_column(game_, heading); own >= 0) return {own, 5};
        const Mentions::Found found = loosely_ ? mentions_.find(heading) : Mentions::Found{};
        if (found.name < 0) return {-1, 0};
        // A form may also ask "Why Leaf?".
        return {found.name,
                (is_numeric_column(rows.subspan(1), column) ? 3 : 1) + (found.whole ? 1 : 0)};
    }

    const AnyGame& game_;
    std::size_t wanted_;
    Mentions mentions_;
    bool loosely_;
};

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
        throw InputError(fmt::format(
            "none of the first {} rows has a column for {}. Add a header that names them, "
            "or give only {} numbers on each line",
            kRowsBeforeHeader, join(absent), columns.size()));
    throw InputError(fmt::format("line {}: the header has no column for {}{}", nearest.line,
                                 join(absent), slip));
}

Opening named_opening(int line, std::string_view name) {
    Opening opening{line, join(split(name, "\n\t"), " "), {}, {}};
    if (opening.name.empty()) opening.name = fmt::format("line {}", line);
    if (count_characters(opening.name) > kLongestEntrant)
        throw InputError(
            fmt::format("the name is over the limit of {} characters", kLongestEntrant));
    return opening;
}

Opening read_row(const AnyGame& game, const SheetRow& row, const Header& header,
                 const Names& columns) {
    const auto cell = [&](int column) {
        return column >= 0 && column < std::ssize(row.cells) ? row.cells[column] : "";
    };
    const auto named =
        std::ranges::find_if(header.names, [&](int column) { return !cell(column).empty(); });
    Opening opening = named_opening(row.line, named == header.names.end() ? "" : cell(*named));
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
                   Header header, const Names& columns, const HeaderReader& reader) {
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
            if (std::optional<Header> next = reader.read_later(rows.subspan(&row - rows.data()))) {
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
    for (const Opening& entry : entries) ++uses[composed(entry.name)];
    for (Opening& entry : entries) {
        if (uses[composed(entry.name)] > 1) entry.name += fmt::format(" (line {})", entry.line);
    }
}

/// What a search for the header came across.
struct Search {
    Header nearest;
    std::string fault = {};
};

std::optional<Openings> read_under_header(const AnyGame& game, std::string_view text,
                                          const Names& columns, bool loosely, Search& search) {
    const HeaderReader reader(game, columns, loosely);
    for (const char separator : {',', ';', '\t', '|'}) {
        std::vector<SheetRow> parsed;
        try {
            parsed = parse_sheet(text, separator);
        } catch (const InputError& error) {
            search.fault = error.what();
        }
        const std::span<const SheetRow> rows = parsed;
        for (std::size_t at = 0; at < std::min(rows.size(), kRowsBeforeHeader); ++at) {
            const Header header = reader.read(rows.subspan(at));
            if (header.missing() > 0) {
                if (header.missing() < search.nearest.missing()) search.nearest = header;
                continue;
            }
            Openings openings =
                read_rows(game, rows.subspan(at + 1), separator, header, columns, reader);
            // A title may list the names as well, or a question hold the wrong separator.
            if (loosely && openings.entries.empty() && at + 1 < rows.size() &&
                !is_numeric_column(rows.subspan(at + 1), header.columns[0]))
                continue;
            // Titles are passed over, but not what looks like data.
            for (const Opening& early :
                 read_rows(game, rows.first(at), separator, header, columns, reader).entries)
                openings.skipped.push_back(
                    fmt::format("line {}: it stands above the header", early.line));
            return openings;
        }
    }
    return std::nullopt;
}

/// Empty unless the text is a list with no header.
std::optional<Openings> read_lists(const AnyGame& game, std::string_view text,
                                   const Names& columns) {
    const Mentions mentions(columns);
    Openings openings;
    bool began = false;
    std::istringstream lines{std::string(text)};
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        if (++number > kMostListRows)
            throw InputError("it is over the limit of " + counted(kMostListRows, "row"));
        if (split(line, " \t,;|[]").empty()) continue;
        NumberList list = read_number_list(line, columns.size());
        began = began || list.numbers.size() == columns.size();
        // Under what may be a header, the order of the numbers is unknown.
        if (list.numbers.size() != columns.size() && mentions.count(line) > 1) return std::nullopt;
        if (list.numbers.size() < 2) {
            if (!began && split(line, ",;\t|").size() >= columns.size()) return std::nullopt;
            if (began)
                openings.skipped.push_back(fmt::format("line {}: it lists no numbers", number));
            continue;
        }
        try {
            Opening opening = named_opening(number, list.name);
            opening.moves = game.kind().balance.opening_moves(game, list.numbers);
            opening.numbers = std::move(list.numbers);
            openings.entries.push_back(std::move(opening));
        } catch (const InputError& error) {
            openings.skipped.push_back(fmt::format("line {}: {}", number, error.what()));
        }
    }
    if (!began) return std::nullopt;
    openings.doubts.push_back("there is no header, so the numbers are taken in the order " +
                              join(columns));
    return openings;
}

}  // namespace

Openings parse_openings(const AnyGame& game, std::string_view text) {
    if (game.kind().balance.opening_columns == nullptr)
        throw InputError(game.kind().title + " has no openings");
    if (trimmed(text).empty()) throw InputError("it is empty");
    const Names columns = game.kind().balance.opening_columns(game);
    Search search{{std::vector<int>(columns.size(), -1)}};
    std::optional<Openings> openings = read_under_header(game, text, columns, false, search);
    if (!openings) openings = read_under_header(game, text, columns, true, search);
    if (!openings) openings = read_lists(game, text, columns);
    if (!openings && !search.fault.empty()) throw InputError(search.fault);
    if (!openings) refuse_headless(search.nearest, columns);
    part_namesakes(openings->entries);
    return *std::move(openings);
}

Openings read_openings(const AnyGame& game, std::istream& stream, const std::string& source) {
    return with_context(source, [&] {
        std::string bytes;
        std::string block(kMebibyte / 16, '\0');
        while (stream.read(block.data(), std::ssize(block)).gcount() > 0) {
            bytes.append(block, 0, static_cast<std::size_t>(stream.gcount()));
            if (bytes.size() > kLargestSheet)
                throw InputError(
                    fmt::format("it is over the limit of {} MiB", kLargestSheet / kMebibyte));
        }
        return parse_openings(game, decode_text(bytes, source));
    });
}

Openings read_openings(const AnyGame& game, const std::filesystem::path& path) {
    const std::string text = read_text_file(path, kLargestSheet);
    return with_context(path.string(), [&] { return parse_openings(game, text); });
}

}  // namespace borough
