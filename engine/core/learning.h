#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "engine/core/batch_play.h"
#include "engine/core/parallel.h"

// What a game offers if it has a bot that learns its rules.

namespace borough {

/// The games of self-play behind a verdict, unless the user asks for others.
inline constexpr std::uint64_t kLearningGames = 120'000;
inline constexpr std::uint64_t kMostLearningGames = 1'000'000'000;

/// Makes a player for a seat. Each thread calls it for its own.
using PlayerMaker = std::function<std::unique_ptr<Player>(Seat)>;

/// Gets first's share of the latest games of learning, from one worker at a time.
using LearningListener = std::function<void(double first_share)>;

struct Lesson {
    std::uint64_t games = kLearningGames;
    std::uint64_t seed = 0;
    /// The bot to learn to beat. With none, it learns by self-play.
    PlayerMaker rival = nullptr;
    /// The policy file to go on from, in place of the shipped policy.
    std::optional<std::string> from = {};
    /// Start from nothing, and learn many rule sets in place of these.
    bool any_rules = false;
};

struct Learned {
    /// Fewer than were asked for, if it was stopped.
    std::uint64_t games = 0;
    std::string file_text;
    /// The game must outlive it.
    PlayerMaker player;
};

struct Learning {
    /// The bot that has learned the rules in front of it for `games` games; or, with `counter`
    /// above 0, the one that has then learned for that many to beat it. If it learns `afresh`, it
    /// has no head start under rules that ship with a policy.
    BotChoice (*player)(std::uint64_t games, std::uint64_t counter, bool afresh) = nullptr;
    /// Does now the learning that such a bot would do before its first move, unless it is cached.
    /// Returns the games of self-play behind it, which for shipped rules may be more than was
    /// asked.
    std::uint64_t (*prepare)(const AnyGame&, const BotChoice&, const Execution&,
                             const LearningListener&) = nullptr;
    /// After a stop it returns what it has. Throws an InputError for a bad file.
    Learned (*learn)(const AnyGame&, const Lesson&, const Execution&) = nullptr;

    /// The share of that bot's turns in which a random move would cost it `kCostlyMove` or more.
    double (*costly_moves)(const AnyGame&, const BotChoice&, std::uint64_t games,
                           const Execution&) = nullptr;
    /// A seat's set-up in a finished game, worded alike for those that amount to the same.
    std::string (*set_up_words)(const AnyGame&, StateRef, Seat) = nullptr;
};

/// In win chance.
inline constexpr float kCostlyMove = 0.02F;

}  // namespace borough
