#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "engine/core/move.h"
#include "engine/core/parameters.h"
#include "engine/games/borough/turn_odds.h"

namespace borough::battle {

inline constexpr Seat kFirst = 0;
inline constexpr Seat kSecond = 1;
inline constexpr int kMaxBoroughs = 16;
inline constexpr int kMaxHandicap = 50;
/// With the handicap.
inline constexpr int kMaxOpening = 250;
inline constexpr int kMaxTurns = 200;
inline constexpr int kMaxMarch = 3;

enum class Scoring : std::uint8_t { Ratio, Difference, Majority };
enum class TieWinner : std::uint8_t { First, Second, Draw };
enum class SetUp : std::uint8_t { Secret, Open };
enum class Reinforcements : std::uint8_t { Announced, Simultaneous, Hidden };

/// What a designer sets. The initial values are the classic game.
struct Parameters {
    Names boroughs{"Leaf Village", "Sand Village", "Cloud Village", "Stone Village",
                   "Mist Village"};
    Integers weights;
    int opening_soldiers = 10;
    int handicap = 0;
    int turns_min = 10;
    int turns_max = 25;
    Scoring scoring = Scoring::Ratio;
    int ratio_offset = 0;
    int points_cap = 0;
    int base_multiplier = 2;
    int capture_multiplier = 1;
    bool borough_tiebreak = true;
    TieWinner tie_winner = TieWinner::Second;
    SetUp setup = SetUp::Secret;
    Reinforcements reinforcements = Reinforcements::Announced;
    int scouts = 0;
    int marches = 0;
    std::string formula;
    std::string total;
    Names knobs;
    Integers turn_odds;
};

const ParameterTable<Parameters>& parameter_table();

class ScoreTable;

/// Parameters that have been checked together, and what follows from them.
struct Rules : Parameters {
    /// Throws an InputError that names the parameters at odds.
    explicit Rules(const Settings& settings);

    /// Takes a key, a short key or a name, however it is typed. Throws an InputError with the
    /// nearest.
    int find_borough(std::string_view text) const;
    /// As little of the name as tells it from the others: "Leaf", "Docks" or "Castle 1".
    std::string short_name(int borough) const;

    /// Whether a `formula` or a `total` is in force.
    bool is_written() const { return !formula.empty() || !total.empty(); }
    /// The score table for a game of that many turns. Throws an InputError if a formula has no
    /// score for some armies that could then occur.
    std::shared_ptr<const ScoreTable> scores_for(int turns) const;

    int count = 0;
    /// What moves, fields, files and bots call the boroughs.
    Names keys;
    std::array<int, 2> opening_size{};
    bool has_bases = false;
    Names short_names;
    /// What people are shown of the keys: `docks` where the key is `the`, and mostly the key.
    Names short_keys;
    /// All 1 under a formula that does not name `weight`.
    Integers weights_in_force;
    TurnOdds turn_count;
    std::shared_ptr<const ScoreTable> scores;

private:
    /// Checks the boroughs' names, and fills in `keys`, `short_names` and `short_keys`. Throws an
    /// InputError for a name that will not do.
    void name_boroughs();
};

}  // namespace borough::battle
