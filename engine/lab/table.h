#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace borough {

/// One value as a person reads it and as a spreadsheet should get it.
struct Cell {
    Cell(std::string text) : shown(text), stored(std::move(text)) {}
    Cell(const char* text) : Cell(std::string(text)) {}

    static Cell count(std::uint64_t number);
    static Cell number(double number, int decimals);
    /// Shown in per cent, stored as a fraction.
    static Cell share(double fraction);

    std::string shown;
    std::string stored;
    bool numeric = false;
};

/// Text that a spreadsheet would run as a formula gets an apostrophe before it.
std::string csv_field(const Cell& cell);

struct Table {
    std::vector<std::string> headings;
    std::vector<std::vector<Cell>> rows = {};

    /// In aligned columns.
    std::string text() const;
    std::string csv() const;
    /// Adds a column with the same value in every row.
    void add_constant(std::string heading, const Cell& cell);
};

}  // namespace borough
