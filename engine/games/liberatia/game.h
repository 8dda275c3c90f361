#pragma once

#include <memory>

#include "engine/core/any_game.h"
#include "engine/core/game_defaults.h"
#include "engine/games/liberatia/rules.h"
#include "engine/games/liberatia/state.h"

namespace borough::liberatia {

/// `Act` is the player's. The others are rolls; `Idle` is the plan of a regime that has none.
enum class Verb : std::uint8_t { Act, Bonus, Plan, Idle, Success, Failure };

/// `item` is an action, a kind or an answer.
constexpr Move make_move(Verb verb, int item = 0, int target = kNone) {
    return static_cast<int>(verb) << 16 | item << 8 | (target + 1);
}
constexpr Verb verb_of(Move move) {
    return static_cast<Verb>(move >> 16);
}
constexpr int item_of(Move move) {
    return move >> 8 & 0xFF;
}
constexpr int target_of(Move move) {
    return (move & 0xFF) - 1;
}

/// The parts of a chance, in per cent. Those that lower it are negative.
struct Chance {
    int base = 0;
    int own_people = 0;
    int other_people = 0;
    int bonus = 0;
    int pressure = 0;
    int clues = 0;
    int guard = 0;
    int edge = 0;

    int sum() const {
        return base + own_people + other_people + bonus + pressure + clues + guard + edge;
    }
    int total() const { return std::clamp(sum(), kLeastChance, kMostChance); }
};

/// The people that a success would move now.
int reach_of(const Country& country, const Action& action);

inline constexpr int kOverlordPoints = 50;
inline constexpr int kCluePoints = 5;
inline constexpr int kSpareRoundPoints = 10;

/// The Liberation of Liberatia, after Tangible Dreams.
///
/// Each round the player tries one action and the regime answers. Both fight over the population,
/// which raises the chances of whoever holds it. Deposing every overlord wins.
///
/// The `Game` concept gives the contracts.
class Liberatia : public GameDefaults<Liberatia> {
public:
    using State = liberatia::State;
    using View = liberatia::View;
    static constexpr int kMoveLimit = 5 * kMostRounds;

    explicit Liberatia(const Settings& settings = {});

    const Rules& rules() const { return rules_; }
    const Content& content() const { return *content_; }
    int overlords() const { return content_->overlord_ids.size(); }
    Settings settings() const { return parameter_table().write(rules_); }
    static int seats() { return 1; }

    State start() const;
    static Seat actor(const State& state);
    static Slot slot(const State& state);
    static int turn(const State& state);
    void odds(const State& state, Odds& odds) const;
    const char* refusal(const State& state, Move move) const;
    void apply(State& state, Move move) const;
    /// The same with no annals, for looking ahead.
    void apply(Country& country, Move move) const;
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
    static std::string question(const View& view);
    void write_details(const State& state, std::span<const PlayedMove> played, Json& details) const;
    Rulebook rulebook() const;
    /// Actions that can never be taken or are never worth taking, and sides that cannot win.
    std::vector<Flaw> flaws() const;

    Chance chance(const Country& country, const Action& action, int target = kNone) const;
    /// Whether this round favours that kind of action.
    bool has_bonus(const Country& country, Kind kind) const {
        return country.phase != Phase::Bonus && country.bonus == kind && rules_.bonus > 0;
    }
    /// The chance of the roll that the country awaits.
    int pending_chance(const Country& country) const;
    /// Why the player could not take that action, whatever the phase; or null.
    const char* obstacle(const Country& country, int action, int target) const;
    /// His own guard and the wariness that the fallen have caused.
    int guard(const Country& country, int overlord) const;
    /// The score without the points for spare rounds.
    int progress(const Country& country) const;
    int score(const Country& country) const;
    /// The round after which that census is taken.
    int census_round(int census) const;
    /// Ends the game if every overlord has fallen, or the regime holds everyone.
    void judge(Country& country) const;

private:
    void add_plans(const Country& country, Odds& odds) const;
    void resolve(Country& country, const Action& action, int target, bool success) const;
    void end_round(Country& country) const;
    /// Notes the roll that led from one country to the other.
    void record(Annals& annals, const Country& before, const Country& after, bool success) const;

    Rules rules_;
    std::shared_ptr<const Content> content_;
};

static_assert(Game<Liberatia>);

GameKind make_kind();

}  // namespace borough::liberatia
