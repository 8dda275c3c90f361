#pragma once

#include <cassert>
#include <memory>
#include <mutex>
#include <string>

#include "engine/core/any_game.h"
#include "engine/core/error.h"

namespace borough {

/// Presents a typed game as an AnyGame.
template <Game G>
class GameAdapter : public AnyGame {
public:
    using State = G::State;

    GameAdapter(const GameKind& kind, const Settings& settings) : kind_(kind), game_(settings) {}

    static std::shared_ptr<const AnyGame> build(const GameKind& kind, const Settings& settings) {
        return std::make_shared<GameAdapter>(kind, settings);
    }

    const G& typed() const { return game_; }

    const GameKind& kind() const override { return kind_; }
    Settings settings() const override { return game_.settings(); }
    int seats() const override { return game_.seats(); }
    int move_limit() const override { return G::kMoveLimit; }

    AnyState start(std::optional<int> turns) const override { return share(first_state(turns)); }
    Seat actor(StateRef state) const override { return game_.actor(state.as<G>()); }
    Slot slot(StateRef state) const override { return game_.slot(state.as<G>()); }
    int turn(StateRef state) const override { return game_.turn(state.as<G>()); }
    Outcome outcome(StateRef state) const override { return game_.outcome(state.as<G>()); }

    std::vector<Move> legal_moves(StateRef state) const override {
        MoveList moves;
        if (actor(state) >= 0) game_.legal_moves(actors_view(state), moves);
        return {moves.begin(), moves.end()};
    }
    Odds odds(StateRef state) const override {
        Odds odds;
        if (actor(state) == kChance) game_.odds(state.as<G>(), odds);
        return odds;
    }
    const char* refusal(StateRef state, Move move) const override {
        return game_.refusal(state.as<G>(), move);
    }
    AnyState after(StateRef state, Move move) const override {
        if (const char* reason = refusal(state, move)) {
            throw InputError("'" + words(move).text + "' is not allowed: " + reason);
        }
        State next = state.as<G>();
        game_.apply(next, move);
        return share(next);
    }

    AnyState sample(StateRef state, Seat viewer, Rng& rng) const override {
        return share(game_.sample(game_.view(state.as<G>(), viewer), rng));
    }
    bool told(Seat viewer, StateRef before, Move move, StateRef now) const override {
        return viewer == kAllSeeing || game_.told(viewer, before.as<G>(), move, now.as<G>());
    }
    std::string finding(StateRef before, Move move) const override {
        return game_.finding(before.as<G>(), move);
    }
    Standing standing(StateRef state, Seat viewer) const override {
        return game_.standing(game_.view(state.as<G>(), viewer));
    }

    const std::vector<Field>& fields() const override { return table().fields; }
    void read(StateRef state, Seat viewer, std::span<const int> fields,
              std::span<Reading> readings) const override {
        assert(readings.size() >= fields.size());
        const auto& readers = table().readers;
        const typename G::View view = game_.view(state.as<G>(), viewer);
        for (std::size_t at = 0; at < fields.size(); ++at) readings[at] = readers[fields[at]](view);
    }
    AnyState edited(StateRef state, int field, int value) const override {
        const Field& about = fields().at(field);
        if (!about.editable) throw InputError(about.name() + " cannot be edited");
        State next = state.as<G>();
        table().writers[field](next, about.parse(about.text(value)));
        return share(next);
    }

