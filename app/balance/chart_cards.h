#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "app/ui/paint.h"
#include "engine/lab/charts.h"

namespace borough::ui {

struct CardClicks {
    /// A bar's game, to open.
    std::optional<std::uint64_t> game;
    /// The title of a chart, to save as a picture.
    std::optional<std::string> picture;
};

/// A card for each chart, in rows that fill the rest of the window.
CardClicks draw_chart_cards(std::span<const Chart> charts);

}  // namespace borough::ui
