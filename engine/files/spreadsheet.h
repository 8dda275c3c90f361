#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/parameters.h"

namespace borough {

struct SheetRow {
    /// Where the row starts; a quoted cell may span lines.
    int line = 0;
    /// Trimmed.
    Names cells;
};

/// The rows of CSV text that are not empty. Throws an InputError past a limit, or for a quote that
/// is never closed.
std::vector<SheetRow> parse_sheet(std::string_view text, char separator);

/// Reads `3`, `3.0`, `3,0`, `3E+00` and `３`.
std::optional<std::int64_t> cell_integer(std::string cell);

}  // namespace borough
