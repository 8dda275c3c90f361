#pragma once

#include <string>

#include "engine/games/morix/game.h"

// The game in words, for the board and the terminal alike.

namespace borough::morix {

/// The last repute whose requirements are met, or else the first.
const Repute& repute_of(const Content& content, const Colony& colony);
/// Fills in {rank}, {address} and {greeting}. A capital in the name gives a capital in the text.
std::string spoken(const Content& content, const Colony& colony, std::string_view text);

std::string requirement_words(const Morix& game, const Requirement& requirement);
/// Those that the colony does not meet, or with no colony all of them.
std::string requirements_words(const Morix& game, const Requirements& requirements,
                               const Colony* colony = nullptr);
/// A building that is given comes with its own effects.
std::string effects_words(const Content& content, const Effects& effects);
/// "8 ore, 4 energy"
std::string cost_words(const Content& content, const Cost& cost);
/// All that a choice would do, with its chance.
std::string choice_words(const Morix& game, const Colony& colony, const Choice& choice);

struct Remark {
    std::string text;
    Mood mood = Mood::Calm;
};
/// What the adviser says of the latest news, and with what face.
Remark adviser_remark(const Morix& game, const State& state);
/// Empty unless ending the turn now would bring hunger or a blackout.
std::string shortage_warning(const Harvest& harvest);

}  // namespace borough::morix
