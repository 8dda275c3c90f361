#pragma once

#include "engine/game_kit.h"

namespace bluff {

using namespace borough;

inline constexpr Seat kRoller = 0;
inline constexpr Seat kCaller = 1;

// A move is a number. The rolls are 1 to 6, and the claims 11 to 16.
inline constexpr Move kClaim = 10;
inline constexpr Move kAccept = 20;
inline constexpr Move kDoubt = 21;

struct Rules {
    int target = 4;
};

inline ParameterTable<Rules> parameter_table() {
    ParameterTable<Rules> table;
    table.add(&Rules::target, "target", "Target", 1, 6, "The least claim that wins if accepted.");
    return table;
}

class Bluff : public GameDefaults<Bluff> {
public:
    /// Each is 0 until it has happened.
    struct State {
        int die = 0;
        int claim = 0;
        Move answer = 0;
    };
    struct View {
        State known;
        bool die_hidden = false;
    };

    explicit Bluff(const Settings& settings) : rules_(parameter_table().read(settings)) {}
    Settings settings() const { return parameter_table().write(rules_); }
    const Rules& rules() const { return rules_; }

    static int seats() { return 2; }
    static State start() { return {}; }
    static Seat actor(const State& state) {
        if (state.die == 0) return kChance;
        if (state.claim == 0) return kRoller;
        return state.answer == 0 ? kCaller : kNobody;
    }
    static int turn(const State& state) { return state.answer == 0 ? 0 : 1; }
    /// Each actor decides once in a game, so one slot does for all.
    static Slot slot(const State& /*state*/) { return {0, 0}; }

    static void odds(const State& /*state*/, Odds& odds) { odds.add(1, 6); }
    static void legal_moves(const View& view, MoveList& moves) {
        if (view.known.claim == 0) {
            for (int face = 1; face <= 6; ++face) moves.push_back(kClaim + face);
        } else {
            moves.push_back(kAccept);
            moves.push_back(kDoubt);
        }
    }
    static void apply(State& state, Move move) {
        if (move >= kAccept) {
            state.answer = move;
        } else if (move > kClaim) {
            state.claim = move - kClaim;
        } else {
            state.die = move;
        }
    }
    Outcome outcome(const State& state) const {
        const bool roller_wins =
            state.answer == kDoubt ? state.die >= state.claim : state.claim >= rules_.target;
        return roller_wins ? Outcome{kRoller, {1, 0}} : Outcome{kCaller, {0, 1}};
    }

    // The secret: the caller does not see the die until the end.
    static View view(const State& state, Seat viewer) {
        View view{state, viewer == kCaller && state.die != 0 && state.answer == 0};
        if (view.die_hidden) view.known.die = 0;
        return view;
    }
    static bool told(Seat viewer, const State& before, Move /*move*/, const State& now) {
        return actor(before) != kChance || !view(now, viewer).die_hidden;
    }
    static State sample(const View& view, Rng& rng) {
        State state = view.known;
        if (view.die_hidden) state.die = rng.between(1, 6);
        return state;
    }

    static FieldTable<State, View> fields() {
        const auto face = [](int number) { return number == 0 ? Reading(kUnset) : number; };
        FieldTable<State, View> table;
        table.add({{"die"}, "What the roller rolled.", 1, 6}, [face](const View& view) {
            return view.die_hidden ? kSecret : face(view.known.die);
        });
        table.add({{"claim"}, "What the roller says that it rolled.", 1, 6},
                  [face](const View& view) { return face(view.known.claim); });
        return table;
    }
    static MoveWords words(Move move) {
        if (move == kAccept) return {"accept", "Accept", "accepts"};
        if (move == kDoubt) return {"doubt", "Doubt", "doubts"};
        const std::string verb = move > kClaim ? "claim" : "roll";
        const std::string face = std::to_string(move > kClaim ? move - kClaim : move);
        return {verb + " " + face, face, verb + "s a " + face};
    }
    static MoveWords veiled_words(const State& /*before*/) {
        return {"roll ?", "?", "rolls the die"};
    }
    static std::string seat_name(Seat seat) { return seat == kRoller ? "Roller" : "Caller"; }

private:
    Rules rules_;
};

static_assert(Game<Bluff>);

/// A bot gets the view of its own seat, and nothing else.
struct ShyBot {
    static Move choose(const Bluff& game, const Bluff::View& view, Decision& decision) {
        const int target = game.rules().target;
        if (decision.why != nullptr)
            decision.why->note = "Lies as little as it must, and suspects the same.";
        if (view.known.claim == 0) return kClaim + std::max(view.known.die, target);
        return view.known.claim < target ? kAccept : kDoubt;
    }
};

inline GameKind make_kind() {
    GameKind kind = game_kind<Bluff>("bluff", "Bluff", parameter_table().parameters());
    kind.summary =
        "The roller rolls a die in secret and claims a number. If the caller accepts, the roller "
        "wins with a claim of at least the target. If the caller doubts, the roller wins if the "
        "die is as high as the claim.";
    kind.bots.push_back(bot_kind<Bluff, ShyBot>("shy", "Lies as little as it must."));
    kind.default_bot = "shy";
    return kind;
}

}  // namespace bluff
