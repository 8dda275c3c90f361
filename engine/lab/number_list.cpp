#include "engine/lab/number_list.h"

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/files/spreadsheet.h"

namespace borough {
namespace {

bool is_figure(char letter) {
    return letter >= '0' && letter <= '9';
}

bool holds_number(const std::string& cell) {
    return cell_integer(cell).has_value();
}

/// With the blank cells at its end. Empty if it is no row of a sheet.
Names cells_of_line(std::string_view line, char separator) {
    if (separator == ' ') return split(line);
    try {
        // The cell that is added keeps the blanks before it.
        Names cells = parse_sheet(std::string(line) + separator + ".", separator).at(0).cells;
        cells.pop_back();
        return cells;
    } catch (const InputError&) {
        return {};
    }
}

/// Parts "Flat: [2" into a name and a number. "10:00" is a time, and stays whole.
void part_first_number(Names& cells) {
    const auto first = std::ranges::find_if(cells, holds_number);
    if (first == cells.begin() || first == cells.end()) return;
    std::string& cell = first[-1];
    const std::size_t mark = cell.find_last_of("[({:=,;\t");
    if (mark == std::string::npos || !to_integer(cell.substr(mark + 1))) return;
    if (cell[mark] == ':' && mark > 0 && is_figure(cell[mark - 1]) && is_figure(cell[mark + 1]))
        return;
    std::string number = cell.substr(mark + 1);
    cell.resize(cell.find_last_not_of("[({:=,;\t ", mark) + 1);
    if (cell.empty()) {
        cell = std::move(number);
    } else {
        cells.insert(first, std::move(number));
    }
}

/// Without the brackets that close its last list of numbers. Those of "Al (2)" stay.
std::string without_closing(std::string line) {
    while (line.ends_with("]]")) line.pop_back();
    const std::size_t close = line.find_last_of("])}");
    const std::size_t open = line.find_last_of("[({", close);
    if (close == std::string::npos || open == std::string::npos) return line;
    const std::string inside = line.substr(open + 1, close - open - 1);
    if (inside.find_first_not_of("0123456789.,;+- \t") == std::string::npos && !to_integer(inside))
        line.erase(close, 1);
    return line;
}

NumberList longest_run(const Names& cells, char separator, std::size_t wanted) {
    const auto is_text = [](const std::string& cell) {
        return !cell.empty() && !holds_number(cell);
    };
    std::span<const std::string> run;
    for (auto start = cells.begin(); start != cells.end();) {
        const auto end = std::find_if(start, cells.end(), is_text);
        if (std::count_if(start, end, holds_number) > std::ranges::count_if(run, holds_number))
            run = {start, end};
        start = end == cells.end() ? end : end + 1;
    }
    // One number apart from the rest may count the rows. More would be a second list, left unread.
    if (run.empty() ||
        std::ranges::count_if(cells, holds_number) > std::ranges::count_if(run, holds_number) + 1)
        return {};

    NumberList list;
    const std::span before(cells.data(), run.data());
    const std::span after(run.data() + run.size(), cells.data() + cells.size());
    if (!before.empty()) {
        const bool spaced = separator == ' ' || separator == '-';
        list.name = spaced ? join(before, std::string(1, separator)) : before.back();
        if (list.name.ends_with(':')) list.name.pop_back();
    } else if (!after.empty()) {
        list.name = after.front();
    }
    while (run.size() > wanted && run.back().empty()) run = run.first(run.size() - 1);
    while (run.size() > wanted && run.front().empty()) run = run.subspan(1);
    for (const std::string& cell : run) list.numbers.push_back(cell_integer(cell).value_or(0));
    return list;
}

}  // namespace

NumberList read_number_list(std::string_view line, std::size_t wanted) {
    const std::string opened = without_closing(std::string(line));
    // A whole list may stand in one quoted cell.
    std::string unquoted = opened;
    std::erase(unquoted, '"');

    NumberList most;
    for (const std::string_view text : {std::string_view(opened), std::string_view(unquoted)}) {
        for (const char separator : std::string_view("\t;|, +-/")) {
            if (text.find(separator) == std::string_view::npos) continue;
            Names cells = cells_of_line(text, separator);
            part_first_number(cells);
            NumberList list = longest_run(cells, separator, wanted);
            if (list.numbers.size() == wanted) return list;
            if (list.numbers.size() > most.numbers.size()) most = std::move(list);
        }
    }
    return most;
}

}  // namespace borough
