#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/lab/charts.h"
#include "engine/lab/fairness.h"

// Pieces of a page that needs no script and no other file.

namespace borough {

/// Any text, as text. All that is not the program's own goes through this.
std::string escaped(std::string_view text);
/// `inner` is HTML.
std::string element(std::string_view tag, std::string_view inner, std::string_view css_class = {});
std::string html_page(std::string_view title, std::string_view body);

/// Its bars with their intervals, on a scale from 0 to `highest`.
std::string chart_html(const Chart& chart, double highest);
/// The first seat's share at each level of skill.
std::string fairness_html(const Fairness& fairness);
std::string score_sheet_html(const ScoreSheet& sheet);

}  // namespace borough
