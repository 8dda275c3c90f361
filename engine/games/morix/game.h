#pragma once

#include "engine/core/any_game.h"
#include "engine/core/game_defaults.h"
#include "engine/games/morix/rules.h"
#include "engine/games/morix/state.h"

namespace borough::morix {

/// What ending the turn does, before any event.
struct Harvest {
    /// The colony afterwards.
    Colony colony;
    /// By job.
    std::array<int, kGuard> made{};
    int sold = 0;
    bool hungry = false;
    bool dark = false;
    bool grew = false;
};

struct Score {
    int wealth = 0;
    int people = 0;
    int upgrades = 0;
    int titles = 0;
    int ending = 0;

    int total() const { return wealth + people + upgrades + titles + ending; }
};
inline constexpr int kCreditsPerPoint = 5;
inline constexpr int kPointsPerColonist = 5;
inline constexpr int kPointsPerSpareTurn = 15;

/// The Morix Colony, after Tangible Dreams's game.
///
/// In a turn the player moves colonists between jobs and may raise one building. Then the colony
/// works and eats, and an event may ask for a choice. The `Game` concept gives the contracts.
class Morix : public GameDefaults<Morix> {
public:
    using State = morix::State;
    using View = morix::View;
    /// A turn has its orders, a building, its end, an event, a choice and a roll.
    static constexpr int kMoveLimit = kMostTurns * (kMostOrders + 5) + 1;

    explicit Morix(const Settings& settings = {});

    const Rules& rules() const { return rules_; }
    const Content& content() const { return *content_; }
    Settings settings() const { return parameter_table().write(rules_); }
    static int seats() { return 1; }

    State start() const;
    static Seat actor(const State& state);
    static Slot slot(const State& state);
    static int turn(const State& state) { return state.turn(); }
    void odds(const State& state, Odds& odds) const;
    const char* refusal(const State& state, Move move) const;
    void apply(State& state, Move move) const;
    Outcome outcome(const State& state) const;

    static View view(const State& state, Seat /*viewer*/) { return {state}; }
    void legal_moves(const View& view, MoveList& moves) const;
    static State sample(const View& view, Rng& /*rng*/) { return view; }
    Standing standing(const View& view) const;
    FieldTable<State, View> fields() const;

    static std::string phase_name(int phase) { return kPhaseNames.at(phase); }
    MoveWords words(Move move) const;
    Move parse_move(std::string_view text) const;
    std::string describe(const View& view) const;
    std::string question(const View& view) const;
    void write_details(const State& state, std::span<const PlayedMove> played, Json& details) const;
    Rulebook rulebook() const;
    /// Content that no play can reach, or that does nothing.
    std::vector<Flaw> flaws() const;

    /// Brings buildings, crews, ranks and stages into line with the holdings.
    void settle(Colony& colony) const;
    /// The same, noting what is new.
    void settle(State& state) const;
    /// What that many colonists make at one of the first four jobs.
    int output(const Colony& colony, int job, int workers) const;
    /// The food that must be left after the meals for one more colonist to wake.
    int food_to_grow(const Colony& colony) const { return colony[kColonists] + rules_.growth_food; }
    Harvest harvest(const Colony& colony) const;
    /// In per cent, at the next roll for one, with the radio on that band.
    int event_chance(const State& state, int band) const;
    /// 0 if the event cannot come.
    int event_weight(const State& state, int event, int band) const;
    /// In per cent, for a colony that has taken the choice.
    int success_chance(const Colony& colony, const Choice& choice) const;
    /// The colony with the choice's cost paid and its sure effects applied.
    Colony after_choosing(Colony colony, const Choice& choice) const;
    Score score(const State& state) const;
    bool won(const State& state) const;
    /// The turn, from 1, at whose end that checkpoint is noted.
    int checkpoint_turn(int checkpoint) const {
        return rules_.turns * (checkpoint + 1) / kCheckpoints;
    }

private:
    /// Whether the number is a move at all, under this content.
    bool is_move(Move move) const;
    const char* order_refusal(const State& state, Move move) const;
    void end_turn(State& state) const;
    void check_endings(State& state) const;

    Rules rules_;
    std::shared_ptr<const Content> content_;
};

static_assert(Game<Morix>);

GameKind make_kind();

}  // namespace borough::morix
