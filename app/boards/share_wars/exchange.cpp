#include "app/boards/share_wars/parts.h"

#include <fmt/format.h>

#include "app/ui/plots.h"
#include "app/ui/widgets.h"

namespace borough::ui::share_wars_board {
namespace {

using namespace shares;

/// The columns of a row. Where it is narrow, the name gives way.
struct Columns {
    Columns(Box row, int seats) {
        const bool roomy = row.GetWidth() >= px(350 + 26 * static_cast<float>(seats));
        buttons = cut_right(row, px(roomy ? 116 : 48));
        const float side = row.GetHeight();
        logo = inset(cut_left(row, side), px(2), px(2));
        name =
            cut_left(row, row.GetWidth() >= px(176 + 20 * static_cast<float>(seats)) ? px(62) : 0);
        const float unit = row.GetWidth() / (4.6F + static_cast<float>(seats));
        size = cut_left(row, unit * 1.3F);
        price = cut_left(row, unit * 2.1F);
        left = cut_left(row, unit * 1.2F);
        for (Seat seat = 0; seat < seats; ++seat) held[seat] = cut_left(row, unit);
    }

    Box logo, name, size, price, left, buttons;
    std::array<Box, kMaxSeats> held;
};

void draw_deal(const Context& context, Move move, const char* label, Icon icon, const Box& box,
               const std::string& help) {
    const std::string why_not = context.why_not(move);
    const Disabled disabled(!why_not.empty());
    if (hot_spot(context.game.words(move).brief, box)) context.play({move});
    tooltip(why_not.empty() ? help : why_not);
    const bool lit = context.scene.hinted(move);
    fill(box, lit ? kGood : ImGui::IsItemHovered() ? kMuted : kHovered, px(4));
    if (box.GetWidth() >= px(36)) {
        paint_text(box, label, {lit ? kBackdrop : kText, kSmall, Align::Centre});
    } else {
        paint_icon(icon, box.GetCenter(), lit ? kBackdrop : kText, px(9));
    }
}

void draw_buttons(const Context& context, int firm, Box box) {
    box = inset(box, px(2), std::max(px(1), (box.GetHeight() - px(26)) / 2));
    const bool active = context.market.firms[firm].size > 0;
    if (!context.can_move()) return;
    if (context.market.phase == Phase::Founding && !active) {
        draw_deal(
            context, make_move(Verb::Found, firm), "Found", Icon::Plus, box,
            fmt::format("Found {}, and get one share free. Key {}.", kFirmNames[firm], firm + 1));
    }
    if (context.market.phase != Phase::Trading || !active) return;
    const std::string price = money(price_of(context.rules, context.market, firm));
    const Box buy = cut_left(box, box.GetWidth() / 2 - px(1), px(2));
    draw_deal(context, make_move(Verb::Buy, firm), "Buy", Icon::Plus, buy,
              fmt::format("Buy one share for {}. Key {}.", price, firm + 1));
    draw_deal(context, make_move(Verb::Sell, firm), "Sell", Icon::Minus, box,
              fmt::format("Sell one share for {}. Shift+{}.", price, firm + 1));
}

void paint_holders(const Context& context, int firm, const Columns& columns, Font font) {
    const auto bonuses = bonuses_of(context.rules, context.market, firm);
    for (Seat seat = 0; seat < context.rules.players; ++seat) {
        const int held = context.market.purses[seat].shares[firm];
        const Box box = columns.held[seat];
        if (held == 0) continue;
        const bool leads = bonuses[seat] > 0 && bonuses[seat] == std::ranges::max(bonuses);
        if (bonuses[seat] > 0) {
            fill(centred(box, ImMin(box.GetSize() - ImVec2{px(2), px(3)}, {px(30), px(24)})),
                 faded(seat_colour(seat), leads ? 1 : 0.22F), px(5));
        }
        paint_text(box, std::to_string(held),
                   {leads ? kBackdrop : seat_colour(seat), {Face::Bold, font.size}, Align::Centre});
        tooltip(box,
                fmt::format(
                    "{} holds {}, worth {}.{}", kSeatNames[seat], held,
                    money(held * price_of(context.rules, context.market, firm)),
                    bonuses[seat] > 0 ? " Its bonus would be " + money(bonuses[seat]) + "." : ""));
    }
}

void draw_firm(const Context& context, int firm, const Box& row) {
    const Columns columns(row, context.rules.players);
    const int size = context.market.firms[firm].size;
    const Font font{Face::Regular, row.GetHeight() >= px(26) ? 16.0F : 13.0F};
    if (size > 0) fill(inset(row, 0, 1), faded(firm_colour(firm), 0.09F), px(5));
    if (const Move found = make_move(Verb::Found, firm); context.may(found)) {
        const Box name{row.Min, {columns.buttons.Min.x, row.Max.y}};
        if (hot_spot(kFirmNames[firm], name)) context.play({found});
        if (ImGui::IsItemHovered()) fill(name, kHovered, px(5));
    }
    paint_firm_tile(firm, columns.logo, size > 0 ? 1 : 0.35F);
    paint_text(inset(columns.name, px(4), 0), kFirmNames[firm], {size > 0 ? kText : kDim, font});
    tooltip({row.Min, columns.name.Max},
            kFirmNames[firm] + (size > 0 ? "" : " is not on the board."));
    paint_text(columns.price, money(context.rules.price(firm, std::max(size, 2))),
               {size > 0 ? kText : kMuted, font, Align::Centre});
    tooltip(columns.price, fmt::format("A share's price. With one more tile it would be {}.",
                                       money(context.rules.price(firm, std::max(size + 1, 2)))));
    if (size > 0) {
        const bool safe = size >= context.rules.safe_size;
        paint_text(columns.size, std::to_string(size), {safe ? kGood : kText, font, Align::Centre});
        tooltip(columns.size,
                fmt::format("{} tiles. From {} it is safe, and from {} the end may be declared.",
                            size, context.rules.safe_size, context.rules.end_size));
        paint_text(columns.left, std::to_string(shares_left(context.rules, context.market, firm)),
                   {kDim, font, Align::Centre});
        tooltip(columns.left, "Shares that nobody holds.");
        paint_holders(context, firm, columns, font);
    }
    draw_buttons(context, firm, columns.buttons);
}

}  // namespace

void paint_players(const Context& context, Box row) {
    const auto worth = worths(context.rules, context.market);
    const float width = (row.GetWidth() + px(6)) / static_cast<float>(context.rules.players);
    for (Seat seat = 0; seat < context.rules.players; ++seat) {
        Box card = cut_left(row, width - px(6), px(6));
        const Colour colour = seat_colour(seat);
        const bool moves = seat == context.market.mover && context.market.phase != Phase::Over;
        const int cash = context.market.purses[seat].cash;
        fill(card, blend(kRaised, colour, moves ? 0.2F : 0));
        if (moves) outline(inset(card, 1, 1), colour);
        tooltip(card, fmt::format("{} is worth {}: {} in cash, and {} in shares and bonuses.",
                                  kSeatNames[seat], money(worth[seat]), money(cash),
                                  money(worth[seat] - cash)));
        card = inset(card, px(7), px(3));
        const bool roomy = card.GetWidth() >= px(150);
        const float size = card.GetHeight() >= px(40) && roomy ? 18 : 13;
        Box top = cut_top(card, card.GetHeight() * 0.54F);
        paint_seat_mark(seat, cut_left(top, px(12), px(4)).GetCenter(), px(11), colour);
        cut_right(
            top,
            paint_text(top, money(worth[seat]), {kText, {Face::Bold, size}, Align::Right}) + px(3));
        if (top.GetWidth() >= px(36))
            paint_text(top, context.scene.names[seat], {colour, {Face::Bold, size}});
        paint_text(card, money(cash) + (roomy ? " of it in cash" : " cash"),
                   {kDim, {Face::Regular, std::max(12.0F, size - 4)}, Align::Right});
    }
}

void draw_exchange(const Context& context, Box box) {
    const Box titles = cut_top(box, px(17));
    const float height =
        std::floor(box.GetHeight() / static_cast<float>(context.rules.corporations));
    const Columns columns({box.Min, {box.Max.x, box.Min.y + height}}, context.rules.players);
    const auto above = [&](const Box& column) {
        return Box{{column.Min.x - px(4), titles.Min.y}, {column.Max.x + px(4), titles.Max.y}};
    };
    const Ink ink{kDim, {Face::Regular, 12}, Align::Centre};
    paint_text(above(columns.size), "Tiles", ink);
    paint_text(above(columns.price), "Price", ink);
    paint_text(above(columns.left), "Left", ink);
    for (Seat seat = 0; seat < context.rules.players; ++seat)
        paint_seat_mark(seat, above(columns.held[seat]).GetCenter(), px(10), seat_colour(seat));
    for (int firm = 0; firm < context.rules.corporations; ++firm)
        draw_firm(context, firm, cut_top(box, height));
}

void draw_worth_graph(const Context& context, Box box) {
    std::vector<std::array<int, kMaxSeats>> history;
    for (int step = 0; step <= context.steps(); ++step) {
        const Market market = context.view_after(context.game, step).market;
        const auto turn = static_cast<std::size_t>(market.turns) + (market.declared ? 1 : 0);
        if (turn >= history.size()) history.resize(turn + 1, worths(context.rules, market));
    }
    int highest = context.rules.cash + 1000;
    for (const auto& worth : history) highest = std::max(highest, std::ranges::max(worth));
    paint_text(cut_top(box, px(18)), "WORTH, BY ROUND", {kDim, kCaption});
    const double per_turn = 1.0 / context.rules.players;
    const double rounds = std::max(8.0, per_turn * static_cast<double>(history.size()));
    ImGui::SetCursorScreenPos(box.Min);
    const Plot plot(box.GetSize(), {0, rounds * 1.03, true}, {0, highest * 1.08, true});
    for (Seat seat = 0; seat < context.rules.players; ++seat) {
        std::vector<ImVec2> points;
        for (const auto& worth : history)
            points.push_back(plot.at(per_turn * static_cast<double>(points.size()), worth[seat]));
        Sketch({}, 1).line(points, seat_colour(seat), px(2));
        paint_seat_mark(seat, points.back(), px(8), seat_colour(seat));
    }
}

}  // namespace borough::ui::share_wars_board
