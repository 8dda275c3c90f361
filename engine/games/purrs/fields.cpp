#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/games/purrs/game.h"

namespace borough::purrs {
namespace {

using Table = FieldTable<State, View>;
constexpr int kMostTally = 99'999;

void set_hp(const Run& run, int& hp, int value, int full) {
    if (run.phase > Phase::Battle) throw InputError("HP can be set only before the blows land");
    if (value < 1 || value > full) throw InputError(fmt::format("HP must be from 1 to {}", full));
    hp = value;
}

void set_hand(Run& run, int card, int copies) {
    Fight& fight = run.fight;
    if (run.phase != Phase::Player) throw InputError("the hand can be set only in Player");
    const int more = copies - fight.hand[card];
    if (more > fight.pile[card]) throw InputError("the pile has too few of that card");
    if (total(fight.hand) + more < 1 || total(fight.hand) + more > kLargestHand)
        throw InputError(fmt::format("a hand holds from 1 to {} cards", kLargestHand));
    fight.hand[card] += more;
    fight.pile[card] -= more;
}

void add_run(Table& table, const Purrs& game) {
    const auto number = [&](const char* name, const char* help, int max, int Run::* member) {
        table.add({{name}, help, 0, max}, [member](const View& view) { return view.run.*member; });
    };
    table.add(
        labelled({"phase"}, "The state of the fight.", {kPhaseNames.begin(), kPhaseNames.end()}),
        [](const View& view) { return static_cast<int>(view.run.phase); });
    number("turn", "The turns played in all fights.", kMostTally, &Run::turns);
    Names cats = game.content().cat_ids.names();
    cats.resize(game.ladder());
    table.add(
        labelled({"cat"}, "The present foe. It can be set in Start.", cats),
        [](const View& view) { return view.run.cat; },
        [&game](State& state, int cat) {
            if (state.run.phase != Phase::Start)
                throw InputError("the cat can be set only in Start");
            game.meet(state.run, cat);
        });
    table.add(
        {{"lives"}, "The fights that may still be lost.", 0, kMostLives},
        [](const View& view) { return view.run.lives; },
        [&game](State& state, int lives) {
            if (game.actor(state) == kNobody) throw InputError("the game is over");
            if (lives == 0) throw InputError("the last life goes only by losing a fight");
            state.run.lives = lives;
        });
    number("score", "The points so far.", kMostTally, &Run::score);
    number("fights", "The fights begun.", kMostTally, &Run::fights);
    table.add(
        labelled({"prebuilt"}, "What the deck is made from.", game.content().deck_ids.names()),
        [](const View& view) { return view.run.prebuilt; });
    number("changes", "The changes to the deck before this fight.", kMostChanges, &Run::changes);
}

void add_fight(Table& table, const Purrs& game) {
    const Names& cards = game.content().card_ids.names();
    int most_hp = 0;
    for (int cat = 0; cat < game.ladder(); ++cat) most_hp = std::max(most_hp, game.full_hp(cat));
    table.add(
        {{"hp"}, "The player's HP.", 0, game.rules().hp},
        [](const View& view) { return view.run.fight.hp; },
        [&game](State& state, int hp) {
            set_hp(state.run, state.run.fight.hp, hp, game.rules().hp);
        });
    table.add(
        {{"cat_hp"}, "The cat's HP.", 0, most_hp},
        [](const View& view) { return view.run.fight.cat_hp; },
        [&game](State& state, int hp) {
            set_hp(state.run, state.run.fight.cat_hp, hp, game.full_hp(state.run.cat));
        });
    table.add(
        {{"fight_turn"}, "The cards that the cat has played in this fight.", 0, kLongestFight},
        [](const View& view) { return view.run.fight.turn; });
    table.add({{"cards_left"}, "The cards in the hand and the pile.", 0, kLongestFight},
              [](const View& view) {
                  const Run& run = view.run;
                  return run.phase == Phase::Start ? total(run.deck)
                                                   : total(run.fight.hand) + total(run.fight.pile);
              });
    table.add(labelled({"played"}, "The player's latest card.", cards),
              [](const View& view) { return place_or_unset(view.run.fight.played); });
    table.add(labelled({"answered"}, "The cat's answer to it.", cards),
              [](const View& view) { return place_or_unset(view.run.fight.answered); });
    table.add(labelled({"favourite"}, "The commonest card of the cat's pattern.", cards),
              [&game](const View& view) { return game.content().cats[view.run.cat].favourite; });
    Field next = labelled({"cat_next"}, "The card that the cat plays next.", cards);
    next.guessed = true;
    table.add(next, [](const View& view) {
        return view.pattern.length > 0 ? Reading(view.pattern.at(view.run.fight.turn))
                                       : Reading(kSecret);
    });
    table.add(labelled({"defeat"}, "What lost this fight.", {"none", "no_hp", "no_cards"}),
              [](const View& view) {
                  return view.run.phase == Phase::Lose
                             ? Reading(static_cast<int>(view.run.fight.defeat))
                             : Reading(kUnset);
              });
}

void add_cards(Table& table, const Purrs& game) {
    const Content& content = game.content();
    for (int card = 0; card < content.kinds(); ++card) {
        table.add(
            {{"hand", content.card_ids[card]},
             "Copies in the hand. Setting it trades with the pile.",
             0,
             kLargestHand},
            [card](const View& view) { return view.run.fight.hand[card]; },
            [card](State& state, int copies) { set_hand(state.run, card, copies); });
    }
    const auto for_each_card = [&](const char* name, const char* help, int max, auto read) {
        for (int card = 0; card < content.kinds(); ++card) {
            table.add({{name, content.card_ids[card]}, help, 0, max},
                      [card, read](const View& view) -> Reading { return read(view.run, card); });
        }
    };
    for_each_card("pile", "Copies still to be drawn.", kLongestFight,
                  [](const Run& run, int card) { return run.fight.pile[card]; });
    for_each_card("deck", "Copies in the whole deck.", kLongestFight,
                  [](const Run& run, int card) { return run.deck[card]; });
    for_each_card("uses", "How often the player has played it.", kMostTally,
                  [](const Run& run, int card) { return run.uses[card]; });
    for_each_card("dealt", "The damage that the player has dealt with it.", kMostTally,
                  [](const Run& run, int card) { return run.dealt[card]; });

    int largest = 0;
    for (const Deck& deck : content.decks) largest = std::max(largest, total(deck.cards));
    for (int turn = 0; turn < largest + game.rules().swaps; ++turn) {
        table.add(
            labelled({"seen", fmt::format("turn{}", turn + 1)},
                     "What this cat was seen to play on that turn.", content.card_ids.names()),
            [turn](const View& view) {
                const Notebook& seen = view.run.seen;
                return place_or_unset(turn < seen.size ? seen.cards[turn] : kNone);
            });
    }
}

void add_records(Table& table, const Purrs& game) {
    const Content& content = game.content();
    const auto for_each_cat = [&](const char* name, const char* help, int max,
                                  int (*read)(const Rivalry&)) {
        for (int cat = 0; cat < game.ladder(); ++cat) {
            table.add({{name, content.cat_ids[cat]}, help, 0, max}, [cat, read](const View& view) {
                const Rivalry& rivalry = view.run.rivalries[cat];
                return rivalry.turns > 0 ? Reading(read(rivalry)) : Reading(kUnset);
            });
        }
    };
    for_each_cat("beaten", "1 once that cat is beaten. Not set until it is fought.", 1,
                 [](const Rivalry& with) { return std::min(with.wins, 1); });
    for_each_cat("first_try", "1 if it was beaten with no loss.", 1,
                 [](const Rivalry& with) { return with.wins > 0 && with.losses == 0 ? 1 : 0; });
    for_each_cat("losses", "The fights lost to it.", kMostTally,
                 [](const Rivalry& with) { return with.losses; });
    for_each_cat("turns_with", "The turns of all fights with it.", kMostTally,
                 [](const Rivalry& with) { return with.turns; });
    for_each_cat("hp_lost", "The HP lost in all fights with it.", kMostTally,
                 [](const Rivalry& with) { return with.hp_lost; });
    for (int deck = 0; deck < content.deck_ids.size(); ++deck) {
        table.add({{"fights_with", content.deck_ids[deck]},
                   "The fights begun with a deck made from that one.",
                   0,
                   kMostTally},
                  [deck](const View& view) { return view.run.fights_with[deck]; });
    }
    table.add({.path = {"lost_by", "no_hp"},
               .help = "The fights lost with the HP gone.",
               .max = kMostTally,
               .alias = "out_of_health"},
              [](const View& view) { return view.run.lost_by_hp; });
    table.add({.path = {"lost_by", "no_cards"},
               .help = "The fights lost with the deck gone.",
               .max = kMostTally,
               .alias = "out_of_cards"},
              [](const View& view) { return view.run.lost_by_cards; });
}

}  // namespace

FieldTable<State, View> Purrs::fields() const {
    Table table;
    add_run(table, *this);
    add_fight(table, *this);
    add_cards(table, *this);
    add_records(table, *this);
    return table;
}

}  // namespace borough::purrs
