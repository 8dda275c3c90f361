#pragma once

#include <cstdint>

#include "app/ui/art.h"
#include "engine/games/purrs/content.h"

namespace borough::ui::purrs_board {

enum class Mood : std::uint8_t { Ready, Pleased, Hurt, Beaten };

struct Pose {
    /// 1 faces right, and -1 left.
    float facing = 1;
    Mood mood = Mood::Ready;
    /// From 0, on guard, to 1, at full stretch.
    float thrust = 0;
};

/// A head with what it wears. The ears reach about 1.5 times the radius from its centre.
void paint_face(const purrs::Looks& looks, ImVec2 centre, float radius, Pose pose = {});
/// A whole cat with its foil. A kitten falls short of the height.
void paint_cat(const purrs::Looks& looks, ImVec2 feet, float height, Pose pose);

}  // namespace borough::ui::purrs_board
