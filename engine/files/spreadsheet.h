#pragma once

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

/// The rows of CSV text that are not empty. Throws an InputError for a quote that is never closed.
std::vector<SheetRow> parse_sheet(std::string_view text, char separator);

}  // namespace borough
