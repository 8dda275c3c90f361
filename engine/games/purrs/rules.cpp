#include "engine/games/purrs/rules.h"

#include "engine/games/purrs/content.h"

namespace borough::purrs {
namespace {

ParameterTable<Rules> make_table() {
    ParameterTable<Rules> table;
    table.add(&Rules::hp, "hp", "Your HP", 1, 99, "The player's HP at the start of every fight.");
    table.add(&Rules::lives, "lives", "Lives", 1, kMostLives,
              "A lost fight costs one, and the game ends with the last.");
    table.add(&Rules::hand, "hand", "Cards in hand", 1, kLargestHand,
              "The cards that the player chooses from.");
    table.add(&Rules::swaps, "swaps", "Deck swaps", 0, kMostSwaps,
              "How many cards may be taken out of a prebuilt deck, and how many put in.");
    table.add(&Rules::cat_hp, "cat_hp", "Cats' HP %", 10, 300,
              "Scales the HP that the content gives each cat.");
    table.add(&Rules::cats, {.key = "cats",
                             .label = "Cats to beat",
                             .help = "Ends the ladder after this many cats.",
                             .max = kMostCats,
                             .zero_text = "all"});
    table.add(&Rules::content, content_parameter("cards, decks and cats"));
    return table;
}

}  // namespace

const ParameterTable<Rules>& parameter_table() {
    static const ParameterTable<Rules> table = make_table();
    return table;
}

}  // namespace borough::purrs
