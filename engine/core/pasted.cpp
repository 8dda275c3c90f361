#include "engine/core/pasted.h"

#include <algorithm>

#include "engine/core/text.h"

namespace borough {

std::vector<std::string> pasted_cells(std::string_view text) {
    // A spreadsheet ends what it copies with a line end.
    if (text.ends_with('\n')) text.remove_suffix(1);
    std::vector<std::string> cells;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find_first_of("\t\n", start), text.size());
        cells.emplace_back(trimmed(text.substr(start, end - start)));
        start = end + 1;
    }
    std::vector<std::string> numbers = cells;
    for (std::string& number : numbers) {
        std::ranges::replace(number, ',', '.');
        if (number.empty()) number = "0";
    }
    const auto is_whole = [](const std::string& cell) { return to_integer(cell).has_value(); };
    if (std::erase(cells, "") == numbers.size()) return {};
    return numbers.size() > 1 && std::ranges::all_of(numbers, is_whole) ? numbers : cells;
}

std::vector<std::string> typed_items(std::string_view text, std::string_view separators) {
    // A typed list may run over lines too, but then a separator stands at each break.
    const std::vector<std::string> items = split(text, separators);
    const bool pasted = std::ranges::any_of(items, [](const std::string& item) {
        return item.find_first_of("\t\n") != std::string::npos;
    });
    return pasted ? pasted_cells(text) : items;
}

}  // namespace borough
