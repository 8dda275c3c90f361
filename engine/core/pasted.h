#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace borough {

/// The cells of a row or a column that was copied from a spreadsheet, which parts them with tabs
/// or line ends. Among whole numbers a blank is 0, and among other cells it is left out.
std::vector<std::string> pasted_cells(std::string_view text);

/// The items of a list that was typed with any of `separators`, or pasted. A pasted cell may hold a
/// separator.
std::vector<std::string> typed_items(std::string_view text, std::string_view separators);

}  // namespace borough
