#pragma once

#include "engine/core/game.h"
#include "engine/games/borough/rules.h"
#include "engine/games/borough/scoring.h"
#include "engine/games/borough/state.h"

namespace borough::battle {

/// Borough Battle, designed by Rayyan Huda.
///
/// First, then second, spreads an opening over the boroughs, and each picks a different base. A
/// turn count is rolled in secret. In each turn first adds a soldier, then second does. In the
/// battle, the larger army in each borough scores the ratio of the armies, doubled in its own base.
/// Most points wins, then most boroughs, then second.
///
/// The `Game` and `HasTurnCount` concepts give the contracts. What batches call is defined below.
class BoroughBattle {
public:
    using State = battle::State;
    using View = battle::View;
    /// Beyond the longest game that the parameters allow.
    static constexpr int kMoveLimit = 1000;
    static constexpr bool kInlineMoves = true;

    explicit BoroughBattle(const Settings& settings = {}) : rules_(settings) {}

    const Rules& rules() const { return rules_; }
    Settings settings() const { return parameter_table().write(rules_); }
    static int seats() { return 2; }

    State start() const;
    static Seat actor(const State& state) { return state.actor; }
    static Slot slot(const State& state);
    static int turn(const State& state) {
        return state.phase < Phase::Building ? kSetUp : state.turn;
    }
    void odds(const State& state, Odds& odds) const;
    const char* refusal(const State& state, Move move) const;
    void apply(State& state, Move move) const;
    Outcome outcome(const State& state) const;

    View view(const State& state, Seat viewer) const;
    /// From that seat's side of the table, with nothing hidden.
    static View revealed_view(const State& state, Seat seat);
    /// From the view of a battle, what the viewer knew just before the armies were revealed.
    View before_battle(const View& battle, Seat viewer) const;
    void legal_moves(const View& view, MoveList& moves) const;
    State sample(const View& view, Rng& rng) const;
    bool told(Seat viewer, const State& before, Move move, const State& now) const;
    std::string finding(const State& before, Move move) const;
    Standing standing(const View& view) const;
    FieldTable<State, View> fields() const;

    TurnRange turn_range() const {
        return {rules_.turn_count.lowest(), rules_.turn_count.highest(), kMaxTurns};
    }
    void check_turns(int turns) const;
    int rolled_turns(const State& state, Luck luck) const;
    static void override_turns(State& state, int turns) { state.overridden_turns = turns; }
    void redraw_odds(const State& state, Odds& odds) const;
    void redraw(State& state, Move roll) const;

    static std::string seat_name(Seat seat) { return seat_title(seat); }
    static std::string phase_name(int phase);
    MoveWords words(Move move) const;
    MoveWords veiled_words(const State& before) const;
    std::string summary(std::span<const Move> run) const;
    Move parse_move(std::string_view text) const;
    std::string describe(const View& view) const;
    std::string question(const View& view) const;
    std::vector<Move> parse_answer(const View& view, std::string_view text) const;
    /// The moves that place those soldiers. Throws an InputError unless they make up `soldiers`.
    std::vector<Move> opening_moves(std::span<const std::int64_t> opening, int soldiers) const;

    Position read_position(const Json& json) const;
    void write_details(const State& state, std::span<const PlayedMove> played, Json& details) const;

    /// Plays a starting state to its end, as calls to `apply` would, but with each phase a loop of
    /// its own. `ask(seat, view, slot)` must return a legal move.
    template <class Ask>
    void play_out(State& state, Luck luck, Ask ask) const;

private:
    void add_turn_counts(int least, Odds& odds) const;
    static void place(Side& side, Move move);
    void pass_placement(State& state) const;
    static void begin_turn(State& state);
    void build(State& state, Seat seat, Move move) const;
    void scout_or_march(State& state, Seat seat, Move move) const;
    const char* rare_refusal(const State& state, Move move) const;

