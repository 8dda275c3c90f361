#pragma once

#include <any>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/core/batch_play.h"
#include "engine/core/game.h"
#include "engine/core/player.h"

namespace borough {

/// An immutable state of any game, shared between its copies.
class AnyState {
public:
    AnyState() = default;
    explicit AnyState(std::shared_ptr<const void> state) : state_(std::move(state)) {}

    operator StateRef() const { return StateRef(state_.get()); }
    bool empty() const { return state_ == nullptr; }
    /// The same object, not an equal one.
    bool operator==(const AnyState&) const = default;

private:
    std::shared_ptr<const void> state_;
};

class Analyst;
struct AnalysisOptions;
using Lens = AnalysisOptions;  // as released

struct BotKind {
    std::string name;
    std::string help;
    std::vector<Parameter> options;
    bool cheats = false;
    /// Throws an InputError if the options do not fit the rules or the seat.
    std::function<std::unique_ptr<Player>(const AnyGame&, Seat, const Settings&)> make;
    /// What it declares to its game's kernel and analysis, in a type of that game's own.
    std::any traits = {};
};

struct Preset {
    std::string name;
    std::string help;
    Settings settings;
};

struct NamedCondition {
    std::string name;
    std::string expression;
};

/// Something in a game's content that its designer would hardly want, though it can be played.
struct Flaw {
    int line = 0;
    std::string text;
};

/// A paragraph of a game's rules.
struct RuleSection {
    /// Empty for one that goes on from the last, or gives credit.
    std::string title;
    std::string text;
    /// A picture that the game's board can paint beside it.
    std::optional<int> emblem = {};
};
using Rulebook = std::vector<RuleSection>;

/// A game before its parameters are chosen: one entry of the catalog.
struct GameKind {
    std::string name;
    std::string title;
    /// What the end of a game is called: "battle".
    std::string ending;
    std::vector<Parameter> parameters;
    /// The first holds the defaults.
    std::vector<Preset> presets;
    std::vector<BotKind> bots;
    std::string default_bot;
    std::vector<NamedCondition> conditions;
    BalanceKit balance;
    std::shared_ptr<const AnyGame> (*build)(const GameKind&, const Settings&) = nullptr;
    /// Null for a game with no analysis. Throws an InputError if the options do not fit the rules.
    std::unique_ptr<Analyst> (*make_analyst)(const AnyGame&, const AnalysisOptions&) = nullptr;
    /// Null for a game with no content.
    std::vector<Flaw> (*find_flaws)(const AnyGame&) = nullptr;
    /// Why a rule, or a knob such as `knobs.bonus`, has no effect under the others. Empty if it has
    /// one. It may be null.
    std::string (*why_no_effect)(const AnyGame&, std::string_view key) = nullptr;
    /// The rules in a sentence or two, for a game that has no board of its own.
    std::string summary = {};
    /// Without one, nothing can be said of lead changes or comebacks.
    bool has_running_score = true;
    /// With none, the summary and the parameters stand in.
    Rulebook (*rulebook)(const AnyGame&) = nullptr;

    /// Null if the game has no content.
    const Parameter* content() const;
    /// Throws an InputError if the settings make no game.
    std::shared_ptr<const AnyGame> make(const Settings& settings = {}) const {
        return build(*this, settings);
    }
};

/// Any game with its parameters chosen. The `Game` concept gives the contracts of these functions.
/// It is immutable, so threads may share it.
class AnyGame {
public:
    virtual ~AnyGame() = default;

    virtual const GameKind& kind() const = 0;
    virtual Settings settings() const = 0;
    virtual int seats() const = 0;
    virtual int move_limit() const = 0;

    /// Throws an InputError if the game cannot take that override of its turn count.
    virtual AnyState start(std::optional<int> turns) const = 0;
    virtual Seat actor(StateRef state) const = 0;
    virtual Slot slot(StateRef state) const = 0;
    virtual int turn(StateRef state) const = 0;
    virtual std::vector<Move> legal_moves(StateRef state) const = 0;
    virtual Odds odds(StateRef state) const = 0;
    virtual const char* refusal(StateRef state, Move move) const = 0;
    /// Throws an InputError with the game's reason if the move is refused.
    virtual AnyState after(StateRef state, Move move) const = 0;
    virtual Outcome outcome(StateRef state) const = 0;

    virtual AnyState sample(StateRef state, Seat viewer, Rng& rng) const = 0;
    virtual bool told(Seat viewer, StateRef before, Move move, StateRef now) const = 0;
    virtual std::string finding(StateRef before, Move move) const = 0;
    virtual Standing standing(StateRef state, Seat viewer) const = 0;

    virtual const std::vector<Field>& fields() const = 0;
    /// Reads the fields with those indices into `readings`.
    virtual void read(StateRef state, Seat viewer, std::span<const int> fields,
                      std::span<Reading> readings) const = 0;
    /// Throws an InputError if the field cannot take that value in this state.
    virtual AnyState edited(StateRef state, int field, int value) const = 0;

    virtual std::string seat_name(Seat seat) const = 0;
    virtual std::string phase_name(int phase) const = 0;
    virtual MoveWords words(Move move) const = 0;
    virtual MoveWords veiled_words(StateRef before) const = 0;
    virtual std::string summary(std::span<const Move> run) const = 0;
    virtual Move parse_move(std::string_view text) const = 0;
    virtual std::string describe(StateRef state, Seat viewer) const = 0;
    virtual std::string question(StateRef state) const = 0;
    virtual std::vector<Move> parse_answer(StateRef state, std::string_view text) const = 0;
    virtual void write_details(StateRef state, std::span<const PlayedMove> played,
                               Json& details) const = 0;
    virtual Position read_position(const Json& json) const = 0;

    /// Empty for a game with no hidden turn count, which then ignores the three below.
    virtual std::optional<TurnRange> turn_range() const = 0;
    virtual int rolled_turns(StateRef state, Luck luck) const = 0;
    virtual Odds redraw_odds(StateRef state) const = 0;
    virtual AnyState redrawn(StateRef state, Move roll) const = 0;

    /// Plays in the game's own types, with no allocation per move. Every seat needs a bot.
    virtual void play(const GameRun& run, const Lineup& lineup, RunResults& results) const = 0;

    /// The text of its content, or nothing.
    std::string content() const;
    /// Every field, in order.
    std::vector<Reading> read_all(StateRef state, Seat viewer) const;
    /// A seat's name, or "Chance".
    std::string actor_name(Seat actor) const;
};

/// The rules in force, in words.
Rulebook rulebook_of(const AnyGame& game);
/// The flaws of its content, by line.
std::vector<Flaw> flaws_of(const AnyGame& game);

/// As files and bots write them.
Names move_texts(const AnyGame& game, std::span<const Move> moves);

/// A move and the state that it was made from.
struct PastMove {
    AnyState before;
    Move move;
};

/// Those moves as the viewer knows them at `now`.
std::vector<LogLine> seen_log(const AnyGame& game, std::span<const PastMove> past, StateRef now,
                              Seat viewer);
/// Plays the moves from the start. The last state comes back with kNoMove.
std::vector<PastMove> retrace(const AnyGame& game, std::optional<int> turns,
                              std::span<const Move> moves);
[[noreturn]] void throw_illegal_bot_move(const AnyGame& game, StateRef state, Move move);
/// Adds what is needed to meet the failure again.
[[noreturn]] void throw_failure_in_batch(const std::exception& error, const GameRun& run,
                                         std::uint64_t index, std::size_t steps);

}  // namespace borough
