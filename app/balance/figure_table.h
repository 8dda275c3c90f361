#pragma once

#include <string>
#include <vector>

#include "app/balance/view.h"
#include "engine/lab/comparison.h"

namespace borough::ui {

/// Labels down the left, and a column for each thing that is compared.
class FigureTable {
public:
    /// It takes the width that the window has left, less a scroll bar.
    explicit FigureTable(std::size_t columns);

    /// Takes up a row with that label, and returns its cells.
    std::vector<Box> row(const std::string& label, const std::string& help, float height) const;
    /// A row as tall as its longest text, within reason.
    void text_row(const std::string& label, const Names& texts, const Ink& ink,
                  bool marks_changes = false) const;
    /// `names` are the columns'. A column that is `pending` has yet to be played.
    void figure_row(const FigureRow& figures, const Names& names,
                    const std::vector<bool>& pending) const;

private:
    std::size_t columns_;
    float label_width_;
    float column_width_;
};

/// Call before painting a cell that differs from the first column by more than chance.
void mark_difference(const Box& cell);

/// The rows of figures, and the means to add more of the game's to `more`.
void draw_figures(const Lab& lab, const FigureTable& table, const std::vector<FigureRow>& rows,
                  const Names& names, const std::vector<bool>& pending, Names& more);

}  // namespace borough::ui
