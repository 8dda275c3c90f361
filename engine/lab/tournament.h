#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/core/parallel.h"
#include "engine/lab/openings.h"
#include "engine/lab/shards.h"
#include "engine/lab/sprt.h"
#include "engine/lab/table.h"
#include "engine/match/setup.h"

namespace borough {

/// All pairs of a field. In each pair, games 0 and 1 are one luck from both seats, then 2 and 3,
/// and so on. An odd game out is played from both seats too, and counts once, for whoever did
/// better. With more than two seats, they take every other one. In a game with one seat, both play
/// each luck: a win beats a loss, and otherwise the higher score does.
struct Tournament {
    /// The rules, seed and override.
    Setup setup;
    /// The field; or, with openings, the one bot that plays on after each.
    std::vector<PlayerSpec> players;
    Openings openings = {};
    std::uint64_t games = 0;
    /// It changes the speed alone.
    bool use_kernel = true;
    /// A bot that fails loses that game, and is started again. Otherwise its BotError ends the run.
    bool forfeits = false;
    /// The slice of every pair's games that is played.
    std::optional<Shard> shard = {};

    bool has_openings() const { return !openings.entries.empty(); }
    std::size_t size() const { return has_openings() ? openings.entries.size() : players.size(); }
    /// The set-up with the field as its players, to say what made the results.
    Setup origin() const;
    std::string name(std::size_t entrant) const;
};

struct Record {
    std::uint64_t wins = 0;
    std::uint64_t draws = 0;
    std::uint64_t losses = 0;

    std::uint64_t games() const { return wins + draws + losses; }
    /// A draw counts half.
    double score() const { return static_cast<double>(wins) + static_cast<double>(draws) / 2; }
    /// The score a game, or 0 with no games.
    double share() const { return games() == 0 ? 0 : score() / static_cast<double>(games()); }

    Record& operator+=(const Record& other) {
        wins += other.wins;
        draws += other.draws;
        losses += other.losses;
        return *this;
    }
};

/// What an entrant did, whoever it met.
struct Performance {
    /// A win is that seat's own. An odd game out counts in both seats.
    std::array<Record, kMaxSeats> seats{};
    /// Over the games that were played to their end, once for each seat that it held.
    std::int64_t points = 0;
    std::uint64_t scorings = 0;
    std::uint64_t forfeits = 0;
    /// A quick bot's moves are timed by sampling. A bot's first, with its start-up, is left out.
    double seconds = 0;
    std::uint64_t timed_moves = 0;

    std::optional<double> mean_points() const;
    std::optional<double> move_seconds() const;
    Performance& operator+=(const Performance& other);
};

/// Some games of a pair, as `one`'s record against `other`.
struct PairGames {
    std::size_t one = 0;
    std::size_t other = 0;
    /// By the group of seeds. Seed K is in group K modulo their number, the same in every pair.
    std::vector<Record> groups;
    std::array<Performance, 2> performances = {};
    /// Why the first of them that was forfeited was, with the pairing's names.
    std::string fault = {};
};

struct Crosstable {
    /// Past this many entrants, only the totals are kept.
    static constexpr std::size_t kLargestMatrix = 40;

    std::vector<Record> totals;
    /// Row against column, row by row.
    std::vector<Record> matrix;
    /// The games in each group of seeds, and each entrant's wins less its losses there, entrant by
    /// entrant. The ratings' errors come from these.
    std::vector<std::uint64_t> group_games;
    std::vector<std::int64_t> group_leads;
    std::vector<Performance> performances = {};
    /// The first few that were met.
    Names faults = {};
    /// The run was stopped before its end.
    bool is_partial = false;

    /// `one`'s record against `other`, if there is a matrix.
    const Record& between(std::size_t one, std::size_t other) const {
        return matrix[one * totals.size() + other];
    }
    /// `one` had that record against `other`.
    void add(std::size_t entrants, std::size_t one, std::size_t other, const Record& record);
    void add(std::size_t entrants, const PairGames& games);
};

/// With room for every count.
Crosstable empty_crosstable(const Tournament& tournament);

/// Why a rating's error is no 95% interval.
enum class Caveat : std::uint8_t { None, FewSeeds, NoUpperLimit, NoLowerLimit, NoLimit };
/// "no upper limit"
const char* caveat_words(Caveat caveat);

struct Placing {
    std::size_t entrant = 0;
    Record record;
    /// A Bradley-Terry rating with the field's mean at 0, and half the width of its 95% interval.
    double elo = 0;
    double elo_error = 0;
    bool is_rated = false;
    Caveat caveat = Caveat::None;
    /// From 1. Equal scores share a rank.
    std::size_t rank = 0;
};

/// `on_games` is called from several workers at once.
void play_tournament(const Tournament& tournament, const Execution& execution,
                     const std::function<void(const PairGames&)>& on_games);
Crosstable play_tournament(const Tournament& tournament, const Execution& execution = {});
/// If it throws, `table` keeps the games that were finished, and is marked partial.
void play_tournament(const Tournament& tournament, const Execution& execution, Crosstable& table);

/// Unless the user sets another limit.
inline constexpr std::uint64_t kMostSprtGames = 1'000'000;

/// Is the first of two bots better? It plays until the test has a verdict, or the games run out.
/// The seeds count in order, so the threads change nothing. `on_look` is called by one worker at a
/// time. If it throws, the table is marked partial.
void play_sprt(const Tournament& tournament, const Execution& execution, Sprt& test,
               Crosstable& table, const std::function<void()>& on_look = nullptr);

/// Best first. The fit needs all pairs to have met equally often, so a field part-way is not rated.
std::vector<Placing> standings(const Crosstable& table);
/// What a reader of the standings must be told, in sentences.
Names standings_notes(const Tournament& tournament, const std::vector<Placing>& placings);
/// "12 µs"
std::string duration_words(double seconds);
Table standings_table(const Tournament& tournament, const std::vector<Placing>& placings);
/// Each entrant's score in each seat, its mean points and any forfeits. Times differ from run to
/// run, so files have them only if they are asked for.
Table performance_table(const Tournament& tournament, const Crosstable& table,
                        const std::vector<Placing>& placings, bool with_times);
/// Both of those, side by side.
std::string tournament_csv(const Tournament& tournament, const Crosstable& table, bool with_times);
/// Each row's score against each column. Empty for a large field.
Table matrix_table(const Tournament& tournament, const Crosstable& table,
                   const std::vector<Placing>& placings);
Json tournament_json(const Tournament& tournament, const Crosstable& table,
                     bool with_times = false);
/// `{verdict, games, low, high, llr, pairs}`
Json sprt_json(const Sprt& test, const Crosstable& table);
/// One row.
std::string sprt_csv(const Tournament& tournament, const Sprt& test, const Crosstable& table);
/// The first bot's score, in sentences.
std::string sprt_score_words(const Tournament& tournament, const Sprt& test,
                             const Crosstable& table);

/// What a shard holds beside its standings, so that `merge_tournament` can join it to others.
Json tournament_counts_json(const Tournament& tournament, const Crosstable& table, bool with_times);
std::pair<Tournament, Crosstable> merge_tournament(std::size_t count, const ShardReader& read);

}  // namespace borough
