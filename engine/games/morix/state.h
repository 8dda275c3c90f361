#pragma once

#include <array>
#include <cstdint>

#include "engine/core/move.h"
#include "engine/games/morix/content.h"

namespace borough::morix {

/// `Horizon` rolls for an event, and `Gamble` for the success of a choice.
enum class Phase : std::uint8_t { Orders, Horizon, Event, Gamble, Over };
inline const Names kPhaseNames{"orders", "horizon", "event", "gamble", "over"};

/// The last thing that happened, for the adviser to speak of.
enum class News : std::uint8_t { None, Built, Answered, Failed, Hunger, Blackout, Growth };
inline const Names kNewsNames{"none",   "built",    "answered", "failed",
                              "hunger", "blackout", "growth"};

/// The last four are rolls.
enum class Verb : std::uint8_t {
    End,
    Shift,
    Build,
    Tune,
    Claim,
    Choose,
    Quiet,
    Arrive,
    Success,
    Failure
};

/// `Shift` has two jobs, and `Choose` an event and its choice.
constexpr Move make_move(Verb verb, int target = 0, int detail = 0) {
    return static_cast<int>(verb) << 16 | target << 8 | detail;
}
constexpr Verb verb_of(Move move) {
    return static_cast<Verb>(move >> 16);
}
constexpr int target_of(Move move) {
    return move >> 8 & 0xFF;
}
constexpr int detail_of(Move move) {
    return move & 0xFF;
}

inline constexpr int kCheckpoints = 8;
/// The counters up to the colonists are noted at each checkpoint.
inline constexpr int kTracked = kColonists + 1;

/// All that effects act on, or that follows from them.
struct Colony {
    Holdings holdings;
    Crews crews{};
    /// A bit for each building whose effects are in force.
    std::uint64_t standing = 0;
    int rank = 0;
    int stage = 0;

    int operator[](Quantity type) const { return holdings.get(type); }
    bool has(Quantity flag) const { return holdings.get(flag) != 0; }
    bool meets(const Requirements& requirements) const {
        return first_unmet(requirements, holdings) == nullptr;
    }
};

struct State {
    Colony colony;
    Phase phase = Phase::Orders;
    int orders_given = 0;
    /// The building raised in this turn.
    int built = kNone;
    int band = 0;
    int quiet_turns = 0;
    /// The event in progress or just answered, and its answer.
    int event = kNone;
    int choice = kNone;
    int ending = kNone;
    int port_turn = kNone;
    News news = News::None;
    bool new_rank = false;
    bool new_stage = false;
    std::array<std::uint8_t, kMostEvents> times_seen{};
    /// The first turn in which each event may come again.
    std::array<std::uint8_t, kMostEvents> rests_until{};
    int checkpoints = 0;
    std::array<std::array<int, kTracked>, kCheckpoints> history{};

    int turn() const { return colony[kTurn]; }
};

/// Nothing is secret.
struct View : State {};

}  // namespace borough::morix