    Rules rules_;
};

inline Slot BoroughBattle::slot(const State& state) {
    const bool placing = state.phase == Phase::Placement;
    return {static_cast<int>(state.phase), placing ? state.sides[state.actor].placed : state.turn};
}

inline void BoroughBattle::odds(const State& /*state*/, Odds& odds) const {
    add_turn_counts(0, odds);
}

inline const char* BoroughBattle::refusal(const State& state, Move move) const {
    // Nearly every move of a batch adds one soldier.
    const Verb adds = state.phase == Phase::Placement ? Verb::Place : Verb::Reinforce;
    const bool adding = state.phase == Phase::Placement || state.phase == Phase::Building;
    const Move lowest = make_move(adds, 0);
    if (adding && move >= lowest && move < lowest + rules_.count) return nullptr;
    return rare_refusal(state, move);
}

inline void BoroughBattle::place(Side& side, Move move) {
    ++side.opening[target_of(move)];
    ++side.placed;
    side.last = move;
}

inline void BoroughBattle::pass_placement(State& state) const {
    const Seat seat = state.actor == kSecond ? kSecond : kFirst;
    if (state.sides[seat].placed < rules_.opening_size[seat]) return;
    if (seat == kFirst && rules_.opening_size[kSecond] > 0) {
        state.actor = kSecond;
    } else {
        state.phase = rules_.has_bases ? Phase::Bases : Phase::Roll;
        state.actor = rules_.has_bases ? kFirst : kChance;
    }
}

inline void BoroughBattle::begin_turn(State& state) {
    const bool over = state.turn >= state.turns();
    state.phase = over ? Phase::Battle : Phase::Building;
    state.actor = over ? kNobody : kFirst;
}

inline void BoroughBattle::build(State& state, Seat seat, Move move) const {
    Side& side = state.sides[seat];
    side.last = move;
    if (verb_of(move) == Verb::Reinforce) {
        ++side.reinforced[target_of(move)];
        ++side.reinforcements;
    } else {
        scout_or_march(state, seat, move);
    }
}

inline void BoroughBattle::apply(State& state, Move move) const {
    const Seat seat = state.actor == kSecond ? kSecond : kFirst;
    if (state.phase == Phase::Building) {
        const bool together = rules_.reinforcements == Reinforcements::Simultaneous;
        if (together && seat == kFirst) {
            state.pending = move;
        } else {
            if (together) build(state, kFirst, std::exchange(state.pending, kNoMove));
            build(state, seat, move);
        }
        state.actor = kSecond;
        if (seat == kSecond) {
            ++state.turn;
            begin_turn(state);
        }
    } else if (state.phase == Phase::Placement) {
        place(state.sides[seat], move);
        pass_placement(state);
    } else if (state.phase == Phase::Bases) {
        state.sides[seat].base = target_of(move);
        state.actor = seat == kFirst ? kSecond : kChance;
        if (seat == kSecond) state.phase = Phase::Roll;
    } else {
        state.rolled_turns = target_of(move);
        begin_turn(state);
    }
}

inline Outcome BoroughBattle::outcome(const State& state) const {
    const Battle battle = fight(rules_, state.sides[kFirst], state.sides[kSecond]);
    return {battle.winner, {battle.points[kFirst], battle.points[kSecond]}};
}

inline View BoroughBattle::revealed_view(const State& state, Seat seat) {
    return {.own = state.sides[seat],
            .other = state.sides[rival_of(seat)],
            .seat = seat,
            .phase = state.phase,
            .actor = state.actor,
            .turn = state.turn,
            .turns = state.turns(),
            .pending = state.pending};
}

inline View BoroughBattle::view(const State& state, Seat viewer) const {
    View view = revealed_view(state, viewer == kAllSeeing ? kFirst : viewer);
    if (viewer == kAllSeeing || state.phase == Phase::Battle) return view;

    view.turns = kNoTurns;
    view.turns_hidden = true;
    if (viewer == kSecond) view.pending = kNoMove;
    Side& other = view.other;
    if (rules_.setup == SetUp::Secret) {
        view.opening_hidden = true;
        other.opening = {};
        if (verb_of(other.last) == Verb::Place) other.last = kNoMove;
        // Second has to know first's base, since it may not pick it.
        view.base_hidden =
            viewer == kFirst && other.base != kNoBorough && !other.exposure.was_scouted(other.base);
        if (view.base_hidden) other.base = kNoBorough;
    }
    if (rules_.reinforcements == Reinforcements::Hidden) {
        view.reinforcements_hidden = true;
        other.reinforced = {};
        if (verb_of(other.last) == Verb::Reinforce) other.last = kNoMove;
    }
    return view;
}

inline void BoroughBattle::legal_moves(const View& view, MoveList& moves) const {
    const int count = rules_.count;
    if (view.phase == Phase::Bases) {
        for (int borough = 0; borough < count; ++borough) {
            if (borough != view.other.base) moves.push_back(make_move(Verb::Base, borough));
        }
        return;
    }
    const Verb adds = view.phase == Phase::Placement ? Verb::Place : Verb::Reinforce;
    for (int borough = 0; borough < count; ++borough) moves.push_back(make_move(adds, borough));
    if (adds == Verb::Place) return;
    for (int borough = 0; view.own.scouts_left > 0 && borough < count; ++borough) {
        moves.push_back(make_move(Verb::Scout, borough));
    }
    for (int from = 0; view.own.marches_left > 0 && from < count; ++from) {
        const int most = std::min(kMaxMarch, view.own.army(from));
        for (int to = 0; to < count; ++to) {
            for (int soldiers = 1; to != from && soldiers <= most; ++soldiers) {
                moves.push_back(make_move(Verb::March, from, to, soldiers));
            }
        }
    }
}

template <class Ask>
void BoroughBattle::play_out(State& state, Luck luck, Ask ask) const {
    const auto decide = [&](auto seat, Phase phase, int number) {
        // As constants, these let the compiler drop every other phase's code.
        state.phase = phase;
        state.actor = seat;
        return ask(seat, view(state, seat), Slot{static_cast<int>(phase), number});
    };
    constexpr std::integral_constant<Seat, kFirst> kOne;
    constexpr std::integral_constant<Seat, kSecond> kOther;
    const auto [firsts, seconds] = rules_.opening_size;
    for (int soldier = 0; soldier < firsts; ++soldier)
        place(state.sides[kFirst], decide(kOne, Phase::Placement, soldier));
    for (int soldier = 0; soldier < seconds; ++soldier)
        place(state.sides[kSecond], decide(kOther, Phase::Placement, soldier));
    if (rules_.has_bases) {
        state.sides[kFirst].base = target_of(decide(kOne, Phase::Bases, 0));
        state.sides[kSecond].base = target_of(decide(kOther, Phase::Bases, 0));
    }
    state.rolled_turns = rolled_turns(state, luck);
    const int turns = state.turns();
    if (rules_.reinforcements == Reinforcements::Simultaneous) {
        for (int turn = 0; turn < turns; state.turn = ++turn) {
            const Move waiting = decide(kOne, Phase::Building, turn);
            const Move move = decide(kOther, Phase::Building, turn);
            build(state, kFirst, waiting);
            build(state, kSecond, move);
        }
    } else {
        for (int turn = 0; turn < turns; state.turn = ++turn) {
            build(state, kFirst, decide(kOne, Phase::Building, turn));
            build(state, kSecond, decide(kOther, Phase::Building, turn));
        }
    }
    begin_turn(state);
}

static_assert(Game<BoroughBattle> && HasTurnCount<BoroughBattle> && HasPositions<BoroughBattle>);

}  // namespace borough::battle
