#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/games/borough/rules.h"

namespace borough::battle {

using Army = std::array<std::int16_t, kMaxBoroughs>;
inline constexpr int kNoBorough = -1;
/// A turn count that is not rolled, not overridden or not known.
inline constexpr int kNoTurns = -1;

enum class Phase : std::uint8_t { Placement, Bases, Roll, Building, Battle };
enum class Verb : std::uint8_t { Place, Base, Reinforce, Scout, March, Turns };

// A move packs its verb, its target (a borough, or the count of a roll) and a march's other parts.
constexpr Move make_move(Verb verb, int target, int destination = 0, int soldiers = 0) {
    return static_cast<int>(verb) << 16 | soldiers << 12 | destination << 8 | target;
}
/// The same move, in a form from which the compiler can tell the verb whatever the borough is.
constexpr Move borough_move(Verb verb, int borough) {
    return make_move(verb, borough & (kMaxBoroughs - 1));
}
constexpr Verb verb_of(Move move) {
    return static_cast<Verb>(move >> 16);
}
constexpr int target_of(Move move) {
    return move & 0xFF;
}
constexpr int destination_of(Move move) {
    return move >> 8 & 0xF;
}
constexpr int soldiers_of(Move move) {
    return move >> 12 & 0xF;
}

/// What naming a borough does in that phase.
constexpr Verb plain_verb(Phase phase) {
    if (phase == Phase::Placement) return Verb::Place;
    return phase == Phase::Bases ? Verb::Base : Verb::Reinforce;
}

constexpr Seat rival_of(Seat seat) {
    return 1 - seat;
}

/// What scouts and marches have given away of a side's concealed soldiers. Both seats know it.
struct Exposure {
    Army least{};
    /// For a scouted borough: its concealed soldiers then, less the side's hidden reinforcements
    /// then.
    Army found{};
    std::uint16_t scouted = 0;

    bool was_scouted(int borough) const { return (scouted >> borough & 1) != 0; }
    bool operator==(const Exposure&) const = default;
};

struct Side {
    Army opening{};
    Army reinforced{};
    /// Soldiers marched in, less those marched out.
    Army marched{};
    Exposure exposure;
    int base = kNoBorough;
    /// The latest move that was not a base.
    Move last = kNoMove;
    // Both seats know these counts of moves.
    int placed = 0;
    int reinforcements = 0;
    int scouts_left = 0;
    int marches_left = 0;

    int army(int borough) const {
        return opening[borough] + reinforced[borough] + marched[borough];
    }
    bool operator==(const Side&) const = default;
};

struct State {
    std::array<Side, 2> sides;
    Phase phase = Phase::Placement;
    Seat actor = kFirst;
    int turn = 0;
    int rolled_turns = kNoTurns;
    int overridden_turns = kNoTurns;
    /// With simultaneous reinforcements, first's move waits here for second's.
    Move pending = kNoMove;

    int turns() const { return overridden_turns == kNoTurns ? rolled_turns : overridden_turns; }
    bool operator==(const State&) const = default;
};

/// What one seat knows. The parts of `other` that it has not been told are zero.
struct View {
    Side own;
    Side other;
    /// Whose side `own` is. The all-seeing view stands where first does.
    Seat seat = kFirst;
    Phase phase = Phase::Placement;
    Seat actor = kFirst;
    int turn = 0;
    int turns = kNoTurns;
    Move pending = kNoMove;
    bool opening_hidden = false;
    bool reinforcements_hidden = false;
    bool base_hidden = false;
    bool turns_hidden = false;

    const Side& side(Seat of) const { return of == seat ? own : other; }

    int hidden_opening() const { return opening_hidden ? other.placed : 0; }
    int hidden_reinforcements() const { return reinforcements_hidden ? other.reinforcements : 0; }
    int hidden_soldiers() const { return hidden_opening() + hidden_reinforcements(); }
    /// The fewest and the most of the hidden soldiers that can stand in a borough.
    int least_hidden(int borough) const {
        return std::min<int>(other.exposure.least[borough], hidden_soldiers());
    }
    int most_hidden(int borough) const {
        if (!other.exposure.was_scouted(borough)) return hidden_soldiers();
        return std::clamp(other.exposure.found[borough] + hidden_reinforcements(),
                          least_hidden(borough), hidden_soldiers());
    }
    /// Whether the other seat's hidden base can be there.
    bool may_be_base(int borough) const {
        return borough != own.base && !other.exposure.was_scouted(borough);
    }

    bool operator==(const View&) const = default;
};

}  // namespace borough::battle
