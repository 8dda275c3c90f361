#include "app/boards/share_wars/parts.h"

#include <fmt/format.h>

#include <numeric>

#include "app/ui/widgets.h"
#include "engine/core/text.h"

namespace borough::ui::share_wars_board {
namespace {

using namespace shares;

/// A panel for that many lines. Returns its inside, and sets the height of a line.
Box paint_panel(const Box& space, float lines, Colour edge, float& line) {
    line = std::min(px(28), (space.GetHeight() - px(20)) / lines);
    const Box panel = centred(space, {std::min(space.GetWidth(), px(560)), line * lines + px(20)});
    fill(panel, kRaised, px(10));
    outline(panel, edge, px(10), px(2));
    return inset(panel, px(12), px(10));
}

Font font_for(float line, Face face = Face::Regular) {
    return {face, std::clamp(std::floor(line / px(1.7F)), 12.0F, 17.0F)};
}

void paint_rank(const Context& context, int place, Box row) {
    const int firm = context.market.merger.ranking[place];
    const Font font = font_for(row.GetHeight());
    paint_firm_tile(firm, inset(cut_left(row, row.GetHeight(), px(6)), px(2), px(2)));
    const float width = row.GetWidth();
    paint_text(cut_left(row, width * 0.2F), kFirmNames[firm],
               {firm_colour(firm), font_for(row.GetHeight(), Face::Bold)});
    paint_text(cut_right(row, width * 0.17F), place == 0 ? "buys" : "bought",
               {place == 0 ? kGood : kDim, font, Align::Right});
    paint_text(row,
               fmt::format("{} tiles × {} = {}", context.market.firms[firm].size,
                           money(price_of(context.rules, context.market, firm)),
                           money(firm_worth(context.rules, context.market, firm))),
               {kText, font});
}

void paint_answers(const Context& context, Question asked, Box row) {
    const int firm = context.market.merger.ranking[asked.place];
    const auto bonuses = bonuses_of(context.rules, context.market, firm);
    const float width = row.GetWidth() / static_cast<float>(context.rules.players);
    const Font font = font_for(row.GetHeight() * 0.36F);
    for (Seat seat = 0; seat < context.rules.players; ++seat) {
        Box card = inset(cut_left(row, width), px(2), px(3));
        const Choice choice = context.market.merger.choices[seat][asked.place];
        if (choice == Choice::None) continue;
        fill(card, faded(seat_colour(seat), seat == asked.seat ? 0.3F : 0.1F));
        tooltip(card,
                fmt::format("{} holds {} of {}{}.", kSeatNames[seat],
                            context.market.purses[seat].shares[firm], kFirmNames[firm],
                            bonuses[seat] > 0 ? ", and gets a bonus of " + money(bonuses[seat]) +
                                                    " whatever it chooses"
                                              : ""));
        const float third = card.GetHeight() / 3;
        const Box top = cut_top(card, third);
        if (const Box middle = cut_top(card, third); bonuses[seat] > 0)
            paint_text(middle, (width >= px(110) ? "bonus " : "") + money(bonuses[seat]),
                       {kForced, font, Align::Centre});
        paint_text(top,
                   (width >= px(72) ? context.scene.names[seat] + ": " : "") +
                       std::to_string(context.market.purses[seat].shares[firm]),
                   {seat_colour(seat), {Face::Bold, font.size}, Align::Centre});
        paint_text(card,
                   choice == Choice::Open   ? "to choose"
                   : choice == Choice::Sell ? "sells"
                                            : "trades",
                   {kText, font, Align::Centre});
    }
}

void draw_choice(const Context& context, Question asked, Choice choice, Box box) {
    const Merger& merger = context.market.merger;
    const int firm = merger.ranking[asked.place];
    const bool sells = choice == Choice::Sell;
    const Move move = make_move(sells ? Verb::Cash : Verb::Trade, firm);
    const Yield yield = yield_of(context.rules, context.market, firm,
                                 context.market.purses[asked.seat].shares[firm], choice,
                                 buyers_shares_for(context.rules, context.market, asked));
    int size = 1;
    for (int place = 0; place < merger.firms; ++place)
        size += context.market.firms[merger.ranking[place]].size;
    const int value = yield.cash + yield.shares * context.rules.price(merger.buyer(), size);
    const std::string label = sells ? "Sell all" : "Trade";
    const bool pressed = hot_spot(label, box) || hotkey(sells ? ImGuiKey_S : ImGuiKey_T);
    if (pressed && context.may(move)) context.play({move});
    tooltip(sells ? "Every share is sold at its price before the merger."
                  : fmt::format("{} for one of the buyer's, while those last. The rest are sold.",
                                counted(context.rules.trade_rate, "share")));
    fill(box, context.may(move) && ImGui::IsItemHovered() ? kMuted : kHovered);
    if (context.may(move))
        outline(box, context.scene.hinted(move) ? kGood : kAccent, px(kRounding),
                px(context.scene.hinted(move) ? 3 : 1));
    box = inset(box, px(4), px(3));
    const float line = box.GetHeight() / 3;
    const Font font = font_for(line * 1.25F);
    paint_text(cut_top(box, line), fmt::format("{} ({})", label, sells ? 'S' : 'T'),
               {kText, {Face::Bold, font.size}, Align::Centre});
    paint_text(cut_top(box, line), context.game.yield_words(context.market, asked, choice),
               {kText, font, Align::Centre});
    const std::string traded = yield.shares > 0 ? "worth " + money(value) + " afterwards"
                                                : "too few to trade, so all are sold";
    paint_text(box, sells ? "in cash" : traded, {kDim, font_for(line), Align::Centre});
}

void paint_totals(Box row, const std::string& name, const Names& cells, Colour colour) {
    const float width = row.GetWidth() / 5;
    paint_text(cut_left(row, width), name, {colour, font_for(row.GetHeight(), Face::Bold)});
    for (const std::string& cell : cells) {
        const bool is_total = &cell == &cells.back();
        paint_text(
            cut_left(row, width), cell,
            {is_total || name.empty() ? colour : kText,
             font_for(row.GetHeight(), is_total ? Face::Bold : Face::Regular), Align::Right});
    }
}

}  // namespace

void draw_merger(const Context& context, const Box& space) {
    const Merger& merger = context.market.merger;
    const Question asked = next_question(context.rules, context.market);
    float line = 0;
    Box box = paint_panel(space, static_cast<float>(merger.firms) + 7.6F,
                          firm_colour(merger.buyer()), line);
    paint_text(cut_top(box, line * 1.2F),
               "Merger at " + context.rules.tile_name(context.market.last_tile()),
               {kText, {Face::Bold, font_for(line).size + 3}});
    for (int place = 0; place < merger.firms; ++place)
        paint_rank(context, place, cut_top(box, line));
    const int firm = merger.ranking[asked.place];
    paint_text(
        cut_top(box, line * 1.1F),
        fmt::format("{}'s holders and bonuses. {} has {} left.", kFirmNames[firm],
                    kFirmNames[merger.buyer()],
                    counted(buyers_shares_for(context.rules, context.market, asked), "share")),
        {kDim, font_for(line)});
    paint_answers(context, asked, cut_top(box, line * 2.5F, line * 0.1F));
    draw_choice(context, asked, Choice::Sell,
                inset(cut_left(box, box.GetWidth() * 0.42F), px(2), 0));
    draw_choice(context, asked, Choice::Trade, inset(box, px(2), 0));
}

void paint_result(const Context& context, const Box& space) {
    const auto worth = worths(context.rules, context.market);
    const Seat winner = richest(context.rules, context.market);
    std::vector<Seat> order(context.rules.players);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](Seat seat) { return worth[seat]; });
    float line = 0;
    Box box = paint_panel(space, static_cast<float>(order.size()) + 4, seat_colour(winner), line);
    std::string title = "The richest are level";
    if (winner >= 0) title = context.scene.victory_words(winner);
    paint_text(cut_top(box, line * 1.7F), title,
               {seat_colour(winner), {Face::Bold, font_for(line).size * 1.9F}, Align::Centre});
    paint_text(cut_top(box, line * 1.3F),
               context.market.declared ? context.scene.names[context.market.mover] +
                                             " declared the end, and every share was sold."
                                       : "The tiles ran out, and every share was sold.",
               {kDim, font_for(line), Align::Centre});
    paint_totals(cut_top(box, line), "", {"Cash", "Shares", "Bonuses", "Total"}, kDim);
    for (const Seat seat : order) {
        const Purse& purse = context.market.purses[seat];
        int shares = 0;
        for (int firm = 0; firm < context.rules.corporations; ++firm)
            shares += purse.shares[firm] * price_of(context.rules, context.market, firm);
        const Box row = cut_top(box, line);
        paint_totals(row, context.scene.names[seat],
                     {money(purse.cash), money(shares), money(worth[seat] - purse.cash - shares),
                      money(worth[seat])},
                     seat_colour(seat));
        tooltip(row,
                "The bonuses are for the two largest holders of each corporation at the end. "
                "Earlier ones are in the cash.");
    }
}

}  // namespace borough::ui::share_wars_board
