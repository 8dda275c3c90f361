#pragma once

#include <array>
#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "engine/core/fields.h"
#include "engine/core/json_fields.h"
#include "engine/core/move.h"
#include "engine/core/odds.h"
#include "engine/core/parameters.h"
#include "engine/core/random.h"

namespace borough {

struct PlayedMove {
    Seat actor;
    Move move;
};

/// The scores if the game ended now. They are an estimate where the viewer lacks a secret.
struct Standing {
    std::array<double, kMaxSeats> scores{};
    bool exact = true;
};

/// A move in three lengths: `reinforce leaf`, "Leaf" and "reinforces Leaf Village".
struct MoveWords {
    std::string text;
    std::string brief;
    std::string deed;
};

/// The rules of a game: an immutable object built from its parameters. `GameDefaults` supplies all
/// but a dozen of these functions.
template <class G>
concept Game =
    std::is_trivially_copyable_v<typename G::State> &&
    !std::same_as<typename G::State, typename G::View> && std::constructible_from<G, Settings> &&
    requires(const G game, G::State& changing, const G::State state, const G::View view, Seat seat,
             Move move, MoveList& moves, Odds& odds, Rng& rng, std::string_view text,
             std::span<const PlayedMove> played) {
        /// Every parameter's value, defaults included.
        { game.settings() } -> std::same_as<Settings>;
        { game.seats() } -> std::same_as<int>;
        /// A game that is still going after this many moves is unfinished.
        { G::kMoveLimit } -> std::convertible_to<int>;

        { game.start() } -> std::same_as<typename G::State>;
        /// A seat, kChance or kNobody.
        { game.actor(state) } -> std::same_as<Seat>;
        /// No two decisions of one actor in one game share a slot, and a slot depends on no secret.
        { game.slot(state) } -> std::same_as<Slot>;
        /// Whole turns played, or kSetUp.
        { game.turn(state) } -> std::same_as<int>;
        game.odds(state, odds);
        /// Why the actor may not make this move, or null if it may.
        { game.refusal(state, move) } -> std::same_as<const char*>;
        game.apply(changing, move);
        { game.outcome(state) } -> std::same_as<Outcome>;

        /// What a seat, or kAllSeeing, knows.
        { game.view(state, seat) } -> std::same_as<typename G::View>;
        game.legal_moves(view, moves);
        /// A state that the viewer cannot tell from the true one.
        { game.sample(view, rng) } -> std::same_as<typename G::State>;
        /// (viewer, before, move, now): whether the viewer has been told that move by now.
        { game.told(seat, state, move, state) } -> std::same_as<bool>;
        /// What the mover alone learns by a move from this state. Mostly nothing.
        { game.finding(state, move) } -> std::same_as<std::string>;
        { game.standing(view) } -> std::same_as<Standing>;
        { game.fields() } -> std::same_as<FieldTable<typename G::State, typename G::View>>;

        { game.seat_name(seat) } -> std::same_as<std::string>;
        { game.phase_name(0) } -> std::same_as<std::string>;
        { game.words(move) } -> std::same_as<MoveWords>;
        /// The words for a move from this state, to one who was not told it.
        { game.veiled_words(state) } -> std::same_as<MoveWords>;
        /// A run of one seat's set-up moves, in a few characters.
        { game.summary(std::span<const Move>()) } -> std::same_as<std::string>;
        { game.parse_move(text) } -> std::same_as<Move>;
        /// For a person at a terminal: the position, the question, and the moves that an answer
        /// means.
        { game.describe(view) } -> std::same_as<std::string>;
        { game.question(view) } -> std::same_as<std::string>;
        { game.parse_answer(view, text) } -> std::same_as<std::vector<Move>>;
        /// The game's own part of a result.
        game.write_details(state, played, std::declval<Json&>());
    };

/// The turn counts that the rules allow, and the largest that an override may set.
struct TurnRange {
    int min = 0;
    int max = 0;
    int override_max = 0;
};

/// A position from a file: the moves that reach it, and the whole turns among them.
struct Position {
    std::vector<Move> moves;
    int turns = 0;
};

/// A game whose length is rolled in secret, which the workbench can show, override and redraw.
template <class G>
concept HasTurnCount = requires(const G game, G::State& changing, const G::State state, Luck luck,
                                Odds& odds, Move move) {
    { game.turn_range() } -> std::same_as<TurnRange>;
    /// The count as rolled, or as that luck is going to roll it.
    { game.rolled_turns(state, luck) } -> std::same_as<int>;
    /// Throws an InputError if the rules cannot be played for that long.
    game.check_turns(0);
    /// Applies to the starting state. It must change no random number and no view.
    game.override_turns(changing, 0);
    /// The rolls that this state could still have had; none if it is overridden or not rolled yet.
    game.redraw_odds(state, odds);
    game.redraw(changing, move);
};

/// A game whose moves are so cheap that calls would be much of their cost. All that a move or a bot
/// does is then inlined, which takes several times as long to compile.
template <class G>
concept InlinesMoves = G::kInlineMoves;

template <class G>
concept HasPositions = requires(const G game, const Json& json) {
    { game.read_position(json) } -> std::same_as<Position>;
};

}  // namespace borough
