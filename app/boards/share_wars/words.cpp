#include "app/boards/share_wars/parts.h"

#include <fmt/format.h>

#include "engine/core/text.h"

namespace borough::ui::share_wars_board {

using namespace shares;

namespace {

std::string merger_words(const Context& context, const Market& before, const Market& now) {
    Names sellers;
    for (int place = 1; place < now.merger.firms; ++place)
        sellers.push_back(kFirmNames[now.merger.ranking[place]]);
    const Seat me = context.holder();
    const int bonus = now.purses[me].bonuses - before.purses[me].bonuses;
    return fmt::format(
        "{} took over {}.{}", kFirmNames[now.merger.buyer()], join(sellers, " and "),
        bonus > 0 ? fmt::format(" {} got a bonus of {}.", context.scene.names[me], money(bonus))
                  : "");
}

}  // namespace

std::string prompt_words(const Context& context) {
    const Seat actor = context.game.actor(context.market);
    if (actor < 0) return actor == kChance ? "A tile is drawn" : "";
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
    const Market& market = context.market;
    const Rules& rules = context.rules;
    if (!context.can_move() || !context.scene.playing) return "";
    if (context.may(make_move(Verb::End))) {
        return richest(rules, market) == market.mover
                   ? "You are the richest, and may declare the end: do so, and you win."
                   : "Anyone may now declare the end, and the richest will. That is not you, so "
                     "catch up quickly.";
    }
    if (!context.scene.teaching) return "";
    if (market.phase == Phase::Founding)
        return "Click a name in the table. The founder gets one share free.";
    if (market.phase == Phase::Merging)
        return "Cash lets you buy again at once; the buyer's shares may be worth more in the end.";
    if (market.phase == Phase::Placing) {
        if (market.turns < rules.players)
            return "Be worth the most when the corporations are large and someone declares the "
                   "end. Play an outlined tile.";
        return "Beside a loose tile, a tile founds a corporation. Between two corporations it "
               "merges them.";
    }
    if (std::ranges::max(market.firms, {}, &Firm::size).size == 0)
        return "No corporation is on the board yet, so end your turn.";
    Names lessons{
        "Prices rise with size. When a corporation is bought, its two largest holders get a bonus.",
        fmt::format("The end may be declared once a corporation has {} tiles, or each has {}.",
                    rules.end_size, rules.safe_size)};
    if (rules.dividend > 0)
        lessons.insert(
            lessons.begin() + 1,
            fmt::format("After each round your shares pay a dividend: {}% of their price, in cash.",
                        rules.dividend));
    return lessons[market.turns / rules.players % lessons.size()];
}

std::string news_words(const Context& context, float width, Font font) {
    Names news;
    std::array<std::array<int, kMaxFirms>, kMaxSeats> bought{};
    const Seat me = context.holder();
    int dividend = 0;
    for (int step = context.steps(); step > 0; --step) {
        const Market now = context.view_after(context.game, step).market;
        const Market before = context.view_after(context.game, step - 1).market;
        if (context.market.turns - before.turns > context.rules.players) break;
        const Move move = context.step(step).move;
        dividend += now.purses[me].dividends - before.purses[me].dividends;
        if (now.mergers > before.mergers) {
            news.insert(news.begin(), merger_words(context, before, now));
        } else if (move != kNoMove && verb_of(move) == Verb::Found) {
            news.insert(news.begin(), fmt::format("{} founded {}.", context.scene.names[now.mover],
                                                  kFirmNames[target_of(move)]));
        } else if (move != kNoMove && verb_of(move) == Verb::Buy && now.mover != me) {
            ++bought[now.mover][target_of(move)];
        }
    }
    for (Seat seat = 0; seat < context.rules.players; ++seat) {
        Names shares;
        for (int firm = 0; firm < context.rules.corporations; ++firm) {
            if (bought[seat][firm] > 0)
                shares.push_back(fmt::format("{} {}", bought[seat][firm], kFirmNames[firm]));
        }
        if (!shares.empty())
            news.push_back(fmt::format("{} bought {}.", context.scene.names[seat], join(shares)));
    }
    if (dividend > 0)
        news.push_back(
            fmt::format("{} got a dividend of {}.", context.scene.names[me], money(dividend)));
    while (news.size() > 1 && measure(join(news, " "), font).x > width) news.pop_back();
    return join(news, " ");
}

std::string next_step_words(const Context& context) {
    const Seat winner = richest(context.rules, context.market);
    if (winner < 0 || winner == context.holder()) return "Try other rules, from the menu.";
    return context.market.purses[winner].bonuses > context.market.purses[context.holder()].bonuses
               ? "The winner earned more from mergers. Next time be the largest holder of a small "
                 "corporation beside a big one."
               : "Next time hold more of the corporation that keeps growing, and buy it while it "
                 "is cheap.";
}

}  // namespace borough::ui::share_wars_board
