#pragma once

#include <array>
#include <cstdint>

#include "engine/core/move.h"
#include "engine/games/purrs/content.h"
#include "engine/games/purrs/rules.h"

namespace borough::purrs {

/// Each turn uses up a card, so this is also the largest deck.
inline constexpr int kLongestFight = kLargestPrebuilt + kMostSwaps;
/// The changes to the deck before one fight. The cap is only there so that every game ends.
inline constexpr int kMostChanges = 200;

enum class Phase : std::uint8_t { Start, Prebattle, Player, Battle, Cleanup, Win, Lose, Epilogue };
inline constexpr std::array kPhaseNames{"start",   "prebattle", "player", "battle",
                                        "cleanup", "win",       "lose",   "epilogue"};

enum class Defeat : std::uint8_t { None, NoHp, NoCards };

/// `Deck` has a deck as its target, the rest up to `Answer` have a card, and the others nothing.
enum class Verb : std::uint8_t {
    Deck,
    Add,
    Drop,
    Play,
    Draw,
    Answer,
    Fight,
    Tidy,
    Bow,
    Next,
    Retry
};

constexpr Move make_move(Verb verb, int target = 0) {
    return static_cast<int>(verb) << 8 | target;
}
constexpr Verb verb_of(Move move) {
    return static_cast<Verb>(move >> 8);
}
constexpr int target_of(Move move) {
    return move & 0xFF;
}

/// What the present cat has been seen to play on each turn, over all fights with it.
struct Notebook {
    std::array<std::uint8_t, kLongestFight> cards{};
    int size = 0;

    /// Whether a pattern of that length could have played these cards.
    bool fits(int length) const {
        for (int turn = length; turn < size; ++turn) {
            if (cards[turn] != cards[turn - length]) return false;
        }
        return true;
    }
};

struct Fight {
    int hp = 0;
    int cat_hp = 0;
    /// The cards that the cat has played, which is also its place in its pattern.
    int turn = 0;
    Counts pile{};
    Counts hand{};
    /// The latest exchange. In Battle the answer is still kNone.
    int played = kNone;
    int answered = kNone;
    Defeat defeat = Defeat::None;
};

/// The player's record against one cat.
struct Rivalry {
    int wins = 0;
    int losses = 0;
    int turns = 0;
    int hp_lost = 0;
};

/// All that the player knows.
struct Run {
    Phase phase = Phase::Start;
    int cat = 0;
    int lives = 0;
    int score = 0;
    int prebuilt = 0;
    Counts deck{};
    int changes = 0;
    Fight fight;
    Notebook seen;

    int turns = 0;
    int fights = 0;
    /// Moves since the latest fight began.
    int steps = 0;

    std::array<Rivalry, kMostCats> rivalries{};
    Counts uses{};
    Counts dealt{};
    std::array<int, kMostDecks> fights_with{};
    int lost_by_hp = 0;
    int lost_by_cards = 0;
};

/// The patterns are the only secret. They are part of the state so that `sample` can make up
/// others, which keeps a search from reading the real ones.
struct State {
    Run run;
    std::array<Pattern, kMostCats> patterns{};
};

struct View {
    Run run;
    /// The present cat's, for a viewer who sees everything.
    Pattern pattern;
};

}  // namespace borough::purrs
