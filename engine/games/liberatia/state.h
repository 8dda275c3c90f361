#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/games/liberatia/content.h"

namespace borough::liberatia {

/// A round draws its bonus and the regime's plan, waits for the player, then rolls for each side.
enum class Phase : std::uint8_t { Bonus, Plan, Choice, Attempt, Answer, Over };
inline const Names kPhaseNames{"bonus", "plan", "choice", "attempt", "answer", "over"};

enum class Ending : std::uint8_t { Liberated, Overrun, TooLate };
inline const Names kEndingNames{"liberated", "overrun", "too_late"};

/// How many are followers, undecided, loyalists and gone, by their Quantity.
using Crowd = std::array<int, 4>;

/// All that decides what happens next.
struct Country {
    Holdings holdings;
    std::array<int, kMostOverlords> clues{};
    Phase phase = Phase::Bonus;
    Ending ending = Ending::Liberated;
    Kind bonus = Kind::Recruit;
    /// The regime's answer in this round, or kNone if it has none that could work.
    int plan = kNone;
    /// What the player is attempting, and against whom.
    int action = kNone;
    int target = kNone;
    int turns = 0;

    int operator[](Quantity type) const { return holdings.get(type); }
    bool stands(int overlord) const { return holdings.get(fallen_flag(overlord)) == 0; }
    Crowd crowd() const {
        return {(*this)[kFollowers], (*this)[kUndecided], (*this)[kLoyalists], (*this)[kGone]};
    }
    int people_left() const {
        return (*this)[kFollowers] + (*this)[kUndecided] + (*this)[kLoyalists];
    }
    /// Whether a roll for success comes next, the player's or the regime's.
    bool awaits_roll() const { return phase == Phase::Attempt || phase == Phase::Answer; }
    bool won() const { return phase == Phase::Over && ending == Ending::Liberated; }
};

/// How one roll went.
struct Report {
    Side side = Side::Rebels;
    bool success = false;
    int round = 0;
    int action = 0;
    int target = kNone;
    int chance = 0;
    /// The people that a success moved, or that a failure lost.
    int people = 0;
    /// The clues that it found, and how many that makes against its target.
    int found = 0;
    int clues = 0;
    /// How often the action had gone this way before, which picks the headline.
    int repeats = 0;
    Crowd before{};
    Crowd after{};
};

struct Usage {
    int tries = 0;
    int successes = 0;
    /// The change that it made to the player's progress.
    int gain = 0;
};

inline constexpr int kReportsKept = 10;
inline constexpr int kCensuses = 10;

/// What has happened, for the news and the figures.
struct Annals {
    int reports = 0;
    /// The latest reports, each at its number modulo kReportsKept.
    std::array<Report, kReportsKept> news{};
    std::array<Usage, kMostActions> actions{};
    std::array<Usage, kMostAnswers> answers{};
    /// The crowd at even steps through the rounds. Those still to come hold the latest.
    std::array<Crowd, kCensuses> censuses{};
    int first_fallen = kNone;

    int oldest_report() const { return std::max(0, reports - kReportsKept); }
    const Report& report(int number) const { return news[number % kReportsKept]; }
};

struct State {
    Country country;
    Annals annals;
};

/// Nothing is secret.
struct View : State {};

}  // namespace borough::liberatia
