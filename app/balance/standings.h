#pragma once

#include <optional>
#include <vector>

#include "engine/lab/tournament.h"

namespace borough::ui {

/// Two entrants: a row of the matrix, and a column.
struct Meeting {
    std::size_t one = 0;
    std::size_t other = 0;
};

/// A row for each entrant, with its rating, and either the matrix or its results by seat, as
/// `details` has it. Returns the cell of the matrix that was clicked.
std::optional<Meeting> draw_standings(const Tournament& tournament, const Crosstable& table,
                                      const std::vector<Placing>& placings, int& details);
/// Forfeits, and warnings about the bots.
void draw_troubles(const Tournament& tournament, const Crosstable& table);

}  // namespace borough::ui
