#include "app/boards/share_wars/parts.h"

#include <fmt/format.h>

#include "engine/core/text.h"

namespace borough::ui::share_wars_board {

using namespace shares;

std::string prompt_words(const Context& context) {
    const Seat actor = context.game.actor(context.market);
    if (actor < 0)
        return actor == kChance ? "A tile is drawn" : "Click the grid to hide or show the result";
    if (!context.can_move()) return context.scene.names[actor] + " to move";
    const std::string who = context.scene.is_you(actor) ? "" : kSeatNames[actor] + ": ";
    const int deals = context.rules.deals - context.market.deals_made;
    std::string task = deals > 0 ? fmt::format("buy or sell ({} left)", deals) : "end the turn";
    if (context.market.phase == Phase::Placing) task = "play a tile";
    if (context.market.phase == Phase::Founding) task = "found a corporation";
    if (context.market.phase == Phase::Merging) task = "sell all, or trade";
    return capitalised(who + task);
}

std::string guidance_words(const Context& context) {
    if (!context.can_move()) return "";
    switch (context.market.phase) {
        case Phase::Founding: return "Pick its name in the table. The founder gets one share free.";
        case Phase::Merging:
            return "Cash lets you buy again at once; the buyer's shares may be worth more in the "
                   "end.";
        case Phase::Placing:
            return "Your tiles are outlined. Beside a loose tile one founds a corporation, and "
                   "between two it merges them.";
        default: break;
    }
    if (may_declare_end(context.rules, context.market))
        return "You may declare the end now. Do so if your worth is the highest.";
    if (std::ranges::max(context.market.firms, {}, &Firm::size).size == 0)
        return "No corporation is on the board yet, so end your turn.";
    return "Prices rise with size. When a corporation is bought, its two largest holders get a "
           "bonus.";
}

std::string news_words(const Context& context) {
    Names news;
    for (int step = context.steps(); step > 0 && news.size() < 2; --step) {
        const Market now = context.view_after(context.game, step).market;
        const Market before = context.view_after(context.game, step - 1).market;
        if (context.market.turns - now.turns > context.rules.players) break;
        const Move move = context.step(step).move;
        if (now.mergers > before.mergers) {
            Names sellers;
            for (int place = 1; place < now.merger.firms; ++place)
                sellers.push_back(kFirmNames[now.merger.ranking[place]]);
            const int bonus =
                now.purses[context.holder()].bonuses - before.purses[context.holder()].bonuses;
            news.insert(
                news.begin(),
                fmt::format(
                    "{} bought {}{}.", kFirmNames[now.merger.buyer()], join(sellers, " and "),
                    bonus > 0 ? fmt::format(". {} got a bonus of {}",
                                            context.scene.names[context.holder()], money(bonus))
                              : ""));
        } else if (move != kNoMove && verb_of(move) == Verb::Found) {
            news.insert(news.begin(), fmt::format("{} founded {}.", context.scene.names[now.mover],
                                                  kFirmNames[target_of(move)]));
        }
    }
    return join(news, " ");
}

}  // namespace borough::ui::share_wars_board
