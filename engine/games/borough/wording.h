#pragma once

#include <string>
#include <string_view>

#include "engine/games/borough/state.h"

// The rules in force, in words. Every number in them is read from the score table.

namespace borough::battle {

/// "−2", with a true minus sign.
std::string signed_number(int number);
/// "1 point", "−2 points"
std::string points_words(int points);
/// "6 against 2 scores 3", or "6 against 2 scores 3 to 1" if the other side scores too.
std::string armies_words(int mine, int theirs, int my_points, int their_points);

/// How a borough is scored, in full.
std::string scoring_words(const Rules& rules);
/// The same in one sentence with an example, for that seat.
std::string scoring_in_brief(const Rules& rules, Seat seat);
/// A few battles for one borough, a line each.
Names scoring_samples(const Rules& rules);
/// What a base does for that seat, by example.
std::string base_words(const Rules& rules, Seat seat);
/// How the final score is made, and who wins.
std::string winning_words(const Rules& rules);
/// What a total made of the boroughs' points. Empty if there is none.
std::string total_words(const Rules& rules, const Side& first, const Side& second,
                        const Names& whose = {"First's", "Second's"});
/// The smallest armies whose points the formula leaves a fraction on. Empty if there are none.
std::string rounding_words(const Rules& rules);
/// "10 to 25 turns, each as likely as the next"
std::string turn_count_words(const Rules& rules);

/// Why a rule, or a knob such as `knobs.bonus`, has no effect at present. Empty if it has one.
std::string why_no_effect(const Rules& rules, std::string_view key);

}  // namespace borough::battle
