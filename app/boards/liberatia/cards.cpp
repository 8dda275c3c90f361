#include "app/boards/liberatia/parts.h"

#include <fmt/format.h>

#include "app/ui/art.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"
#include "engine/games/liberatia/words.h"

namespace borough::ui::liberatia_board {
namespace {

/// What one card says.
struct Card {
    const Action& action;
    Chance chance;
    std::string promise;
    std::string price;
    /// Empty if the action is open.
    std::string obstacle;
    std::string key;
    bool bonus = false;

    Colour text() const { return obstacle.empty() ? kText : kDim; }
    Colour tint() const { return obstacle.empty() ? colour_of(action.kind) : kDim; }
    std::string percent() const { return fmt::format("{}%", chance.total()); }
};

std::string kind_help(const Action& action) {
    const Names helps{"Recruit: the undecided become your followers.",
                      "Divide: loyalists become undecided, and either side can then win them.",
                      "Remove: loyalists leave the game for good.",
                      "Investigate: each clue is a lasting bonus for deposing that overlord.",
                      "Depose: he falls, and his own answers end with him."};
    std::string help = helps[static_cast<int>(action.kind)];
    if (action.kind == Kind::Depose && action.magnitude > 0)
        help += fmt::format(" Up to {} become undecided.", counted(action.magnitude, "loyalist"));
    return help;
}

std::string card_help(const Card& card) {
    std::string help =
        fmt::format("{}\n{}\n\n{}.", card.action.name, kind_help(card.action), card.promise);
    if (!card.price.empty())
        help += " " + card.price + (card.action.risk > 0 ? " if it fails." : ".");
    if (!card.obstacle.empty()) help += " " + card.obstacle + ".";
    help += "\n\n" + explain_chance(card.chance, Side::Rebels);
    return card.key.empty() ? help : help + "\nKey " + card.key + ".";
}

void paint_small_card(const Card& card, Box box) {
    box = inset(box, px(4), px(1));
    const bool roomy = box.GetHeight() >= px(50);
    const float line = box.GetHeight() / (roomy ? 3 : 2);
    paint_text(cut_top(box, line), card.action.name, {card.tint(), {Face::Bold, 13}});
    Box row = cut_top(box, line);
    paint_text(cut_left(row, px(30)), card.percent(), {card.text(), {Face::Bold, 13}});
    const Ink ink{kDim, {Face::Regular, 12}};
    if (roomy) {
        paint_chance_bar(centred(row, {row.GetWidth(), px(4)}), card.chance, Side::Rebels);
        paint_text(box, card.obstacle.empty() ? card.promise : card.obstacle, ink);
    } else {
        paint_text(row, name_of(card.action.kind), ink);
    }
}

void paint_large_card(const Card& card, Box box) {
    const bool grand = box.GetHeight() >= px(104);
    box = inset(box, px(grand ? 9 : 6), px(grand ? 5 : 2));
    const float small = grand ? 14 : 12;
    Box head = cut_top(box, px(grand ? 24 : 19));
    paint_emblem(card.action.emblem,
                 cut_left(head, head.GetHeight() - px(4), px(grand ? 7 : 4)).GetCenter(),
                 head.GetHeight() - px(5), card.tint());
    paint_key(cut_right(head, px(box.GetWidth() >= px(200) ? 36 : 16), px(2)), card.key);
    paint_text(head, card.action.name, {card.tint(), {Face::Bold, small + 1}});

    const bool open = card.obstacle.empty();
    paint_text(cut_bottom(box, px(small + 3)), open ? card.price : card.obstacle,
               {open ? rgb(0xE8B583) : kDanger, {Face::Regular, small - 1}});
    paint_chance_bar(cut_bottom(box, px(grand ? 5 : 3), px(2)), card.chance, Side::Rebels);
    cut_top(box, px(grand ? 6 : 2));
    const Font figure{Face::Bold, grand ? 30.0F : 20.0F};
    paint_text(cut_left(box, measure(card.percent(), figure).x + px(2), px(6)), card.percent(),
               {card.bonus && open ? kBonusColour : card.text(), figure});
    const Font font{Face::Regular, small + 1};
    const float height =
        std::min(box.GetHeight(), wrapped_height(card.promise, box.GetWidth(), font));
    paint_wrapped(centred(box, {box.GetWidth(), height}), card.promise, {card.text(), font});
}

void draw_card(const Context& context, int index, const Box& box) {
    const Action& action = context.content().actions[index];
    const int target = context.target_for(index);
    const Card card{action,
                    context.game.chance(context.country, action, target),
                    promise_words(context.game, context.country, action, target),
                    price_words(context.game, action),
                    obstacle_words(context.game, context.country, index, target),
                    number_key_name(index),
                    context.has_bonus(action.kind)};
    const IdScope scope(index);
    if (hot_spot(action.name, box)) context.play_if_allowed(context.move_for(index));
    const bool lit = ImGui::IsItemHovered() && card.obstacle.empty() && context.can_move();
    tooltip(card_help(card));

    const Colour face = card.obstacle.empty() ? blend(lit ? kHovered : kRaised, card.tint(), 0.07F)
                                              : blend(kPanel, kRaised, 0.4F);
    fill(box, face);
    if (card.bonus)
        outline(inset(box, 1, 1), faded(kBonusColour, card.obstacle.empty() ? 0.9F : 0.3F));
    if (context.country.action == index) outline(inset(box, 1, 1), kText, px(kRounding), px(2));
    if (context.scene.hinted(context.move_for(index)))
        outline(inset(box, 1, 1), kGood, px(kRounding), px(3.5F));
    if (box.GetHeight() >= px(80) && box.GetWidth() >= px(140)) {
        paint_large_card(card, box);
    } else {
        paint_small_card(card, box);
    }
}

}  // namespace

int card_rows(const Content& content) {
    return (content.action_ids.size() + 5) / 6;
}

void draw_cards(const Context& context, const Box& box) {
    const int count = context.content().action_ids.size();
    const int rows = card_rows(context.content());
    const float gap = px(box.GetHeight() >= px(160) ? 6 : 3);
    for (int index = 0; index < count; ++index) {
        draw_card(context, index, grid_cell(box, index, count, rows, {gap, gap}));
        if (number_key(index)) context.play_if_allowed(context.move_for(index));
    }
}

}  // namespace borough::ui::liberatia_board
