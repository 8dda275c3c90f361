#pragma once

#include <cstdint>

namespace borough::ui {

enum class Cue : std::uint8_t { Place, Answer, Flag, Horn, Gain, Loss, Neutral, Victory, Defeat };
inline constexpr int kCues = 9;

}  // namespace borough::ui
