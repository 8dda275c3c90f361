#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/content/ledger.h"
#include "engine/core/parameters.h"

namespace borough::morix {

/// The counters that the rules themselves use, in the ledger's order. A file may add its own.
enum Counter : std::uint8_t {
    kFood,
    kOre,
    kEnergy,
    kCrystal,
    kCredits,
    kColonists,
    kHousing,
    kMorale,
    kReputation,
    kFoodYield,
    kOreYield,
    kEnergyYield,
    kCrystalYield,
    kGuardStrength,
    kWalls,
    kUpkeep,
    kExports,
    kPrice,
    kIncome,
    kCheer,
    kHunger,
    kBlackout,
    kDefence,
    kTurn,
    /// The number of these, and so the first of the file's.
    kBuiltInCounters
};
inline constexpr Quantity kPortOpen = kMostCounters;
inline constexpr Quantity kOnAir = kMostCounters + 1;
inline constexpr Quantity kCriminal = kMostCounters + 2;
inline constexpr Quantity kFortune = kMostCounters + 3;

/// Each of the first four makes the stock of its own number.
enum Job : std::uint8_t { kFarm, kMine, kPlant, kCaves, kGuard, kJobs };
inline const Names kJobIds{"farm", "mine", "plant", "caves", "guard"};
using Crews = std::array<int, kJobs>;

inline constexpr int kMostTurns = 120;
inline constexpr int kMostColonists = 60;
inline constexpr int kMostBuildings = 48;
inline constexpr int kMostEvents = 128;
inline constexpr int kMostChoices = 4;
inline constexpr int kMostBands = 6;
inline constexpr int kNone = -1;

enum class Mood : std::uint8_t { Calm, Pleased, Delighted, Worried, Alarmed, Sly };
inline const Names kMoodNames{"calm", "pleased", "delighted", "worried", "alarmed", "sly"};

enum class Costume : std::uint8_t {
    Merchant,
    Pirate,
    Noble,
    Officer,
    Robot,
    Alien,
    Settler,
    Scholar
};

enum class Shape : std::uint8_t {
    Dome,
    Greenhouse,
    Factory,
    Panels,
    Pad,
    Rocket,
    Mast,
    Turret,
    House,
    Tower,
    Crane,
    Drill,
    Palace,
    Reactor,
    Trees,
    Shield,
    Ship,
    Gem
};

/// What every item has.
struct Item {
    std::string id;
    std::string name;
    std::string text;
    int line = 0;
    Requirements requirements;
};

/// Amounts of counters, which must be held and are then spent.
struct Cost {
    Requirements held;
    Effects spent;
};

/// It stands for as long as its flag is set.
struct Building : Item {
    Quantity flag = 0;
    Cost cost;
    Effects effects;
    /// Only an event can give it.
    bool offered = false;
    int score = 0;
    Shape shape = Shape::Dome;
    std::uint32_t colour = 0;
};

/// A rank or a stage. They are reached in order, and never lost.
struct Milestone : Item {
    Quantity flag = 0;
    Effects effects;
    int score = 0;
};

/// How the colony is seen. Its text is a greeting.
struct Repute : Item {
    std::string address;
};

struct Band : Item {
    int chance = 0;
    int boost = 1;
};

struct Choice : Item {
    Cost cost;
    Effects effects;
    /// 0 for a choice with no roll.
    int chance = 0;
    /// Points of chance for each unit of a counter.
    Effects helped_by;
    Effects success;
    Effects failure;
    std::string failure_text;
    Mood mood = Mood::Calm;
};

struct Event : Item {
    std::string speaker;
    std::string advice;
    Costume look = Costume::Merchant;
    std::uint32_t colour = 0;
    Mood mood = Mood::Calm;
    int weight = 0;
    int band = kNone;
    bool once = false;
    Ids choice_ids{"choice"};
    std::vector<Choice> choices;
};

struct Ending : Item {
    enum class When : std::uint8_t { Met, Claimed, Time };
    When when = When::Met;
    bool win = false;
    int score = 0;
};

struct Advice {
    Requirements requirements;
    std::string text;
    Mood mood = Mood::Calm;
};

struct Content {
    explicit Content(const Entry& top);

    Ledger ledger;
    /// What each counter is for.
    std::array<std::string, kMostCounters> about;
    /// The file's own flags, with their lines.
    std::vector<std::pair<Quantity, int>> declared_flags;
    Holdings start;
    Crews crews{};
    std::string adviser;

    std::vector<Building> buildings;
    std::vector<Milestone> ranks;
    std::vector<Milestone> stages;
    std::vector<Repute> reputes;
    std::vector<Band> bands;
    std::vector<Event> events;
    std::vector<Ending> endings;
    std::vector<Advice> advice;
    Ids building_ids{"building"};
    Ids band_ids{"band"};
    Ids event_ids{"event"};
    Ids ending_ids{"ending"};
    int time_ending = kNone;

    /// The building that has this flag, or null.
    const Building* building_of(Quantity flag) const;
    /// Whether the rules work it out, so that no effect may change it.
    bool is_derived(Quantity type) const;
};

/// Opens the rules' own counters and flags, then the file's.
void open_accounts(const Entry& top, Content& content);

}  // namespace borough::morix
