#pragma once

#include <string>

#include "engine/games/liberatia/game.h"

// Sentences that the terminal and the board share.

namespace borough::liberatia {

/// "65 base +8 ours −16 theirs". It is always the player who
/// speaks, so the regime's own people are "theirs".
std::string sum_words(const Chance& chance, Side side);
/// What a success would do now: "Gains 6 followers, +2 cash".
std::string promise_words(const Liberatia& game, const Country& country, const Action& action,
                          int target = kNone);
/// "Costs 1 cash, risks 2 followers", or nothing.
std::string price_words(const Liberatia& game, const Action& action);
/// Why the player cannot take the action, or nothing.
std::string obstacle_words(const Liberatia& game, const Country& country, int action, int target);

const Action& action_of(const Liberatia& game, const Report& report);
/// When an overlord falls, his downfall is a second line.
std::string headline(const Liberatia& game, const Report& report);
/// What came of it: "6 won over, +2 cash".
std::string result_words(const Liberatia& game, const Report& report);
const std::string& ending_words(const Liberatia& game, Ending ending);

}  // namespace borough::liberatia
