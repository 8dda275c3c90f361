#pragma once

#include <vector>

#include "app/sound/cue.h"

// Every sound, made from sine waves. All are in D, so that no cue jars with the tune.

namespace borough::ui {

inline constexpr int kSampleRate = 24'000;

std::vector<float> synthesise(Cue cue);
/// Its end runs into its start.
std::vector<float> synthesise_tune();

}  // namespace borough::ui