    std::string seat_name(Seat seat) const override { return game_.seat_name(seat); }
    std::string phase_name(int phase) const override { return game_.phase_name(phase); }
    MoveWords words(Move move) const override { return game_.words(move); }
    MoveWords veiled_words(StateRef before) const override {
        return game_.veiled_words(before.as<G>());
    }
    std::string summary(std::span<const Move> run) const override { return game_.summary(run); }
    Move parse_move(std::string_view text) const override { return game_.parse_move(text); }
    std::string describe(StateRef state, Seat viewer) const override {
        return game_.describe(game_.view(state.as<G>(), viewer));
    }
    std::string question(StateRef state) const override {
        return game_.question(actors_view(state));
    }
    std::vector<Move> parse_answer(StateRef state, std::string_view text) const override {
        return game_.parse_answer(actors_view(state), text);
    }
    void write_details(StateRef state, std::span<const PlayedMove> played,
                       Json& details) const override {
        game_.write_details(state.as<G>(), played, details);
    }
    Position read_position(const Json& json) const override {
        if constexpr (HasPositions<G>) return game_.read_position(json);
        throw InputError(kind_.title + " has no format for positions");
    }

    std::optional<TurnRange> turn_range() const override {
        if constexpr (HasTurnCount<G>) return game_.turn_range();
        return std::nullopt;
    }
    int rolled_turns(StateRef state, Luck luck) const override {
        if constexpr (HasTurnCount<G>) return game_.rolled_turns(state.as<G>(), luck);
        return 0;
    }
    Odds redraw_odds(StateRef state) const override {
        Odds odds;
        if constexpr (HasTurnCount<G>) game_.redraw_odds(state.as<G>(), odds);
        return odds;
    }
    AnyState redrawn(StateRef state, Move roll) const override {
        State next = state.as<G>();
        if constexpr (HasTurnCount<G>) game_.redraw(next, roll);
        return share(next);
    }

    void play(const GameRun& run, const Lineup& lineup, RunResults& results) const override {
        assert(std::ssize(lineup) == seats());
        RunLog log(*this, run);
        Decision decision{.rng = Rng(), .log = &log, .stop = run.stop};
        play_each(run, results, [&](std::uint64_t index, State& state) {
            try {
                log.index = index;
                Outcome result;
                if constexpr (InlinesMoves<G>) {
                    result = play_one_inlined(run, index, state, lineup, decision, log);
                } else {
                    result = play_one(run, index, state, lineup, decision, log);
                }
                const bool abandoned =
                    result.winner == kUnfinished && log.count + 1 < G::kMoveLimit;
                for (Seat seat = 0; seat < game_.seats() && !abandoned; ++seat)
                    lineup[seat]->finish({StateRef(&state), seat, result, log});
                return result;
            } catch (const BotError& error) {
                throw_failure_in_batch(error, run, index, log.count);
            }
        });
    }

protected:
    /// `play_out(index, state)` takes the starting state to its end, and returns the outcome.
    template <class PlayOut>
    void play_each(const GameRun& run, RunResults& results, PlayOut play_out) const {
        results.resize(run.count, seats(), run.facts.size());
        const State start = first_state(run.turns);
        std::vector<Reading> facts(run.facts.size());
        for (int at = 0; at < run.count; ++at) {
            State state = start;
            const Outcome result = play_out(run.first + at, state);
            results.winners[at] = result.winner;
            for (Seat seat = 0; seat < seats(); ++seat)
                results.scores[seat][at] = result.scores[seat];
            if (facts.empty()) continue;
            read(StateRef(&state), kAllSeeing, run.facts, facts);
            for (std::size_t fact = 0; fact < facts.size(); ++fact) {
                results.facts[fact][at] = facts[fact].value;
                if (!facts[fact].known()) results.unset[fact].push_back(at);
            }
        }
    }

private:
    /// The moves of the game in progress. Their states are rebuilt only if a bot asks.
    struct RunLog final : MoveLog {
        RunLog(const AnyGame& of, const GameRun& games) : game(of), run(games) {}

        std::vector<LogLine> lines() const override {
            const std::vector<PastMove> past = retrace(game, run.turns, {moves.data(), count});
            return seen_log(game, past, past.back().before, game.actor(past.back().before));
        }
        std::uint64_t match_id() const override {
            return sip_hash(Luck(run.seed, index).key(), run.tag);
        }

