#include "engine/files/spreadsheet.h"

#include <fmt/format.h>

#include <utility>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace borough {

std::vector<SheetRow> parse_sheet(std::string_view text, char separator) {
    constexpr std::size_t kMostColumns = 1000;
    constexpr std::size_t kMostRows = 100'000;
    std::vector<SheetRow> rows;
    SheetRow row{1, {}};
    std::string cell;
    bool quoted = false;
    int line = 1;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const char letter = at < text.size() ? text[at] : '\n';
        line += letter == '\n' ? 1 : 0;
        if (quoted && text.substr(at).starts_with("\"\"")) {
            cell += text[at++];
        } else if (letter == '"' && (quoted || trimmed(cell).empty())) {
            quoted = !quoted;
        } else if (quoted || (letter != separator && letter != '\n')) {
            cell += letter;
        } else {
            row.cells.emplace_back(trimmed(std::exchange(cell, {})));
            if (row.cells.size() > kMostColumns)
                throw InputError(
                    fmt::format("line {}: over the limit of {} columns", row.line, kMostColumns));
            if (letter != '\n') continue;
            while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
            if (!row.cells.empty()) rows.push_back(std::move(row));
            if (rows.size() > kMostRows)
                throw InputError(
                    fmt::format("it is over the limit of {} rows", with_commas(kMostRows)));
            row = {line, {}};
        }
    }
    if (quoted) throw InputError(fmt::format("line {}: a quote is never closed", row.line));
    return rows;
}

}  // namespace borough
