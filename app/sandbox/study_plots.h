#pragma once

#include "engine/lab/randomness.h"

namespace borough::ui {

/// Whether the draws fail Pearson's test.
bool is_uneven(const RandomnessStudy& study);

/// The test's verdict, the histogram and the serial correlation, in the rest of the window.
void draw_study(const RandomnessStudy& study);

}  // namespace borough::ui
