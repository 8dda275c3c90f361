#include "engine/files/spreadsheet.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/core/unicode.h"

namespace borough {
namespace {

constexpr std::size_t kMostColumns = 1000;
constexpr std::size_t kMostRows = 100'000;
constexpr std::size_t kMostSheetCells = 5'000'000;

void check_limit(const SheetRow& row, std::size_t count, std::size_t limit, std::string_view noun) {
    if (count > limit)
        throw InputError(
            fmt::format("line {}: over the limit of {}", row.line, counted(limit, noun)));
}

}  // namespace

std::vector<SheetRow> parse_sheet(std::string_view text, char separator) {
    std::vector<SheetRow> rows;
    SheetRow row{1, {}};
    std::string cell;
    std::size_t cells = 0;
    bool quoted = false;
    // Only a cell's first quote can open it.
    bool had_quote = false;
    int line = 1;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const char letter = at < text.size() ? text[at] : '\n';
        line += letter == '\n' ? 1 : 0;
        if (quoted && text.substr(at).starts_with("\"\"")) {
            cell += text[at++];
        } else if (letter == '"' &&
                   (quoted || (!std::exchange(had_quote, true) && trimmed(cell).empty()))) {
            quoted = !quoted;
        } else if (quoted || (letter != separator && letter != '\n')) {
            cell += letter;
        } else {
            row.cells.emplace_back(trimmed(std::exchange(cell, {})));
            had_quote = false;
            check_limit(row, row.cells.size(), kMostColumns, "column");
            if (letter != '\n') continue;
            while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
            check_limit(row, cells += row.cells.size(), kMostSheetCells, "cell");
            if (!row.cells.empty()) rows.push_back(row);
            check_limit(row, rows.size(), kMostRows, "row");
            row.line = line;
            row.cells.clear();
        }
    }
    if (quoted) throw InputError(fmt::format("line {}: a quote is never closed", row.line));
    return rows;
}

std::optional<std::int64_t> cell_integer(std::string cell) {
    // An East Asian keyboard types digits of double width.
    if (text_width(cell) == 2 * count_characters(cell)) cell = match_form(cell);
    std::ranges::replace(cell, ',', '.');
    if (cell.find_first_of("eE") == std::string::npos) return to_integer(cell);
    constexpr double kLargest = 1e15;
    const double number = to_decimal(cell).value_or(kLargest);
    if (std::abs(number) >= kLargest || number != std::trunc(number)) return std::nullopt;
    return static_cast<std::int64_t>(number);
}

}  // namespace borough
