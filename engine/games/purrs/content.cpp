#include "engine/games/purrs/content.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "engine/core/text.h"

namespace borough::purrs {
namespace {

constexpr int kMostQuips = 9;
constexpr int kMostCatHp = 99;

std::string read_name(const Entry& entry) {
    return entry.text_or("name", name_from_id(entry["id"].text()));
}

Looks read_looks(const Entry& entry) {
    const Looks usual;
    return {
        .build = entry.choice_or("build", {"lean", "kitten", "round", "fluffy"}, usual.build),
        .markings = entry.choice_or(
            "markings", {"plain", "tabby", "patches", "tuxedo", "points", "spots"}, usual.markings),
        .accessory = entry.choice_or(
            "accessory", {"none", "bell", "bow", "scarf", "hat", "eyepatch", "monocle", "crown"},
            usual.accessory),
        .fur = entry.colour_or("fur", usual.fur),
        .marks = entry.colour_or("marks", usual.marks),
        .eyes = entry.colour_or("eyes", usual.eyes),
        .trim = entry.colour_or("trim", usual.trim)};
}

Card read_card(const Entry& entry) {
    return {
        .line = entry.line(),
        .name = read_name(entry),
        .text = entry.text_or("text"),
        .colour = entry.colour_or("colour", 0xD873A8),
        .symbol = entry.choice_or(
            "symbol", {"sword", "paw", "shield", "moon", "swirl", "star", "fish", "yarn", "bolt"},
            Symbol::Star)};
}

void read_damage(const std::vector<Entry>& entries, Content& content) {
    std::array<Counts, kMostCards> set_at{};
    const auto set = [&](const Entry& cell, int card, int against) {
        if (set_at[card][against] != 0) {
            cell.fail(fmt::format("what {} deals to {} is already set on line {}",
                                  content.card_ids[card], content.card_ids[against],
                                  set_at[card][against]));
        }
        set_at[card][against] = cell.line();
        content.cards[card].deals[against] = cell.number(0, kMostDamage);
    };
    for (int card = 0; card < content.kinds(); ++card) {
        for (const Entry& cell : entries[card]["deals"].members())
            set(cell, card, content.card_ids.at(cell, cell.key()));
        if (const std::optional<Entry> takes = entries[card].find("takes")) {
            for (const Entry& cell : takes->members())
                set(cell, content.card_ids.at(cell, cell.key()), card);
        }
    }
}

Cat read_cat(const Entry& entry, const Ids& card_ids) {
    Cat cat;
    cat.line = entry.line();
    cat.name = read_name(entry);
    cat.title = entry.text_or("title");
    cat.hp = entry["hp"].number(1, kMostCatHp);
    Counts times{};
    for (const Entry& step : entry.list("pattern", 1, kLongestPattern)) {
        const int card = card_ids.at(step);
        cat.pattern.cards[cat.pattern.length++] = static_cast<std::uint8_t>(card);
        ++times[card];
    }
    cat.favourite = cat.pattern.at(0);
    for (int turn = 1; turn < cat.pattern.length; ++turn) {
        if (times[cat.pattern.at(turn)] > times[cat.favourite])
            cat.favourite = cat.pattern.at(turn);
    }
    cat.rumour = entry.text_or("rumour");
    for (const Entry& quip : entry.list("quips", 0, kMostQuips)) cat.quips.push_back(quip.text());
    if (cat.quips.empty()) cat.quips.emplace_back("You are standing in my spot.");
    cat.remark = entry.text_or("remark", "I was leaving anyway.");
    cat.gloat = entry.text_or("gloat", "And now, a wash.");
    cat.looks = read_looks(entry);
    cat.place =
        entry.choice_or("place", {"garden", "parlour", "harbour", "rooftops"}, Place::Garden);
    cat.sky = entry.colour_or("sky", 0x6FB4DC);
    return cat;
}

Deck read_deck(const Entry& entry, const Content& content) {
    Deck deck{.line = entry.line(), .name = read_name(entry), .text = entry.text_or("text")};
    if (const std::optional<Entry> after = entry.find("after")) {
        if (content.decks.empty())
            after->fail("the player starts with the first deck, so it cannot have 'after'");
        deck.after = content.cat_ids.at(*after);
    }
    const Entry cards = entry["cards"];
    for (const Entry& copies : cards.members()) {
        const int card = content.card_ids.at(copies, copies.key());
        deck.cards[card] = copies.number(0, kLargestPrebuilt);
    }
    if (total(deck.cards) < 1 || total(deck.cards) > kLargestPrebuilt) {
        cards.fail(fmt::format("the deck has {}, and must have from 1 to {}",
                               counted(total(deck.cards), "card"), kLargestPrebuilt));
    }
    return deck;
}

}  // namespace

Content::Content(const Entry& top) {
    const std::vector<Entry> card_entries = top.list("card", 2, kMostCards);
    for (const Entry& entry : card_entries) {
        card_ids.add(entry["id"]);
        cards.push_back(read_card(entry));
    }
    read_damage(card_entries, *this);
    for (const Entry& entry : top.list("cat", 1, kMostCats)) {
        cat_ids.add(entry["id"]);
        cats.push_back(read_cat(entry, card_ids));
    }
    for (int card = 0; card < kinds(); ++card) {
        if (const std::optional<Entry> after = card_entries[card].find("after"))
            cards[card].after = cat_ids.at(*after);
        const auto plays_it = [&](const Cat& cat) {
            return std::ranges::count(std::span(cat.pattern.cards).first(cat.pattern.length),
                                      card) > 0;
        };
        if (std::ranges::any_of(cats, plays_it)) cat_cards.push_back(card);
    }
    for (const Entry& entry : top.list("deck", 1, kMostDecks)) {
        deck_ids.add(entry["id"]);
        decks.push_back(read_deck(entry, *this));
    }
    if (const std::optional<Entry> looks = top.find("player")) player = read_looks(*looks);
}

}  // namespace borough::purrs
