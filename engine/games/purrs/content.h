#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <string>
#include <vector>

#include "engine/content/entry.h"

namespace borough::purrs {

inline constexpr int kMostCards = 12;
inline constexpr int kMostDecks = 8;
inline constexpr int kMostCats = 16;
inline constexpr int kLargestPrebuilt = 30;
inline constexpr int kLongestPattern = 12;
inline constexpr int kMostDamage = 9;
/// In place of a card's or a cat's number.
inline constexpr int kNone = -1;

/// A number for each kind of card.
using Counts = std::array<int, kMostCards>;
inline int total(const Counts& counts) {
    return std::accumulate(counts.begin(), counts.end(), 0);
}

enum class Symbol : std::uint8_t { Sword, Paw, Shield, Moon, Swirl, Star, Fish, Yarn, Bolt };
enum class Build : std::uint8_t { Lean, Kitten, Round, Fluffy };
enum class Markings : std::uint8_t { Plain, Tabby, Patches, Tuxedo, Points, Spots };
enum class Accessory : std::uint8_t { None, Bell, Bow, Scarf, Hat, Eyepatch, Monocle, Crown };
enum class Place : std::uint8_t { Garden, Parlour, Harbour, Rooftops };

struct Card {
    int line = 0;
    std::string name;
    std::string text;
    std::uint32_t colour = 0;
    Symbol symbol = Symbol::Star;
    /// Its row of the damage table.
    Counts deals{};
    /// The cat whose defeat wins it, or kNone.
    int after = kNone;
};

struct Deck {
    int line = 0;
    std::string name;
    std::string text;
    /// The cat whose defeat unlocks it, or kNone.
    int after = kNone;
    Counts cards{};
};

struct Looks {
    Build build = Build::Lean;
    Markings markings = Markings::Plain;
    Accessory accessory = Accessory::None;
    std::uint32_t fur = 0xB8A48C;
    std::uint32_t marks = 0x6B5644;
    std::uint32_t eyes = 0x8FD16A;
    std::uint32_t trim = 0xD8483E;
};

struct Pattern {
    std::array<std::uint8_t, kLongestPattern> cards{};
    /// 0 in a view that may not see it.
    int length = 0;

    /// Turns count from 0 in each fight.
    int at(int turn) const { return cards[turn % length]; }
};

struct Cat {
    int line = 0;
    std::string name;
    std::string title;
    int hp = 1;
    Pattern pattern;
    /// The commonest card of its pattern, or the earliest of those. It is no secret.
    int favourite = 0;
    std::string rumour;
    /// Never empty.
    std::vector<std::string> quips;
    std::string remark;
    std::string gloat;
    Looks looks;
    Place place = Place::Garden;
    std::uint32_t sky = 0;
};

struct Content {
    explicit Content(const Entry& top);

    int kinds() const { return card_ids.size(); }
    int damage(int card, int against) const { return cards[card].deals[against]; }
    /// What a card deals, less what it takes. Above 0 it is strong, and below 0 weak.
    int edge(int card, int against) const { return damage(card, against) - damage(against, card); }

    Ids card_ids{"card"};
    Ids deck_ids{"deck"};
    Ids cat_ids{"cat"};
    std::vector<Card> cards;
    std::vector<Deck> decks;
    std::vector<Cat> cats;
    /// The cards that any cat plays, in order.
    std::vector<int> cat_cards;
    Looks player;
};

}  // namespace borough::purrs
