#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

// The fonts have Latin, Greek and Cyrillic letters. ImGui would draw any other as a question mark,
// which makes all names in another script look alike.

namespace borough::ui {

/// Whether the fonts have every character.
bool can_draw(std::string_view text);
/// The text without the characters that the fonts lack.
std::string drawable_part(std::string_view text);

/// Texts that cannot be drawn, each with what to show in its place.
using StandIns = std::vector<std::pair<std::string, std::string>>;
void set_stand_ins(StandIns stand_ins);

/// The text as it is drawn. Accents join their letters. What the fonts lack gives way to its
/// stand-in, or else to a tag like `[#3F2A]` that is always the same for the same characters.
std::string legible(std::string_view text);

}  // namespace borough::ui
