#include "engine/lab/openings.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.h"
#include "engine/files/spreadsheet.h"
#include "engine/files/text_file.h"

namespace borough {
namespace {

constexpr std::size_t kLargestSheet = 32 * kMebibyte;
constexpr std::size_t kRowsBeforeHeader = 50;

struct Header {
    /// The sheet's column for each of the game's, or -1.
    std::vector<int> columns;
    int name = -1;
    std::string twice = {};

    auto missing() const { return std::ranges::count(columns, -1); }
};

Header read_header(const AnyGame& game, const SheetRow& row, std::size_t wanted) {
    Header header{std::vector<int>(wanted, -1)};
    for (int column = 0; column < std::ssize(row.cells); ++column) {
        const std::string heading = lower_case(row.cells[column]);
        try {
            int& place = header.columns[game.kind().balance.opening_column(game, heading)];
            if (std::exchange(place, column) >= 0) header.twice = row.cells[column];
        } catch (const InputError&) {
            if (header.name < 0 &&
                (heading == "name" || heading == "player" || heading == "author"))
                header.name = column;
        }
    }
    return header;
}

Opening read_row(const AnyGame& game, const SheetRow& row, const Header& header,
                 const Names& columns) {
    const auto cell = [&](int column) {
        return column >= 0 && column < std::ssize(row.cells) ? row.cells[column] : "";
    };
    Opening opening{row.line, cell(header.name), {}, {}};
    if (opening.name.empty()) opening.name = fmt::format("line {}", row.line);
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

Openings read_rows(const AnyGame& game, std::span<const SheetRow> rows, const Header& header,
                   const Names& columns) {
    Openings openings;
    for (const SheetRow& row : rows) {
        try {
            openings.entries.push_back(read_row(game, row, header, columns));
        } catch (const InputError& error) {
            openings.skipped.push_back(fmt::format("line {}: {}", row.line, error.what()));
        }
    }
    return openings;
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
            if (!header.twice.empty())
                throw InputError(fmt::format("line {}: {} heads two columns", rows[at].line,
                                             in_quotes(header.twice)));
            Openings openings = read_rows(game, std::span(rows).subspan(at + 1), header, columns);
            // Titles are passed over, but not what looks like data.
            for (const Opening& early :
                 read_rows(game, std::span(rows).first(at), header, columns).entries)
                openings.skipped.push_back(
                    fmt::format("line {}: it stands above the header", early.line));
            return openings;
        }
    }
    if (!fault.empty()) throw InputError(fault);
    Names absent;
    for (std::size_t at = 0; at < columns.size(); ++at) {
        if (nearest.columns[at] < 0) absent.push_back(columns[at]);
    }
    throw InputError("no header row has a column for " + join(absent));
}

Openings read_openings(const AnyGame& game, const std::filesystem::path& path) {
    const std::string text = read_text_file(path, kLargestSheet);
    return with_context(path.string(), [&] { return parse_openings(game, text); });
}

}  // namespace borough
