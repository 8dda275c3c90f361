#pragma once

#include "engine/core/game_adapter.h"
#include "engine/games/purrs/game.h"
#include "tests/engine/games/support.h"

namespace purrs_tests {

using namespace borough;
using namespace borough::test;

inline std::string built_in() {
    return std::string(built_in_content("purrs"));
}

inline Match new_match(const Settings& settings = {}, const std::string& player = "human",
                       std::uint64_t seed = 1) {
    return Match({find_game("purrs").make(settings), {{player}}, seed});
}

/// Settings whose first deck is only those cards.
inline Settings with_deck(const std::string& cards, Settings settings = {}) {
    settings["content"] =
        replaced(built_in(), "lunge = 3, pounce = 3, parry = 3, sneak = 3, feint = 3", cards);
    return settings;
}

/// Makes each of the player's moves, and lets chance take its course after it.
inline void act(Match& match, std::string_view moves) {
    for (const std::string& move : split(moves, ",")) {
        play_moves(match, move);
        play_on(match);
    }
}

/// Plays that card until the fight is over.
inline void fight_with(Match& match, const std::string& card) {
    act(match, "fight");
    while (field_of(match, "phase") == "player") act(match, "play " + card);
}

}  // namespace purrs_tests
