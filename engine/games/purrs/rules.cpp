#include "engine/games/purrs/rules.h"

#include "engine/games/purrs/content.h"

namespace borough::purrs {

const ParameterTable<Rules>& parameter_table() {
    static const ParameterTable<Rules> table =
        ParameterTable<Rules>()
            .add(&Rules::hp, "hp", "Your HP", 1, 99, "The player's HP at the start of every fight.")
            .add(&Rules::lives, "lives", "Lives", 1, kMostLives,
                 "A lost fight costs one, and the game ends with the last.")
            .add(&Rules::hand, "hand", "Cards in hand", 1, kLargestHand,
                 "The cards that the player chooses from.")
            .add(&Rules::swaps, "swaps", "Deck swaps", 0, kMostSwaps,
                 "How many cards may be taken out of a prebuilt deck, and how many put in.")
            .add(&Rules::cat_hp, "cat_hp", "Cats' HP %", 10, 300,
                 "Scales the HP that the content gives each cat.")
            .add(&Rules::cats, {.key = "cats",
                                .label = "Cats to beat",
                                .help = "Ends the ladder after this many cats.",
                                .max = kMostCats,
                                .zero_text = "all"})
            .add(&Rules::content, content_parameter("cards, decks and cats"));
    return table;
}

}  // namespace borough::purrs
