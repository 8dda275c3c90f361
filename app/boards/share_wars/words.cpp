#include "app/boards/share_wars/words.h"

#include <fmt/format.h>

#include "engine/core/text.h"

namespace borough::ui::share_wars_board {

using namespace shares;

std::string prompt_words(const Desk& desk) {
    const Seat actor = desk.game.actor(desk.market);
    if (actor < 0)
        return actor == kChance ? "A tile is drawn" : "Click the grid to hide or show the result";
    if (!desk.session.can_move()) return desk.scene.names[actor] + " to move";
    const std::string who = desk.scene.is_you(actor) ? "" : kSeatNames[actor] + ": ";
    const int deals = desk.rules.deals - desk.market.deals_made;
    std::string task = deals > 0 ? fmt::format("buy or sell ({} left)", deals) : "end the turn";
    if (desk.market.phase == Phase::Placing) task = "play a tile";
    if (desk.market.phase == Phase::Founding) task = "found a corporation";
    if (desk.market.phase == Phase::Merging) task = "sell all, or trade";
    return capitalised(who + task);
}

std::string guidance_words(const Desk& desk) {
    if (!desk.session.can_move()) return "";
    switch (desk.market.phase) {
        case Phase::Founding: return "Pick its name in the table. The founder gets one share free.";
        case Phase::Merging:
            return "Cash lets you buy again at once; the buyer's shares may be worth more in the "
                   "end.";
        case Phase::Placing:
            return "Your tiles are outlined. Beside a loose tile one founds a corporation, and "
                   "between two it merges them.";
        default: break;
    }
    if (may_declare_end(desk.rules, desk.market))
        return "You may declare the end now. Do so if your worth is the highest.";
    if (std::ranges::max(desk.market.firms, {}, &Firm::size).size == 0)
        return "No corporation is on the board yet, so end your turn.";
    return "Prices rise with size. When a corporation is bought, its two largest holders get a "
           "bonus.";
}

std::string news_words(const Desk& desk) {
    const Match& match = desk.session.match();
    Names news;
    for (NodeId id = desk.session.shown(); id != kRoot && news.size() < 2;
         id = match.node(id).parent) {
        const Market& now = StateRef(match.node(id).state).as<ShareWars>().market;
        const Market& before =
            StateRef(match.node(match.node(id).parent).state).as<ShareWars>().market;
        if (desk.market.turns - now.turns > desk.rules.players) break;
        const Move move = match.node(id).step.move;
        if (now.mergers > before.mergers) {
            Names sellers;
            for (int place = 1; place < now.merger.firms; ++place)
                sellers.push_back(kFirmNames[now.merger.ranking[place]]);
            const int bonus =
                now.purses[desk.holder()].bonuses - before.purses[desk.holder()].bonuses;
            news.insert(
                news.begin(),
                fmt::format("{} bought {}{}.", kFirmNames[now.merger.buyer()],
                            join(sellers, " and "),
                            bonus > 0 ? fmt::format(". {} got a bonus of {}",
                                                    desk.scene.names[desk.holder()], money(bonus))
                                      : ""));
        } else if (move != kNoMove && verb_of(move) == Verb::Found) {
            news.insert(news.begin(), fmt::format("{} founded {}.", desk.scene.names[now.mover],
                                                  kFirmNames[target_of(move)]));
        }
    }
    return join(news, " ");
}

}  // namespace borough::ui::share_wars_board
