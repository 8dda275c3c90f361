#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/content/ledger.h"
#include "engine/core/parameters.h"

namespace borough::liberatia {

inline constexpr int kMostOverlords = 6;
inline constexpr int kMostActions = 18;
inline constexpr int kMostAnswers = 32;
inline constexpr int kMostClues = 6;
inline constexpr int kMostPeople = 300;
inline constexpr int kMostRounds = 99;
inline constexpr int kMostPressure = 100;
/// In place of an overlord's or an action's number.
inline constexpr int kNone = -1;

// The counters that the game keeps itself. The first four hold every person once.
inline constexpr Quantity kFollowers = 0;
inline constexpr Quantity kUndecided = 1;
inline constexpr Quantity kLoyalists = 2;
inline constexpr Quantity kGone = 3;
inline constexpr Quantity kRound = 4;
inline constexpr Quantity kDeposed = 5;
inline constexpr Quantity kPressure = 6;

/// The flag that is set once that overlord has fallen.
constexpr Quantity fallen_flag(int overlord) {
    return kMostCounters + overlord;
}

enum class Side : std::uint8_t { Rebels, Regime };

/// The regime has only the first three.
enum class Kind : std::uint8_t { Recruit, Divide, Remove, Investigate, Depose };
inline constexpr int kKinds = 5;
inline const Names kKindNames{"recruit", "divide", "remove", "investigate", "depose"};

inline const std::string& name_of(Kind kind) {
    return kKindNames[static_cast<int>(kind)];
}

enum class Emblem : std::uint8_t {
    Megaphone,
    Mask,
    Ship,
    Lens,
    Flag,
    Leaflet,
    Cake,
    Radio,
    Key,
    Quill
};
enum class Hat : std::uint8_t { None, Cap, TopHat, Crown, Quiff };
enum class Whiskers : std::uint8_t { None, Moustache, Beard, Goatee };
enum class Eyes : std::uint8_t { Plain, Monocle, Glasses, Shades };

struct Looks {
    std::uint32_t coat = 0xA8483F;
    std::uint32_t skin = 0xE8B994;
    Hat hat = Hat::None;
    Whiskers whiskers = Whiskers::None;
    Eyes eyes = Eyes::Plain;
};

struct Overlord {
    std::string name;
    std::string title;
    int guard = 0;
    Looks looks;
    /// A line for each clue.
    Names dossier;
    std::string downfall;
    Effects effects;
};

/// One of the player's actions, or of the regime's answers.
struct Action {
    int line = 0;
    std::string name;
    Side side = Side::Rebels;
    Kind kind = Kind::Recruit;
    int chance = 0;
    int magnitude = 0;
    /// One's own people who are gone if it fails.
    int risk = 0;
    /// These include having the cost, and for an answer that its overlord stands.
    Requirements requirements;
    /// Applied at every try.
    Effects cost;
    Effects effects;
    Names success;
    Names failure;
    Emblem emblem = Emblem::Megaphone;
    // Of an answer alone.
    int weight = 1;
    int overlord = kNone;

    bool has_target() const { return kind >= Kind::Investigate; }
};

struct Story {
    std::string paper = "The News";
    std::string opening = "Depose every overlord before the Lid shuts.";
    std::string victory = "Liberatia is free.";
    std::string overrun = "The regime holds everyone who is left.";
    std::string too_late = "The Lid has shut.";
};

struct Content {
    explicit Content(const Entry& top);

    /// Whether the file declares that counter or flag, so that effects may change it.
    bool is_declared(Quantity type) const {
        return is_flag(type) ? type >= fallen_flag(overlord_ids.size()) : type > kPressure;
    }

    Story story;
    Ledger ledger;
    /// The declared counters' first values.
    Holdings start;
    Ids overlord_ids{"overlord"};
    std::vector<Overlord> overlords;
    Ids action_ids{"action"};
    std::vector<Action> actions;
    Ids answer_ids{"answer"};
    std::vector<Action> answers;
};

}  // namespace borough::liberatia
