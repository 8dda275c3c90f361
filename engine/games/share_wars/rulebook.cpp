#include <fmt/format.h>

#include "engine/core/text.h"
#include "engine/games/share_wars/game.h"

namespace borough::shares {

Rulebook ShareWars::rulebook() const {
    const int price = rules_.price(0, 2);
    const int held = 2 * rules_.trade_rate;
    return {
        {"A turn", fmt::format("Play one of your {} secret tiles, buy or sell up to {}, and draw a "
                               "tile. After each round, every share pays {}% of its price.",
                               rules_.hand, counted(rules_.deals, "share"), rules_.dividend)},
        {"Tiles",
         fmt::format("A tile beside a loose one founds a corporation, and its founder gets "
                     "a share. One beside a corporation grows it, which raises its price. "
                     "A tile that would join two safe corporations ({} tiles each), or "
                     "found one when all {} are on the board, can only be discarded.",
                     rules_.safe_size, rules_.corporations)},
        {"Mergers",
         fmt::format(
             "A tile between corporations merges them. The most valuable, by tiles × price, "
             "buys the rest; of equals the larger, then the older. "
             "From the mover on, each holder chooses for each bought corporation: sell all, "
             "or trade {} for one of the buyer's. Only then is anything paid. "
             "Shares that cannot be traded, because they are odd or the buyer has none "
             "left, are sold.",
             counted(rules_.trade_rate, "share"))},
        {"Bonuses",
         fmt::format("When a corporation is bought, and at the end, its largest holder gets {} × "
                     "the price and the next gets half that. Equal holders share.",
                     rules_.bonus)},
        {"The end",
         fmt::format(
             "Once a corporation has {} tiles, or all on the board are safe, a player may "
             "declare the end in place of ending the turn. "
             "It also comes when the tiles run out. The most cash, shares and bonuses wins.",
             rules_.end_size)},
        {"Example",
         fmt::format(
             "You are the largest holder of Anchor, with {} shares at {}, when it is bought. Your "
             "bonus is {}. Selling all gives {}; trading gives 2 of the buyer's shares.",
             held, money(price), money(rules_.bonus * price), money(held * price))},
        {"", "After the game by Rubarb, of the Acquire family."}};
}

}  // namespace borough::shares
