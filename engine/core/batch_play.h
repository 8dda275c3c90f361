#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/core/player.h"

// What a game offers to those who play it many times.

namespace borough {

class AnyGame;
struct Learning;

/// Sees every position of a batch's games. The states are valid during the call alone.
class Observer {
public:
    virtual ~Observer() = default;
    virtual void begin_game(std::uint64_t index, StateRef state) = 0;
    /// Returning false abandons the game, which then counts as unfinished.
    virtual bool after_move(PlayedMove played, Slot slot, StateRef state) = 0;
};

/// Consecutive games of one seed's batch.
struct GameRun {
    std::uint64_t seed = 0;
    std::uint64_t first = 0;
    int count = 0;
    std::optional<int> turns = {};
    Observer* observer = nullptr;
    std::stop_token stop = {};
    /// Fields to read at the end of each game.
    std::span<const int> facts = {};
    /// Tells these games from others on the same luck, in `MoveLog::match_id`.
    std::uint64_t tag = 0;
};

/// A column for each thing known of a run's games.
struct RunResults {
    std::vector<std::int32_t> winners;
    std::array<std::vector<std::int32_t>, kMaxSeats> scores;
    std::vector<std::vector<std::int32_t>> facts;
    /// For each fact, the places of the games in which it has no value, in order.
    std::vector<std::vector<int>> unset;

    void resize(int games, int seats, std::size_t fact_count) {
        winners.resize(games);
        for (Seat seat = 0; seat < seats; ++seat) scores[seat].resize(games);
        facts.resize(fact_count);
        for (auto& column : facts) column.resize(games);
        unset.assign(fact_count, {});
    }
};

/// A faster way to play exactly the games that AnyGame::play would. It takes no observer.
class Kernel {
public:
    virtual ~Kernel() = default;
    virtual void play(const GameRun& run, RunResults& results) = 0;
    /// From now on the seat opens with those numbers of a spreadsheet, and its bot plays on. False
    /// if the kernel does not cover that.
    virtual bool fix_opening(Seat seat, const Integers& opening) = 0;
};

struct BotChoice {
    std::string name;
    Settings options;

    bool operator==(const BotChoice&) const = default;
};

/// A chart of the Balance workspace, made from fields at the end of each game. A game in which a
/// field has no value is left out of that field's figure.
struct FigureKind {
    /// How often each value occurs, seat 0's win rate at each value, or each field's mean.
    enum class Shape : std::uint8_t { Shares, WinRates, Means };

    std::string title;
    std::string help;
    Shape shape = Shape::Shares;
    /// One field; or for means, a prefix that ends in a dot for each seat.
    Names fields;
    /// For shares and win rates: `fields` is a prefix, and each field under it gets one bar, for
    /// the games in which it is above 0.
    bool bar_for_each = false;
};

/// A better name and label for the figure that would be called `usual`.
struct FigureName {
    std::string usual;
    std::string name;
    std::string label;
};

/// Sorts finished games by something that no field holds, for a chart of seat 0's win rate.
struct Classification {
    std::string key;
    std::string title;
    std::string help;
    Names labels;
    /// A place among the labels. The game must outlive it.
    std::function<int(StateRef)> class_of;
};

/// Small changes to one rule, or to several that go together, which show whether it matters.
struct Lever {
    struct Step {
        std::string words;
        Settings changes;
    };

    /// A parameter's key, if it stands for that parameter.
    std::string key;
    std::string label;
    std::vector<Step> steps;
};

/// What one side scores, by its own army and then the other's.
struct ScoreSheet {
    std::string title;
    std::vector<std::vector<int>> points;
};

/// A game may leave out any part, and then lacks the tool that needs it.
struct BalanceKit {
    std::vector<FigureKind> figures;

    /// For the health report: the best bot, a decent cheap one, and strategies that should not win.
    std::string strong_bot;
    std::string quick_bot;
    Names simple_bots;
    BotChoice (*random_strategy)(const AnyGame&, Rng&) = nullptr;

    /// For spreadsheets of openings. The first and last throw an InputError for what does not fit.
    int (*opening_column)(const AnyGame&, std::string_view heading) = nullptr;
    Names (*opening_columns)(const AnyGame&) = nullptr;
    std::vector<Move> (*opening_moves)(const AnyGame&, const Integers&) = nullptr;

    /// Returns null for bots or facts that it does not cover.
    std::unique_ptr<Kernel> (*make_kernel)(const AnyGame&, std::span<const BotChoice>,
                                           std::span<const int> facts) = nullptr;

    const Learning* learning = nullptr;

    std::vector<FigureName> figure_names = {};
    std::vector<Classification> (*classifications)(const AnyGame&) = nullptr;
    /// Beside the step either way that each rule has anyway.
    std::vector<Lever> (*levers)(const AnyGame&) = nullptr;
    std::vector<ScoreSheet> (*score_sheets)(const AnyGame&) = nullptr;
};

}  // namespace borough
