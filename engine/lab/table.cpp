#include "engine/lab/table.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.h"
#include "engine/core/unicode.h"

namespace borough {
namespace {

Cell numeric_cell(std::string shown, std::string stored) {
    Cell cell(std::move(shown));
    cell.stored = std::move(stored);
    cell.numeric = true;
    return cell;
}

std::vector<std::vector<Cell>> with_headings(const Table& table) {
    std::vector<std::vector<Cell>> lines{{table.headings.begin(), table.headings.end()}};
    lines.insert(lines.end(), table.rows.begin(), table.rows.end());
    return lines;
}

}  // namespace

std::string csv_field(const Cell& cell) {
    if (cell.numeric) return cell.stored;
    std::string text = cell.stored;
    if (trimmed(text).find_first_of("=+-@") == 0) text.insert(text.begin(), '\'');
    if (text.find_first_of(",;\"\t\r\n") == std::string::npos) return text;
    std::string quoted = "\"";
    for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

Cell Cell::count(std::uint64_t number) {
    return numeric_cell(with_commas(number), std::to_string(number));
}

Cell Cell::number(double number, int decimals) {
    return numeric_cell(fmt::format("{:.{}f}", number, decimals), fmt::format("{}", number));
}

Cell Cell::share(double fraction) {
    return numeric_cell(percent(fraction), fmt::format("{}", fraction));
}

std::string Table::text() const {
    auto lines = with_headings(*this);
    // An escape code is written out on its way to the terminal, and then takes room.
    for (auto& line : lines) {
        for (Cell& cell : line) cell.shown = printable(cell.shown);
    }
    std::vector<std::size_t> widths(headings.size());
    std::vector<bool> numeric(headings.size());
    for (const auto& line : lines) {
        for (std::size_t column = 0; column < line.size(); ++column) {
            widths[column] = std::max(widths[column], text_width(line[column].shown));
            numeric[column] = numeric[column] || line[column].numeric;
        }
    }
    std::string text;
    for (const auto& line : lines) {
        std::string row;
        for (std::size_t column = 0; column < line.size(); ++column) {
            const std::string& shown = line[column].shown;
            const std::string padding(widths[column] - text_width(shown), ' ');
            row += (numeric[column] ? padding + shown : shown + padding) + "  ";
        }
        text += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

std::string Table::csv() const {
    std::string text;
    for (const auto& line : with_headings(*this)) {
        std::vector<std::string> fields;
        std::ranges::transform(line, std::back_inserter(fields), csv_field);
        text += join(fields, ",") + '\n';
    }
    return text;
}

void Table::add_constant(std::string heading, const Cell& cell) {
    headings.push_back(std::move(heading));
    for (auto& row : rows) row.push_back(cell);
}

}  // namespace borough
