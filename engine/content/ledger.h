#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "engine/content/entry.h"

// Requirements and effects. Each is a type and a magnitude, with no logic of its own:
//
//     requires = { credits = 20, badge = true }   # at least 20 credits, and the flag is set
//     unless = { clones = 3 }                     # and not 3 clones or more
//     effects = { credits = -20, badge = false }  # add to a counter; set or clear a flag

namespace borough {

inline constexpr int kMostCounters = 48;
inline constexpr int kMostFlags = 256;

/// A counter or a flag. Counters are numbered from 0, and flags from kMostCounters.
using Quantity = int;
constexpr bool is_flag(Quantity type) {
    return type >= kMostCounters;
}

/// What a player has. It can be part of a state.
struct Holdings {
    std::array<std::int32_t, kMostCounters> counters{};
    std::array<std::uint64_t, kMostFlags / 64> flags{};

    /// A flag is 0 or 1.
    int get(Quantity type) const {
        if (!is_flag(type)) return counters[type];
        const auto bit = static_cast<unsigned>(type - kMostCounters);
        return static_cast<int>(flags[bit / 64] >> bit % 64 & 1U);
    }
    /// Takes no notice of a counter's range.
    void set(Quantity type, int value) {
        if (!is_flag(type)) {
            counters[type] = value;
            return;
        }
        const auto bit = static_cast<unsigned>(type - kMostCounters);
        const std::uint64_t mask = std::uint64_t{1} << bit % 64;
        flags[bit / 64] = value != 0 ? flags[bit / 64] | mask : flags[bit / 64] & ~mask;
    }
    bool operator==(const Holdings&) const = default;
};

/// At least the magnitude; or, with `below`, less than it. A flag's magnitude is 1.
struct Requirement {
    Quantity type = 0;
    int magnitude = 0;
    bool below = false;

    bool met_by(const Holdings& holdings) const {
        return (holdings.get(type) < magnitude) == below;
    }
};
using Requirements = std::vector<Requirement>;

/// Adds the magnitude to a counter, or makes it a flag's value.
struct Effect {
    Quantity type = 0;
    int magnitude = 0;
};
using Effects = std::vector<Effect>;

/// The first that is not met, or null.
const Requirement* first_unmet(std::span<const Requirement> requirements, const Holdings& holdings);
/// Whether it asks for less of something than one of the others asks for at the least.
bool is_contradicted(const Requirement& requirement, std::span<const Requirement> others);

/// The counters and flags of one game's content: it reads, applies and words requirements and
/// effects over them.
class Ledger {
public:
    struct Account {
        Quantity type = 0;
        std::string id;
        /// For players: "credits", or for a flag what holds when it is set, as in "has the badge".
        std::string name;
        int min = 0;
        int max = 1;
    };

    /// `where` gives the line for a bad or repeated id, or one too many.
    Quantity add_counter(const Entry& where, std::string_view id, std::string name, int min,
                         int max);
    Quantity add_flag(const Entry& where, std::string_view id, std::string name);
    /// Adds the owner's table `flags`, if it has one: `badge = "has the badge"`.
    void read_flags(const Entry& owner);

    /// From the owner's `requires` and `unless`, which may be left out.
    Requirements read_requirements(const Entry& owner) const;
    /// From the owner's table under that key, which may be left out.
    Effects read_effects(const Entry& owner, std::string_view key = "effects") const;

    /// A counter stops at the ends of its range.
    void apply(Effect effect, Holdings& holdings) const;
    void apply(std::span<const Effect> effects, Holdings& holdings) const;

    /// "at least 20 credits", "under 3 clones", "has the badge" or "not: has the badge"
    std::string words(const Requirement& requirement) const;
    /// "−20 credits", "has the badge" or "no longer: has the badge"
    std::string words(const Effect& effect) const;

    /// In the order that they were added.
    const std::vector<Account>& accounts() const { return accounts_; }
    const Account& operator[](Quantity type) const { return accounts_[places_[type]]; }

private:
    Quantity add(const Entry& where, Account account);
    const Account& account_for(const Entry& member) const;

    Ids ids_{"counter or flag"};
    std::vector<Account> accounts_;
    std::array<int, kMostCounters + kMostFlags> places_{};
    int counters_ = 0;
};

}  // namespace borough
