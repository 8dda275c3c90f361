#pragma once

#include <string>

#include "app/ui/theme.h"
#include "engine/match/review.h"

// How win chances and losses are written and coloured, so that every panel agrees.

namespace borough::ui {

/// "74.2%", or "≈74%" when it is sampled.
std::string chance_text(double chance, bool exact);
/// The same with its interval, for a tooltip.
std::string chance_story(double chance, double error);
/// "3.2 points"
std::string loss_text(double loss);
Colour grade_colour(Grade grade);

}  // namespace borough::ui
