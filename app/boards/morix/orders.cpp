#include "app/boards/morix/orders.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "app/boards/morix/figures.h"
#include "app/boards/morix/structures.h"
#include "app/ui/panes.h"
#include "app/ui/widgets.h"

namespace borough::ui::morix_board {
namespace {

/// Right to left, as symbols with numbers. What the colony lacks is red.
void paint_cost(const Desk& desk, Box& row, const Cost& cost) {
    const float side = desk.size(14, 11);
    for (const Requirement& part : std::views::reverse(cost.held)) {
        paint_symbol(part.type, centred(cut_right(row, side + px(2)), {side, side}));
        const Colour ink = part.met_by(desk.colony.holdings) ? kText : kDanger;
        cut_right(row, px(4) + paint_text(row, std::to_string(part.magnitude),
                                          {ink, desk.font(Face::Bold, 14, 11), Align::Right}));
    }
}

void draw_plan(const Desk& desk, Box box, int number, int key) {
    const Building& building = desk.content.buildings[number];
    const Move move = make_move(Verb::Build, number);
    const std::string lacks = requirements_words(desk.game, building.requirements, &desk.colony);
    const std::string gives = effects_words(desk.content, building.effects);
    const IdScope scope(number);
    if (hot_spot(building.name, box) || (key < 9 && number_key(key, ImGuiMod_Shift)))
        desk.play(move);
    const bool live = desk.may(move);
    const bool hovered = ImGui::IsItemHovered();
    tooltip(fmt::format(
        "{}: {}. Costs {}, and scores {}.\n{}", building.name, gives.empty() ? "no effect" : gives,
        cost_words(desk.content, building.cost), building.score,
        live ? (key < 9 ? fmt::format("Click to build. Shift + {}.", key + 1) : "Click to build.")
             : desk.why_not(move)));
    fill(box, live && hovered ? kHovered : faded(kRaised, lacks.empty() ? 1 : 0.45F));
    if (live)
        outline(inset(box, 1, 1), desk.scene.hinted(move) ? kGood : faded(kGold, 0.6F),
                px(kRounding), px(desk.scene.hinted(move) ? 3 : 1));
    if (desk.scene.hinted(move) && !ImGui::IsItemVisible()) ImGui::SetScrollHereY();
    box = inset(box, desk.size(5, 3), desk.size(4, 1));
    paint_structure(cut_left(box, box.GetHeight() * 0.85F), building);
    cut_left(box, desk.size(6, 2));
    Box top = cut_top(box, desk.compact ? box.GetHeight() : px(18));
    paint_cost(desk, top, building.cost);
    paint_text(top, building.name, {live ? kText : kDim, desk.font(Face::Bold, 15, 12)});
    if (!desk.compact)
        paint_wrapped(box, lacks.empty() ? gives : "Needs " + lacks,
                      {lacks.empty() ? rgb(0xA9C7B4) : kDim, {Face::Regular, 12.5F}});
}

void draw_plans(const Desk& desk, const Box& box) {
    const std::vector<Building>& buildings = desk.content.buildings;
    std::vector<int> plans;
    for (int at = 0; at < std::ssize(buildings); ++at) {
        if (!buildings[at].offered && !desk.colony.has(buildings[at].flag)) plans.push_back(at);
    }
    std::ranges::stable_partition(
        plans, [&](int at) { return desk.colony.meets(buildings[at].requirements); });
    if (plans.empty()) paint_text(box, "Everything is built.", {kDim, kSmall, Align::Centre});
    const Scroller scroller("plans", box);
    Box list = free_space();
    list.Max.y = FLT_MAX;
    int key = 0;
    for (const int number : plans) {
        draw_plan(desk, cut_top(list, desk.size(60, 24)), number, key++);
        cut_top(list, desk.size(4, 2));
    }
}

std::string band_tip(const Desk& desk, int band) {
    int total = 0;
    int own = 0;
    for (int event = 0; event < std::ssize(desk.content.events); ++event) {
        const int weight = desk.game.event_weight(desk.view, event, band);
        total += weight;
        own += desk.content.events[event].band == band ? weight : 0;
    }
    const Band& about = desk.content.bands[band];
    return fmt::format(
        "Radio: {}. {}\nThe chance of an event would be {}%{}. Tuning takes an order. Key T.",
        about.name, desk.say(about.text), desk.game.event_chance(desk.view, band),
        own > 0 ? fmt::format(", and {}% of events would be from this band", own * 100 / total)
                : "");
}

void draw_radio(const Desk& desk, Box row) {
    const int bands = static_cast<int>(desk.content.bands.size());
    const float width = row.GetWidth() / static_cast<float>(bands);
    for (int band = 0; band < bands; ++band) {
        const Box box = inset(cut_left(row, width), px(1), 0);
        const Move move = make_move(Verb::Tune, band);
        const IdScope scope(band);
        if (hot_spot(desk.content.bands[band].name, box)) desk.play(move);
        tooltip(band_tip(desk, band));
        const bool tuned = band == desk.view.band;
        const Colour idle = ImGui::IsItemHovered() ? kHovered : kRaised;
        fill(box, tuned ? rgb(0x8A4558) : idle);
        if (desk.scene.hinted(move)) outline(box, kGood, px(kRounding), px(2.5F));
        paint_text(box, desk.content.bands[band].name,
                   {tuned || desk.may(move) ? kText : kDim, desk.font(Face::Regular, 13, 11),
                    Align::Centre});
    }
    if (!hotkey(ImGuiKey_T)) return;
    for (int step = 1; step < bands; ++step) {
        const Move move = make_move(Verb::Tune, (desk.view.band + step) % bands);
        if (!desk.may(move)) continue;
        desk.play(move);
        return;
    }
}

void draw_end_turn(const Desk& desk, const Box& box) {
    const Move move = make_move(Verb::End);
    if (hot_spot("End turn", box) || enter_key()) desk.play(move);
    const std::string warning = shortage_warning(desk.forecast);
    tooltip("The colony works and eats, and then an event may come. Jobs carry over. Key Enter.\n" +
            warning);
    Colour face = warning.empty() ? kGold : kDanger;
    if (ImGui::IsItemHovered()) face = blend(face, kText, 0.3F);
    fill(box, desk.may(move) ? face : kMuted);
    if (desk.scene.hinted(move)) outline(box, kGood, px(kRounding), px(4));
    paint_text(box, "End turn",
               {desk.may(move) ? kNight : kDim, desk.font(Face::Bold, 19, 14), Align::Centre});
}

}  // namespace

void draw_orders(const Desk& desk, Box column) {
    const float gap = desk.size(5, 2);
    draw_end_turn(desk, cut_bottom(column, desk.size(40, 22)));
    Box line = cut_bottom(column, desk.size(24, 16));
    const Font small = desk.font(Face::Regular, 13, 11);
    const Rules& rules = desk.game.rules();
    const Box left = cut_left(line, line.GetWidth() / 2);
    paint_text(left, counted(rules.orders - desk.view.orders_given, "order") + " left",
               {kDim, small});
    tooltip(left,
            "Moving a colonist or tuning the radio takes an order. They come back each turn.");
    paint_text(line, fmt::format("Event: {}%", desk.game.event_chance(desk.view, desk.view.band)),
               {kDim, small, Align::Right});
    tooltip(line,
            fmt::format("The chance of an event after this turn, if any is due. Each quiet turn "
                        "adds {}%. Visitors need a spaceport, and a radio shifts the odds.",
                        rules.event_rise));
    if (desk.colony.has(kOnAir) && !desk.content.bands.empty()) {
        draw_radio(desk, cut_bottom(column, desk.size(26, 17)));
        if (!desk.compact) paint_text(cut_bottom(column, px(22)), "RADIO", {kDim, kCaption});
    }
    cut_bottom(column, gap);
    if (!desk.compact) {
        const Box title = cut_top(column, px(20));
        paint_text(title, "BUILD", {kDim, kCaption});
        paint_text(title, desk.view.built == kNone ? "one a turn" : "done for this turn",
                   {kDim, small, Align::Right});
    }
    draw_plans(desk, column);
}

}  // namespace borough::ui::morix_board
