#include "app/boards/morix/parts.h"

#include <fmt/format.h>

#include "app/boards/morix/figures.h"
#include "app/ui/widgets.h"

namespace borough::ui::morix_board {
namespace {

/// Returns the inside of the card.
Box paint_card(const Context& context, const Box& area, ImVec2 size, Colour edge) {
    const float shown = ease_out(context.motion.card);
    fill(area, faded(kNight, 0.55F * shown));
    Box card = centred(area, ImMin(size, area.GetSize() - ImVec2{1, 1} * context.size(16, 0)));
    card.TranslateY(px(14) * (1 - shown));
    fill(card, kPanel, px(10));
    outline(card, edge, px(10), px(2));
    return inset(card, context.size(18, 7), context.size(16, 6));
}

std::string chance_tip(const Context& context, const Choice& choice) {
    const Colony chosen = context.game.after_choosing(context.colony, choice);
    std::string tip =
        fmt::format("The chance starts at {}%", choice.chance + context.game.rules().luck);
    for (const Effect help : choice.helped_by) {
        tip += fmt::format(", {:+} for each of your {} {}", help.magnitude, chosen[help.type],
                           context.content.ledger[help.type].name);
    }
    return tip + ", and stays between 5% and 95%. ";
}

void draw_choice(const Context& context, Box box, int number) {
    const Choice& choice = context.content.events[context.view.event].choices[number];
    const Move move = make_move(Verb::Choose, context.view.event, number);
    const IdScope scope(number);
    if (hot_spot(choice.name, box) || number_key(number)) context.play_if_allowed(move);
    std::string lacks = requirements_words(context.game, choice.requirements, &context.colony);
    if (lacks.empty()) lacks = requirements_words(context.game, choice.cost.held, &context.colony);
    const bool taken = context.view.choice == number;
    const bool open = taken || lacks.empty();
    const std::string result = capitalised(choice_words(context.game, context.colony, choice));
    const bool hovered = ImGui::IsItemHovered();
    tooltip(fmt::format(
        "{}.\n{}{}", result, choice.chance > 0 ? chance_tip(context, choice) : "",
        context.may(move) ? fmt::format("Key {}.", number + 1) : context.why_not(move)));
    fill(box, open && hovered ? kHovered : faded(kRaised, open ? 1 : 0.4F));
    if (open)
        outline(box, context.scene.hinted(move) || taken ? kGood : faded(kGold, 0.5F),
                px(kRounding), px(context.scene.hinted(move) ? 3 : 1));
    box = inset(box, context.size(10, 5), context.size(6, 1));
    Box top = cut_top(box, context.size(22, 15));
    paint_key(cut_left(top, px(15), context.size(6, 3)), std::to_string(number + 1));
    if (choice.chance > 0 && open) {
        const int chance = context.game.success_chance(
            taken ? context.colony : context.game.after_choosing(context.colony, choice), choice);
        paint_text(
            cut_right(top, px(44)), fmt::format("{}%", chance),
            {chance >= 60 ? kGood : kDanger, context.font(Face::Bold, 17, 13), Align::Right});
    }
    paint_text(top, choice.name, {open ? kText : kDim, context.font(Face::Bold, 17, 13)});
    cut_left(box, context.size(21, 0));
    paint_wrapped(box, open ? result : "Needs " + lacks,
                  {open ? rgb(0xD8C99A) : kDim, context.font(Face::Regular, 14, 11)});
}

std::string next_step_words(const Context& context, const Ending& ending) {
    if (ending.win) return "Try for the other way to win, or harsher rules.";
    if (ending.when != Ending::When::Time)
        return "Next time heed the adviser, and any number at the top that turns red.";
    return context.colony.has(kPortOpen)
               ? "Next time open the port sooner, and send every spare colonist to the caves."
               : "Next time build your way to a port first: it turns crystal into credits.";
}

void paint_upgrades(const Context& context, Box row) {
    std::vector<const Building*> built;
    for (const Building& building : context.content.buildings) {
        if (context.colony.has(building.flag)) built.push_back(&building);
    }
    const float side =
        std::min(row.GetHeight(), row.GetWidth() / static_cast<float>(built.size() + 1));
    for (const Building* building : built) {
        const Box box = centred(cut_left(row, side), {side, side});
        paint_structure(box, *building);
        tooltip(box, fmt::format("{}: {} points", building->name, building->score));
    }
}

}  // namespace

void draw_event(const Context& context, const Box& area) {
    const Event& event = context.content.events[context.view.event];
    Box card = paint_card(context, area,
                          {px(860), context.size(event.choices.size() > 3 ? 370 : 310, 220)},
                          rgb(event.colour));
    Box answers = cut_right(card, card.GetWidth() * 0.52F, context.size(18, 8));
    Box head =
        cut_top(card, card.GetHeight() * (context.compact ? 0.36F : 0.48F), context.size(12, 4));
    paint_visitor(event.look, rgb(event.colour), cut_left(head, head.GetHeight()));
    cut_left(head, context.size(14, 6));
    cut_top(head, head.GetHeight() * 0.12F);
    cut_top(head, paint_wrapped({head.Min, {head.Max.x, head.Max.y - px(18)}}, event.name,
                                {kText, context.font(Face::Bold, 23, 15)}));
    paint_wrapped(head, event.speaker,
                  {blend(rgb(event.colour), kText, 0.5F), context.font(Face::Regular, 15, 12)});
    paint_wrapped(card, "“" + context.say(event.text) + "”",
                  {kText, context.font(Face::Regular, 17, 13)});

    const auto count = static_cast<float>(event.choices.size());
    const float gap = context.size(8, 3);
    const float height = std::min(px(84), (answers.GetHeight() + gap) / count - gap);
    answers = centred(answers, {answers.GetWidth(), count * (height + gap) - gap});
    for (int number = 0; number < std::ssize(event.choices); ++number) {
        draw_choice(context, cut_top(answers, height, gap), number);
    }
}

void draw_ending(const Context& context, const Box& area) {
    const Ending& ending = context.content.endings[context.view.ending];
    const Colour colour = ending.win ? kGold : kDanger;
    Box card = paint_card(context, area, {px(760), context.size(310, 200)}, colour);
    paint_upgrades(context, cut_bottom(card, context.size(52, 26)));
    Box sum = cut_right(card, card.GetWidth() * 0.27F, context.size(24, 10));
    paint_text(cut_top(card, context.size(20, 14)),
               fmt::format("{} after {}", ending.win ? "Victory" : "Defeat",
                           counted(context.view.turn(), "turn")),
               {kDim, context.font(Face::Bold, 14, 11)});
    paint_text(cut_top(card, context.size(44, 24)), ending.name,
               {colour, context.font(Face::Bold, 32, 19)});
    if (!ending.win) {
        const Ending* const goal = nearest_win(context);
        const std::string lacking =
            goal == nullptr ? ""
                            : requirements_words(context.game, goal->requirements, &context.colony);
        const std::string cause =
            ending.when == Ending::When::Time
                ? "The turns ran out" + (lacking.empty() ? "" : ". Not met: " + lacking)
                : "It comes with " + requirements_words(context.game, ending.requirements);
        paint_wrapped(cut_bottom(card, context.size(40, 28)), cause + ".",
                      {kDanger, context.font(Face::Bold, 15, 12)});
    }
    context.scene.next_step = next_step_words(context, ending);
    paint_wrapped(card, context.say(ending.text), {kText, context.font(Face::Regular, 17, 13)});

    const float line = std::min(px(28), sum.GetHeight() / 7);
    for (const auto& [name, points] : score_parts(context)) {
        const Box row = cut_top(sum, line);
        paint_text(row, name, {kDim, context.font(Face::Regular, 16, 12)});
        paint_text(row, std::to_string(points),
                   {kText, context.font(Face::Bold, 16, 12), Align::Right});
    }
    fill(cut_top(sum, px(1)), kMuted, 0);
    const Box total = cut_top(sum, line * 1.6F);
    paint_text(total, "Final score", {kText, context.font(Face::Bold, 16, 12)});
    paint_text(total, std::to_string(context.game.score(context.view).total()),
               {colour, context.font(Face::Bold, 26, 16), Align::Right});
}

}  // namespace borough::ui::morix_board
