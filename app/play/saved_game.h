#pragma once

#include <array>
#include <string>

#include "engine/match/match.h"

namespace borough::ui {

// The kinds of help, as they are stored and shown.
inline constexpr const char* kHintAid = "hints";
inline constexpr const char* kTakeBackAid = "a move taken back";
inline constexpr const char* kPeekAid = "a peek";
inline constexpr const char* kSeedAid = "a known seed";
inline constexpr const char* kSandboxAid = "a look in Sandbox";
inline constexpr const char* kSecondTryAid = "a second try";

/// The earlier games of a run of rematches between two players.
struct Series {
    /// By the seats that the players have now.
    std::array<int, 2> wins{};
    int drawn = 0;

    int games() const { return wins[0] + wins[1] + drawn; }
    bool operator==(const Series&) const = default;
};

/// A game of the Play workspace, as it is kept.
struct SavedGame {
    Match match;
    /// The line of the record that it counts towards: a difficulty, or empty for none.
    std::string difficulty = {};
    /// The kinds of help that were used. Any marks the game as assisted.
    Names aids = {};
    std::string id = std::to_string(fresh_seed());
    /// Of two people, by seat. Empty if they go by their seats.
    Names names = {};
    Series series = {};
    /// The date whose daily game it is, or empty.
    std::string day = {};
};

}  // namespace borough::ui
