#pragma once

#include "engine/core/any_game.h"
#include "engine/core/game_defaults.h"
#include "engine/games/kings_flight/rules.h"

// King's Flight. Chance makes a map, which the monster sees and the king uncovers as he goes. In
// each turn the king may summon one unit to clear an obstacle, and then marches or rests; the
// monster then summons one disaster, or waits. The king wins by reaching the haven. The monster
// wins if night falls first, or if fire and wolves take the king's last heart.

namespace borough::flight {

inline constexpr int kWolfPace = 2;

/// The tiles that a disaster touches.
using Patch = FixedList<Place, 9>;

class KingsFlight : public GameDefaults<KingsFlight> {
public:
    using State = flight::State;
    using View = flight::View;
    static constexpr int kMoveLimit = 3 * kMostTurns + 4;

    explicit KingsFlight(const Settings& settings) : rules_(settings) {}

    const Rules& rules() const { return rules_; }
    Settings settings() const { return parameter_table().write(rules_); }
    static int seats() { return 2; }

    State start() const;
    static Seat actor(const State& state);
    static Slot slot(const State& state) { return {static_cast<int>(state.phase), state.turn}; }
    static int turn(const State& state) { return state.mapped() ? state.turn : kSetUp; }
    static void odds(const State& state, Odds& odds);
    const char* refusal(const State& state, Move move) const;
    void apply(State& state, Move move) const;
    Outcome outcome(const State& state) const;

    View view(const State& state, Seat viewer) const;
    void legal_moves(const View& view, MoveList& moves) const { list_moves(view.known, moves); }
    State sample(const View& view, Rng& rng) const;
    bool told(Seat viewer, const State& before, Move move, const State& now) const;
    /// All but the meadow that a march uncovers.
    std::string finding(const State& state, Move move) const;
    /// The king's share of the way and the monster's share of the day, in hundredths.
    Standing standing(const View& view) const;
    FieldTable<State, View> fields() const;

    static std::string seat_name(Seat seat) { return seat == kKing ? "King" : "Monster"; }
    static std::string phase_name(int phase) { return kPhaseNames.at(phase); }
    static MoveWords words(Move move);
    static MoveWords veiled_words(const State& before);
    static Move parse_move(std::string_view text);
    std::string describe(const View& view) const;
    std::string question(const View& view) const;
    static std::vector<Move> parse_answer(const View& view, std::string_view text);
    static void write_details(const State& state, std::span<const PlayedMove> played,
                              Json& details);
    /// An emblem is a Verb.
    Rulebook rulebook() const;

    // These also take what a view knows, so that bots and boards can look ahead.
    void list_moves(const State& state, MoveList& moves) const;
    /// The tiles that a disaster aimed there would take.
    Patch struck(const State& state, Disaster disaster, Place aim) const;
    bool beside_fire(const State& state, Place place) const;
    /// The hearts that this march or rest would cost.
    int wounds(const State& state, Move move) const;
    /// What would take them: "the wildfire beside him", "wolves", or both. Empty if nothing would.
    std::string wounded_by(const State& state, Move move) const;

private:
    /// The steps that the king has left on reaching each tile, or -1 beyond his reach.
    using Reach = std::array<std::int8_t, kPlaces>;

    Reach reach(const State& state) const;
    Patch outline(Disaster disaster, Place aim) const;
    const char* king_refusal(const State& state, Verb verb, Place place) const;
    const char* monster_refusal(const State& state, Disaster disaster, Place aim) const;
    void grow(State& state, int layout) const;
    void summon(State& state, Unit unit, Place place) const;
    void march(State& state, Place to) const;
    void hunt(State& state, Place pack) const;
    void unleash(State& state, Disaster disaster, Place aim) const;
    std::array<int, 2> scores(const State& state) const;

    Rules rules_;
};

static_assert(Game<KingsFlight>);

GameKind make_kind();

/// "forest", or "wildfire (3 turns) on forest".
std::string tile_words(const Tile& tile);
/// Why the game ended, as a sentence.
std::string verdict(const Rules& rules, const State& state);

/// What a summons or a pass does: in full, and in a word or two.
std::string verb_help(const Rules& rules, Verb verb);
const char* verb_gist(Verb verb);

}  // namespace borough::flight
