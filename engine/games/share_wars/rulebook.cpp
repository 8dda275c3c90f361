#include "engine/games/share_wars/rulebook.h"

#include <fmt/format.h>

#include "engine/core/game_adapter.h"
#include "engine/core/text.h"
#include "engine/games/share_wars/game.h"

namespace borough::shares {

Rulebook rulebook(const AnyGame& any) {
    const Rules& rules = typed_game<ShareWars>(any).rules();
    Rulebook book;
    book.push_back(
        {"A turn", fmt::format("Play one of your {} secret tiles, buy or sell up to {}, and draw a "
                               "tile. After each round, every share pays {}% of its price.",
                               rules.hand, counted(rules.deals, "share"), rules.dividend)});
    book.push_back(
        {"Tiles",
         fmt::format("A tile beside a loose one founds a corporation, and its founder gets "
                     "a share. One beside a corporation grows it, which raises its price. "
                     "A tile that would join two safe corporations ({} tiles each), or "
                     "found one when all {} are on the board, can only be discarded.",
                     rules.safe_size, rules.corporations)});
    book.push_back(
        {"Mergers",
         fmt::format(
             "A tile between corporations merges them. The most valuable, by tiles × price, "
             "buys the rest; of equals the larger, then the older. "
             "From the mover on, each holder chooses for each bought corporation: sell all, "
             "or trade {} for one of the buyer's. Only then is anything paid. "
             "Shares that cannot be traded, because they are odd or the buyer has none "
             "left, are sold.",
             counted(rules.trade_rate, "share"))});
    book.push_back(
        {"Bonuses",
         fmt::format("When a corporation is bought, and at the end, its largest holder gets {} × "
                     "the price and the next gets half that. Equal holders share.",
                     rules.bonus)});
    book.push_back(
        {"The end",
         fmt::format(
             "Once a corporation has {} tiles, or all on the board are safe, a player may "
             "declare the end in place of ending the turn. "
             "It also comes when the tiles run out. The most cash, shares and bonuses wins.",
             rules.end_size)});
    const int price = rules.price(0, 2);
    const int held = 2 * rules.trade_rate;
    book.push_back(
        {"Example",
         fmt::format(
             "You are the largest holder of Anchor, with {} shares at {}, when it is bought. Your "
             "bonus is {}. Selling all gives {}; trading gives 2 of the buyer's shares.",
             held, money(price), money(rules.bonus * price), money(held * price))});
    book.push_back({"", "After the game by Rubarb, of the Acquire family."});
    return book;
}

}  // namespace borough::shares
