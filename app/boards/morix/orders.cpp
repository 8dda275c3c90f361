#include "app/boards/morix/parts.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "app/boards/morix/figures.h"
#include "app/ui/panes.h"
#include "app/ui/widgets.h"

namespace borough::ui::morix_board {
namespace {

/// Right to left, as symbols with numbers. What the colony lacks is red.
void paint_cost(const Context& context, Box& row, const Cost& cost) {
    const float side = context.size(14, 11);
    for (const Requirement& part : std::views::reverse(cost.held)) {
        paint_symbol(part.type, centred(cut_right(row, side + px(2)), {side, side}));
        const Colour ink = part.met_by(context.colony.holdings) ? kText : kDanger;
        cut_right(row, px(4) + paint_text(row, std::to_string(part.magnitude),
                                          {ink, context.font(Face::Bold, 14, 11), Align::Right}));
    }
}

void draw_plan(const Context& context, Box box, int number, int key) {
    const Building& building = context.content.buildings[number];
    const Move move = make_move(Verb::Build, number);
    const std::string lacks =
        requirements_words(context.game, building.requirements, &context.colony);
    const std::string gives = effects_words(context.content, building.effects);
    const IdScope scope(number);
    if (hot_spot(building.name, box) || (key < 9 && number_key(key, ImGuiMod_Shift)))
        context.play_if_allowed(move);
    const bool live = context.may(move);
    const bool hovered = ImGui::IsItemHovered();
    tooltip(fmt::format(
        "{}: {}. Costs {}, and scores {}.\n{}", building.name, gives.empty() ? "no effect" : gives,
        cost_words(context.content, building.cost), building.score,
        live ? (key < 9 ? fmt::format("Click to build. Shift + {}.", key + 1) : "Click to build.")
             : context.why_not(move)));
    fill(box, live && hovered ? kHovered : faded(kRaised, lacks.empty() ? 1 : 0.45F));
    if (live)
        outline(inset(box, 1, 1), context.scene.hinted(move) ? kGood : faded(kGold, 0.6F),
                px(kRounding), px(context.scene.hinted(move) ? 3 : 1));
    if (context.scene.hinted(move) && !ImGui::IsItemVisible()) ImGui::SetScrollHereY();
    box = inset(box, context.size(5, 3), context.size(4, 1));
    paint_structure(cut_left(box, box.GetHeight() * 0.85F, context.size(6, 2)), building);
    Box top = cut_top(box, context.compact ? box.GetHeight() : px(18));
    paint_cost(context, top, building.cost);
    paint_text(top, building.name, {live ? kText : kDim, context.font(Face::Bold, 15, 12)});
    if (!context.compact)
        paint_wrapped(box, lacks.empty() ? gives : "Needs " + lacks,
                      {lacks.empty() ? rgb(0xA9C7B4) : kDim, {Face::Regular, 12.5F}});
}

void draw_plans(const Context& context, const Box& box) {
    const std::vector<Building>& buildings = context.content.buildings;
    std::vector<int> plans;
    for (int at = 0; at < std::ssize(buildings); ++at) {
        if (!buildings[at].offered && !context.colony.has(buildings[at].flag)) plans.push_back(at);
    }
    std::ranges::stable_partition(
        plans, [&](int at) { return context.colony.meets(buildings[at].requirements); });
    if (plans.empty()) paint_text(box, "Everything is built.", {kDim, kSmall, Align::Centre});
    const Scroller scroller("plans", box);
    Box list = free_space();
    list.Max.y = FLT_MAX;
    int key = 0;
    for (const int number : plans) {
        draw_plan(context, cut_top(list, context.size(60, 24), context.size(4, 2)), number, key++);
    }
}

std::string band_tip(const Context& context, int band) {
    int total = 0;
    int own = 0;
    for (int event = 0; event < std::ssize(context.content.events); ++event) {
        const int weight = context.game.event_weight(context.view, event, band);
        total += weight;
        own += context.content.events[event].band == band ? weight : 0;
    }
    const Band& about = context.content.bands[band];
    return fmt::format(
        "Radio: {}. {}\nThe chance of an event would be {}%{}. Tuning takes an order. Key T.",
        about.name, context.say(about.text), context.game.event_chance(context.view, band),
        own > 0 ? fmt::format(", and {}% of events would be from this band", own * 100 / total)
                : "");
}

void draw_radio(const Context& context, Box row) {
    const int bands = static_cast<int>(context.content.bands.size());
    const float width = row.GetWidth() / static_cast<float>(bands);
    for (int band = 0; band < bands; ++band) {
        const Box box = inset(cut_left(row, width), px(1), 0);
        const Move move = make_move(Verb::Tune, band);
        const IdScope scope(band);
        if (hot_spot(context.content.bands[band].name, box)) context.play_if_allowed(move);
        tooltip(band_tip(context, band));
        const bool tuned = band == context.view.band;
        const Colour idle = ImGui::IsItemHovered() ? kHovered : kRaised;
        fill(box, tuned ? rgb(0x8A4558) : idle);
        if (context.scene.hinted(move)) outline(box, kGood, px(kRounding), px(2.5F));
        paint_text(box, context.content.bands[band].name,
                   {tuned || context.may(move) ? kText : kDim, context.font(Face::Regular, 13, 11),
                    Align::Centre});
    }
    if (!hotkey(ImGuiKey_T)) return;
    for (int step = 1; step < bands; ++step) {
        const Move move = make_move(Verb::Tune, (context.view.band + step) % bands);
        if (!context.may(move)) continue;
        context.play_if_allowed(move);
        return;
    }
}

void draw_end_turn(const Context& context, const Box& box) {
    const Move move = make_move(Verb::End);
    if (hot_spot("End turn", box) || enter_key()) context.play_if_allowed(move);
    const std::string warning = shortage_warning(context.forecast);
    tooltip("The colony works and eats, and then an event may come. Jobs carry over. Key Enter.\n" +
            warning);
    Colour face = warning.empty() ? kGold : kDanger;
    if (ImGui::IsItemHovered()) face = blend(face, kText, 0.3F);
    fill(box, context.may(move) ? face : kMuted);
    if (context.scene.hinted(move)) outline(box, kGood, px(kRounding), px(4));
    paint_text(
        box, "End turn",
        {context.may(move) ? kNight : kDim, context.font(Face::Bold, 19, 14), Align::Centre});
}

}  // namespace

void draw_orders(const Context& context, Box column) {
    const float gap = context.size(5, 2);
    draw_end_turn(context, cut_bottom(column, context.size(40, 22)));
    Box line = cut_bottom(column, context.size(24, 16));
    const Font small = context.font(Face::Regular, 13, 11);
    const Rules& rules = context.game.rules();
    const Box left = cut_left(line, line.GetWidth() / 2);
    paint_text(left, counted(rules.orders - context.view.orders_given, "order") + " left",
               {kDim, small});
    tooltip(left,
            "Moving a colonist or tuning the radio takes an order. They come back each turn.");
    paint_text(
        line, fmt::format("Event: {}%", context.game.event_chance(context.view, context.view.band)),
        {kDim, small, Align::Right});
    tooltip(line,
            fmt::format("The chance of an event after this turn, if any is due. Each quiet turn "
                        "adds {}%. Visitors need a spaceport, and a radio shifts the odds.",
                        rules.event_rise));
    if (context.colony.has(kOnAir) && !context.content.bands.empty()) {
        draw_radio(context, cut_bottom(column, context.size(26, 17)));
        if (!context.compact) paint_text(cut_bottom(column, px(22)), "RADIO", {kDim, kCaption});
    }
    cut_bottom(column, gap);
    if (!context.compact) {
        const Box title = cut_top(column, px(20));
        paint_text(title, "BUILD", {kDim, kCaption});
        paint_text(title, context.view.built == kNone ? "one a turn" : "done for this turn",
                   {kDim, small, Align::Right});
    }
    draw_plans(context, column);
}

}  // namespace borough::ui::morix_board