        const AnyGame& game;
        const GameRun& run;
        std::uint64_t index = 0;
        std::vector<Move> moves = std::vector<Move>(G::kMoveLimit);
        std::size_t count = 0;
    };

    [[gnu::flatten]] Outcome play_one_inlined(auto&&... arguments) const {
        return play_one(arguments...);
    }

    Outcome play_one(const GameRun& run, std::uint64_t index, State& state, const Lineup& lineup,
                     Decision& decision, RunLog& log) const {
        const Luck luck(run.seed, index);
        const StateRef position(&state);
        Observer* const observer = run.observer;
        if (observer != nullptr) observer->begin_game(index, position);
        for (std::size_t count = 0;; ++count) {
            const Seat actor = game_.actor(state);
            if (actor == kNobody) return game_.outcome(state);
            if (count == G::kMoveLimit) return {.winner = kUnfinished};
            const Slot slot = game_.slot(state);
            decision.rng = luck.stream(actor, slot);
            log.count = count;
            Move move = kNoMove;
            if (actor == kChance) {
                Odds odds;
                game_.odds(state, odds);
                move = odds.roll(decision.rng);
            } else {
                move = lineup[actor]->decide(position, decision);
                if (game_.refusal(state, move)) throw_illegal_bot_move(*this, position, move);
            }
            game_.apply(state, move);
            log.moves[count] = move;
            if (observer != nullptr && !observer->after_move({actor, move}, slot, position)) {
                return {.winner = kUnfinished};
            }
        }
    }

    State first_state(std::optional<int> turns) const {
        State state = game_.start();
        if (!turns) return state;
        if constexpr (HasTurnCount<G>) {
            const int most = game_.turn_range().override_max;
            if (*turns < 0 || *turns > most) {
                throw InputError("the turn count can be overridden with 0 to " +
                                 std::to_string(most) + ", not " + std::to_string(*turns));
            }
            game_.check_turns(*turns);
            game_.override_turns(state, *turns);
            return state;
        }
        throw InputError(kind_.title + " has no hidden turn count to override");
    }

    G::View actors_view(StateRef state) const {
        assert(actor(state) >= 0);
        return game_.view(state.as<G>(), actor(state));
    }
    static AnyState share(const State& state) { return AnyState(std::make_shared<State>(state)); }

    // Built on first use, since a sweep makes thousands of games and reads no field of them.
    const FieldTable<State, typename G::View>& table() const {
        std::call_once(table_built_, [this] { table_ = game_.fields(); });
        return table_;
    }

    const GameKind& kind_;
    G game_;
    mutable std::once_flag table_built_;
    mutable FieldTable<State, typename G::View> table_;
};

/// The typed game behind an AnyGame. Throws std::bad_cast if it is another game.
template <Game G>
const G& typed_game(const AnyGame& game) {
    return dynamic_cast<const GameAdapter<G>&>(game).typed();
}

/// A catalog entry for a bot. One with options has a struct `Options`, a function `options()` that
/// returns its ParameterTable, and a constructor from the game, the seat and the options.
template <Game G, class Bot>
BotKind bot_kind(std::string name, std::string help) {
    BotKind kind{std::move(name), std::move(help), {}, CheatingBot<Bot, G>, nullptr};
    if constexpr (requires { Bot::options(); }) kind.options = Bot::options().parameters();
    if constexpr (requires { &Bot::traits; }) kind.traits = &Bot::traits;
    kind.make = [](const AnyGame& any, Seat seat, const Settings& settings) {
        const G& game = typed_game<G>(any);
        if constexpr (requires { Bot::options(); }) {
            return make_player(game, Bot(game, seat, Bot::options().read(settings)));
        } else if constexpr (std::constructible_from<Bot, const G&>) {
            return make_player(game, Bot(game));
        } else {
            return make_player(game, Bot());
        }
    };
    return kind;
}

}  // namespace borough
