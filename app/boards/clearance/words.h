#pragma once

#include <string>

#include "engine/games/clearance/game.h"

namespace borough::ui::clearance_board {

/// The credits that a choice takes when it goes well. What chance may draw has no price.
int price_of(const clearance::Story& story, const clearance::Choice& choice);
/// What a player may know of a choice: its price, its odds and what opened it.
std::string choice_help(const clearance::Rules& rules, const clearance::Choice& choice,
                        const Holdings& holdings);
/// For a designer: "60% to plaza, −10 credits".
std::string link_words(const clearance::Rules& rules, int link);
/// An effect as the reader shows it: "−1 clone", "+ A pigeon".
std::string effect_words(const Ledger& ledger, Effect effect);

}  // namespace borough::ui::clearance_board
