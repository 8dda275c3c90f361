#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/any_game.h"
#include "engine/core/parallel.h"

// What a game offers to those who ask for the true value of a position.

namespace borough {

enum class Sight : std::uint8_t { All, Own };
enum class Opposition : std::uint8_t { Random, Perfect, Real };
inline const Names kSightNames{"all", "own"};
inline const Names kOppositionNames{"random", "perfect", "real"};
/// The model of a player about whom nothing is known.
inline constexpr const char* kBroadModel = "broad";

inline constexpr const char* kDrawIsHalf = "A draw counts as half a win.";

/// A job that would pass either limit is sampled instead of solved, in as many games as the time
/// allows.
struct Budget {
    /// Worked out from the job's size, never from a clock, so every machine gives the same answer.
    double seconds = 4;
    std::size_t mebibytes = 1280;

    bool operator==(const Budget&) const = default;
};

/// Whose win chance is asked for, and on what terms.
struct AnalysisOptions {
    Seat seat = 0;
    Sight sight = Sight::Own;
    /// A perfect opponent needs Sight::All.
    Opposition opposition = Opposition::Random;
    /// Whether the hidden turn count is taken as known.
    bool count_known = false;
    /// The bot whose set-up the other seat is taken to have. Any other name gets the broad model.
    BotChoice assume{kBroadModel, {}};
    Budget budget = {};
    /// Whether a draw is half a win, or none. Only with half can the moves be ranked.
    bool counts_draws = true;
    /// With Opposition::Real, who plays on in the other seat and in this one. One that cannot be
    /// played out gets a stand-in. With no name, this seat plays as well as the analysis can.
    BotChoice rival = {};
    BotChoice player = {};
    /// Bots that think play for themselves if the budget allows, though moves then get no values.
    bool slow_players = false;
    /// For sifting thousands of moves: a few games of a simple model, in about a millisecond.
    bool screens = false;

    bool operator==(const AnalysisOptions&) const = default;
};

/// A win chance. Here and in `Evaluation`, `margin` is the released name for the margin of error:
/// half the width of a 95% interval, and 0 when exact.
struct MoveValue {
    Move move = kNoMove;
    double chance = 0;
    double margin = 0;
    /// Of the difference from the best move, which was sampled on common random numbers.
    double margin_to_best = 0;
};

/// What a position is worth to the options' seat.
struct Evaluation {
    double chance = 0;
    double margin = 0;
    bool exact = false;
    /// A first answer, which Effort::Full will sharpen.
    bool provisional = false;
    /// How it was worked out, and if it is not exact, why.
    std::string method = {};
    /// Every legal move, if the seat is to move. With `slow_players` there may be none.
    std::vector<MoveValue> moves = {};
    /// The chance of winning if the game ended here, on what the seat knew before it ended.
    double odds_now = 0;
    /// The chance just before the seat learnt whether the game ends here.
    double before_ending = 0;
    /// The rules allow a draw, and every chance here counts it as half a win.
    bool counts_draws = false;
    /// The broad model stands in for the options'.
    bool model_replaced = false;
    /// `chance` is that of the best move. Otherwise it is that of a player who may pick another.
    bool best_play = true;

    /// The first of the best moves, or null if the seat is not to move. This is the hint.
    const MoveValue* best() const {
        const MoveValue* found = nullptr;
        for (const MoveValue& value : moves) {
            if (found == nullptr || value.chance > found->chance) found = &value;
        }
        return found;
    }
    double loss_of(const MoveValue& value) const { return best()->chance - value.chance; }
    const MoveValue* find(Move move) const {
        for (const MoveValue& value : moves) {
            if (value.move == move) return &value;
        }
        return nullptr;
    }
};

enum class Effort : std::uint8_t { Quick, Full };

/// Evaluates the positions of one game under one set of options. It remembers what it has solved,
/// and gives one position the same full answer every time. Threads may share it; the game must
/// outlive it.
class Analyst {
public:
    virtual ~Analyst() = default;

    /// `past` holds the moves that led there, from which the other seat's secrets may be inferred.
    Evaluation evaluate(StateRef state, Effort effort, const Execution& execution,
                        std::span<const PastMove> past = {}) {
        return work_out(state, past, effort, execution);
    }
    /// What it takes the other seat to do, as a sentence.
    virtual std::string model() const = 0;
    /// The bot that plays on in the place of that seat's player. Empty if there is none.
    virtual std::string stand_in(Seat /*seat*/) const { return {}; }
    /// The move as a position file writes it.
    virtual std::string key(Move move) const = 0;

private:
    virtual Evaluation work_out(StateRef state, std::span<const PastMove> past, Effort effort,
                                const Execution& execution) = 0;
};

}  // namespace borough
