#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "engine/core/analysis.h"
#include "engine/match/match.h"
#include "engine/match/story.h"

// Grading a match's moves, and parting skill from luck.

namespace borough {

/// The analysts of one game, one for each set of options. Whatever shares them agrees on every
/// figure. Threads may share it.
class Analysts {
public:
    explicit Analysts(std::shared_ptr<const AnyGame> game) : game_(std::move(game)) {}

    const std::shared_ptr<const AnyGame>& game() const { return game_; }
    /// Throws an InputError if the game has no analysis, or the options do not fit it.
    Analyst& of(const AnalysisOptions& options);

private:
    std::shared_ptr<const AnyGame> game_;
    std::mutex mutex_;
    std::vector<std::pair<AnalysisOptions, std::unique_ptr<Analyst>>> analysts_;
};

/// For hints and grades: strong play on what the seat knew, against whoever really made the other
/// seat's moves on that path.
AnalysisOptions own_options(const Match& match, std::span<const NodeId> path, Seat seat);
/// For a forecast: the players who are seated now play on.
AnalysisOptions seated_options(const Match& match, std::span<const NodeId> path, Seat seat,
                               Sight sight);

/// The moves that led to that node, since the last edit.
std::vector<PastMove> past_of(const Match& match, NodeId id);

/// Whether both states belong to one seat's run of set-up moves, such as an opening.
bool in_one_run(const AnyGame& game, const AnyState& one, const AnyState& other);

/// The hint: the best move, or in the set-up the best run of them.
struct BestLine {
    std::vector<Move> moves;
    /// The last of them, with its value.
    MoveValue last;
    bool counts_draws = false;
};
BestLine best_line(const Match& match, NodeId from, Analyst& analyst, Effort effort,
                   const Execution& execution);

enum class Grade : std::uint8_t { Fine, Inaccuracy, Mistake, Blunder };
inline const Names kGradeNames{"fine", "inaccuracy", "mistake", "blunder"};

/// Chances that differ by less count as the same. It is above a solver's error.
inline constexpr double kSameChance = 5e-4;

/// By the win chance lost. A loss within its sampling margin is fine.
Grade grade_of(double loss, double margin_of_error);

/// A move, or a seat's whole run of set-up moves.
struct GradedMove {
    /// The position in which it was chosen, and the one that it led to.
    NodeId from = kNoNode;
    NodeId to = kNoNode;
    /// "Placement", or the turn's number.
    std::string title;
    std::string played;
    /// Empty if the move lost nothing.
    std::string better;
    std::vector<Move> better_moves;
    /// The win chance with the best move.
    double chance = 0;
    double loss = 0;
    double margin_of_error = 0;
    bool exact = true;
    Grade grade = Grade::Fine;
};

/// Grades one entry of a story, as a review of the whole match would.
GradedMove grade_move(const Match& match, const std::string& title, const StoryEntry& entry,
                      Analyst& analyst, Effort effort, const Execution& execution);

/// How a seat's win chance went from `start` to `end`. The other figures add up to the difference.
struct LuckBreakdown {
    double start = 0;
    /// What its own moves lost beside strong play, or gained. It is never below -1.
    double skill = 0;
    /// The other side's moves or rolls, beside what the model expected of them.
    double rival = 0;
    /// What the secrets turned out to be.
    double set_up = 0;
    double turn_count = 0;
    /// Edits, and the steps between estimates that were sampled.
    double other = 0;
    double end = 0;
    bool finished = false;

    double luck() const { return rival + set_up + turn_count; }
};

struct BreakdownLine {
    std::string label;
    double amount = 0;
    std::string help;
};
/// From `start` to `end`, in words.
std::vector<BreakdownLine> breakdown_lines(const LuckBreakdown& breakdown);

struct SeatReview {
    Seat seat = kNobody;
    std::string model;
    std::vector<GradedMove> moves;
    LuckBreakdown breakdown;

    int count(Grade grade) const;
};

/// "1 blunder, 2 inaccuracies"
std::string flagged_words(const SeatReview& review);

/// Reviews one seat's moves on a path from the root. It reads no node past the path's end, and
/// shows no secret that the options do not. `on_row` gets the review so far after each turn.
SeatReview review_seat(const Match& match, std::span<const NodeId> path,
                       const AnalysisOptions& options, Analysts& analysts, Effort effort,
                       const Execution& execution = {},
                       const std::function<void(const SeatReview&)>& on_row = nullptr);

}  // namespace borough
