#pragma once

#include <array>
#include <functional>
#include <optional>

#include "engine/lab/bouts.h"
#include "engine/lab/judges.h"
#include "engine/lab/table.h"

// Whether the first seat has its share, between equal players at each level of skill.

namespace borough {

/// A batch that can be run again or opened, and how it went.
struct Sample {
    Setup setup;
    Bout bout;

    double first() const { return seat_share(bout.tally, 0, setup.game->seats()); }
    Interval interval() const { return share_interval(bout.tally, 0, setup.game->seats()); }
};

/// Each part is there once it is known.
struct StrongPlay {
    /// Of self-play, and of the counter's attack.
    std::uint64_t games = 0;
    std::uint64_t attack = 0;
    /// First's share in the latest games of learning.
    std::optional<double> so_far = {};
    std::optional<Sample> equals = {};
    /// The counter in each seat, against the learned player.
    std::vector<Sample> countered = {};
    /// The learned player in each seat, against `random`.
    std::vector<Sample> against_random = {};
    std::optional<double> costly_moves = {};

    /// The least and the most that first was seen to get, widened by their 95% intervals.
    Interval range() const;
};

struct Fairness {
    /// From the weakest up. The learned player is not among them.
    std::vector<Sample> levels;
    /// For a game that has learning.
    std::optional<StrongPlay> strong;
    /// What is being done, or empty at the end, and how much of that is done.
    std::string doing;
    double share = 0;
    /// Which of the long stages that is, from 1.
    int stage = 0;
    int stages = 0;

    /// The strongest equals that have played, and the range around their share. Null if none have.
    const Sample* strongest() const;
    Interval range() const;
};

using FairnessListener = std::function<void(const Fairness&)>;

/// Learns for `games` games, and sizes everything else by that. The seed picks the games that are
/// counted, and does not change what is learned. The set-up's players and turn count are not used.
Fairness judge_fairness(const Setup& setup, std::uint64_t games, const Execution& execution = {},
                        const FairnessListener& listener = nullptr);
/// Only what the verdict stands on. With no `attack`, that of learned players has no range yet.
Fairness judge_seats(const Setup& setup, std::uint64_t games, const Execution& execution,
                     bool attack = true);

struct Verdict {
    enum class Kind : std::uint8_t { Pending, Even, EvenInDoubt, Doubtful, Uneven };

    Kind kind = Kind::Pending;
    std::string sentence;
    /// "Looks even"
    std::string brief = {};
};
Verdict verdict_of(const StrongPlay& strong);
Verdict verdict_of(const Fairness& fairness);
/// How much skill pays, how often a move matters, and how far the verdict can be trusted.
Names strong_play_lines(const StrongPlay& strong);

Table fairness_table(const Fairness& fairness);
Json fairness_json(const Setup& setup, const Fairness& fairness);

}  // namespace borough
