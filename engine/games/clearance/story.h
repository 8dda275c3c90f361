#pragma once

#include <cstdint>
#include <ranges>
#include <string>
#include <vector>

#include "engine/content/ledger.h"
#include "engine/core/parameters.h"

// The content. What the file calls a node is a Page here, since a match has nodes of its own.

namespace borough::clearance {

inline constexpr int kMostPages = 5000;
inline constexpr int kMostChoices = 12;
inline constexpr int kMostDraws = 24;
inline constexpr int kMostCredits = 9999;
inline constexpr int kMostClones = 99;
inline constexpr int kMostPoints = 1000;
/// No page, choice or link.
inline constexpr int kNone = -1;

inline constexpr Quantity kCredits = 0;
inline constexpr Quantity kClones = 1;

enum class Backdrop : std::uint8_t {
    Office,
    Bunk,
    Street,
    Canteen,
    Lab,
    Cellar,
    Stairs,
    Archive,
    Chamber,
    Sky
};
enum class Cast : std::uint8_t {
    Nobody,
    Clerk,
    Guard,
    Rebel,
    Cook,
    Elder,
    Clone,
    Machine,
    Pigeon,
    Parcel,
    Ladder,
    Queue
};
enum class Ending : std::uint8_t { None, Win, Loss };

/// A node's id as the file gives it. It is broken if there is no such node.
struct Target {
    std::string name;
    int line = 0;
    int page = kNone;

    bool broken() const { return page == kNone && !name.empty(); }
};

/// One way in which a choice turns out.
struct Link {
    int choice = kNone;
    Target to;
    Effects effects;
    std::string result;
    /// Of a draw.
    std::string id = {};
    int weight = 1;
};

struct Choice {
    /// A gamble has two links, success first. A page that leads on by chance has one choice, a
    /// `Draw`, so that it can be read before the roll.
    enum class Kind : std::uint8_t { Plain, Gamble, Draw };

    Kind kind = Kind::Plain;
    int page = kNone;
    int line = 0;
    std::string id = {};
    std::string text = {};
    Requirements requirements = {};
    int chance = 0;
    int first_link = 0;
    int end_link = 0;
    /// For want of somewhere to go, it is never offered.
    bool broken = false;

    auto links() const { return std::views::iota(first_link, end_link); }
    bool offered(const Holdings& holdings) const {
        return !broken && first_unmet(requirements, holdings) == nullptr;
    }
};

struct Page {
    int line = 0;
    std::string title;
    std::string text;
    std::string sign;
    Backdrop backdrop = Backdrop::Office;
    Cast cast = Cast::Nobody;
    std::uint32_t colour = 0;
    Ending ending = Ending::None;
    int points = 0;
    int first_choice = 0;
    int end_choice = 0;

    auto choices() const { return std::views::iota(first_choice, end_choice); }
};

struct Story {
    explicit Story(const Entry& top);

    int size() const { return ids.size(); }
    /// The flags that are set.
    std::vector<Ledger::Account> flags_in(const Holdings& holdings) const;
    /// The pages that a page's usable choices can lead to, with repeats.
    std::vector<int> exits(int page) const;
    /// Why that choice is not offered, or nothing if it is.
    std::string why_hidden(const Choice& choice, const Holdings& holdings) const;

    std::string title;
    Ledger ledger;
    Ids ids{"node"};
    std::vector<Page> pages;
    std::vector<Choice> choices;
    std::vector<Link> links;
    int start = 0;
    /// The endings that tell of running out, if the story has them.
    Target out_of_credits;
    Target out_of_clones;
};

}  // namespace borough::clearance
