#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "app/boards/built_in.h"
#include "app/boards/celebration.h"
#include "app/boards/kings_flight/art.h"
#include "app/boards/kings_flight/landscape.h"
#include "app/boards/kings_flight/orders.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"
#include "engine/games/kings_flight/game.h"

namespace borough::ui::kings_flight_board {
namespace {

using namespace flight;

/// The last move lands before the result is told.
constexpr double kEndingSeconds = 1.2;
constexpr float kCardColumn = 130;

float cards_height(const Scene& scene) {
    return px(scene.playing ? 44 : 28);
}

float words_height(const Scene& scene) {
    return px(scene.playing ? 48 : 28);
}

void paint_kings_purse(const Rules& rules, const State& state, const std::string& name, Box box) {
    paint_king(square_in(inset(cut_left(box, box.GetHeight(), px(4)), px(3), px(3))));
    if (box.GetHeight() >= px(40))
        paint_text(cut_top(box, px(22)), name, {seat_colour(kKing), kTitle});
    // Many hearts are counted, not lined up.
    const int hearts = std::max(rules.hearts, state.hearts);
    const bool lined_up = hearts <= 4;
    Box row = cut_left(box, px(lined_up ? 18 * static_cast<float>(hearts) : 32), px(8));
    tooltip(row, counted(state.hearts, "heart") + " left. Fire and wolves each take one.");
    for (int heart = 0; heart < (lined_up ? hearts : 1); ++heart)
        paint_life(square_in(cut_left(row, px(18))), heart < state.hearts ? kHeart : kMuted);
    if (!lined_up) paint_text(row, std::to_string(state.hearts), {kText, kStrong, Align::Centre});
    tooltip(box,
            fmt::format("{} gold for units. The king gains {} a turn.", state.gold, rules.income));
    paint_coin(square_in(cut_left(box, px(17), px(3))));
    paint_text(box, std::to_string(state.gold), {kGold, kStrong});
}

void paint_monsters_purse(const Rules& rules, const View& view, const std::string& name, Box box) {
    paint_monster(square_in(inset(cut_right(box, box.GetHeight(), px(6)), px(1), px(1))));
    if (box.GetHeight() >= px(40))
        paint_text(cut_top(box, px(22)), name, {seat_colour(kMonster), kTitle, Align::Right});
    tooltip(box, fmt::format("Power for disasters, which the king cannot see. The monster gains {} "
                             "a turn, and can hold {}.",
                             rules.power_income, rules.most_power));
    const std::string power =
        view.fogged ? "?" : fmt::format("{} of {}", view.known.power, rules.most_power);
    cut_right(box, paint_text(box, power, {kMagic, kStrong, Align::Right}) + px(2));
    paint_spark(square_in(cut_right(box, px(16))));
}

void paint_daylight(const Rules& rules, const State& state, Box box) {
    const int left = rules.nightfall - state.turn;
    const int steps = steps_between(state.king, rules.haven());
    tooltip(box,
            fmt::format("Night falls after turn {}. The haven is {} away, which takes at least {}.",
                        rules.nightfall, counted(steps, "step"),
                        counted((steps + rules.pace - 1) / rules.pace, "turn")));
    box = centred(box, {std::min(box.GetWidth(), px(400)), std::min(box.GetHeight(), px(36))});
    const bool tall = box.GetHeight() >= px(34);
    const Box bar = cut_bottom(box, px(tall ? 10 : 6));
    const int turn = state.phase == Phase::Over ? state.turn : state.turn + 1;
    cut_left(box, paint_text(box, fmt::format("Turn {}", turn), {kText, tall ? kTitle : kStrong}) +
                      px(6));
    paint_text(box, left > 0 ? counted(left, "turn") + " of daylight" : "Night",
               {left <= 3 ? kDanger : kDim, kSmall, Align::Right});
    fill(bar, kRaised, bar.GetHeight() / 2);
    const float spent = static_cast<float>(state.turn) / static_cast<float>(rules.nightfall);
    Box light = bar;
    cut_left(light, spent * bar.GetWidth());
    fill(light, blend(kGold, rgb(0xE0604A), spent), bar.GetHeight() / 2);
}

std::string guidance(const State& state, Seat seat) {
    if (seat == kMonster) {
        return state.turn % 2 == 0 ? "Hold the king up until night falls. Pick a disaster, then "
                                     "click a violet tile."
                                   : "The king cannot see the dim tiles. Strike where the way is "
                                     "narrow, or save your power.";
    }
    if (state.phase == Phase::March)
        return "The unit has cleared its tile. Now click a lit tile to march.";
    if (state.turn < 2)
        return "Reach the shining haven before night falls. Click a lit tile to march.";
    return "Click an obstacle with a price to pay that much gold and clear it. A red tile costs a "
           "heart.";
}

/// The other seat's moves since this one's last, as far as the viewer was told them.
std::string news(const BoardHost& host) {
    const Seat mover = host.steps() > 0 ? host.step(host.steps()).actor : kNobody;
    if (mover < 0) return "";
    Names deeds;
    for (int step = host.steps(); step > 0 && host.step(step).actor == mover; --step)
        deeds.insert(deeds.begin(), host.step(step).words.deed);
    return fmt::format("The {} {}.", lower_case(KingsFlight::seat_name(mover)),
                       join(deeds, " and "));
}

/// What took a heart in the king's last march or rest. Empty if nothing did.
std::string wound_words(const BoardContext<KingsFlight>& context) {
    int step = context.steps();
    while (step > 0 && context.step(step).actor != kKing) --step;
    if (step == 0) return "";
    const State before = context.view_after(context.game, step - 1).known;
    const int lost = before.hearts - context.view_after(context.game, step).known.hearts;
    if (lost <= 0) return "";
    // The king's own view shows all that could reach him, except a fire in the fog.
    const std::string cause = context.game.wounded_by(before, context.step(step).move);
    return fmt::format("The king lost {} to {}.", lost == 1 ? "a heart" : counted(lost, "heart"),
                       cause.empty() ? "a wildfire in the fog" : cause);
}

std::string next_step_words(const State& state, bool is_king) {
    if (state.ending == Ending::Slain && is_king)
        return "Next time keep off the red tiles, or pay a ranger to put out the fire or drive off "
               "the wolves.";
    if (state.ending == Ending::Nightfall && is_king)
        return "Next time march as far as you can each turn, and pay to clear whatever is in the "
               "way.";
    if (state.ending == Ending::Haven && !is_king)
        return "Next time save your power until the way is narrow, and strike when the king is "
               "short of gold.";
    return "Try the other seat, in a rematch.";
}

constexpr std::array kMapKeys{"mountains", "mountain_size", "mountain_stretch", "chests",
                              "rivers",    "river_splits",  "river_width",      "river_wander",
                              "forests",   "forest_size",   "columns",          "rows"};
constexpr int kSliders = static_cast<int>(kMapKeys.size());

/// Cuts room off `space` for a slider for each of the map's parameters. While one moves, the map
/// regrows on the same seed.
void draw_map_editor(const BoardHost& host, const Rules& rules, Box& space) {
    // Below the map or beside it, whichever leaves it larger.
    Box above = space;
    Box left = space;
    const Box below = cut_bottom(above, px(4 * 25));
    const Box beside = cut_right(left, px(160));
    const bool goes_beside = beside.GetHeight() >= px(kSliders * 16) &&
                             Grid(rules, left).side() > Grid(rules, above).side();
    space = goes_beside ? left : above;
    const Box& area = goes_beside ? beside : below;
    const int rows = goes_beside ? kSliders : 4;
    const ImVec2 pitch{goes_beside ? area.GetWidth() : area.GetWidth() / 3,
                       std::min(px(28), area.GetHeight() / static_cast<float>(rows))};

    const GameKind& kind = host.any_game()->kind();
    Settings settings = host.any_game()->settings();
    for (int at = 0; at < kSliders; ++at) {
        const int column = at / rows;
        const ImVec2 corner = ImFloor(
            area.Min + pitch * ImVec2{static_cast<float>(column), static_cast<float>(at % rows)});
        const Parameter& parameter = find_parameter(kind.parameters, kMapKeys[at]);
        const auto value = static_cast<int>(std::get<std::int64_t>(settings[parameter.key]));
        const std::optional<int> moved =
            slider(parameter.label, {value, parameter.min, parameter.max},
                   {corner, corner + ImFloor(pitch - ImVec2{px(5), px(2)})}, parameter.help);
        if (!moved) continue;
        settings[parameter.key] = std::int64_t{*moved};
        host.set_rules(settings, parameter.key);
    }
}

class FlightBoard final : public TypedBoard<KingsFlight> {
public:
    void draw_position(const BoardContext<KingsFlight>& context) override {
        const Rules& rules = context.game.rules();
        const View& view = context.view;
        Scene& scene = context.scene;
        const State& state = view.known;
        // While the map regrows the old one stays, so that a slider does not make it flicker.
        const bool regrowing =
            editing_ && context.sees_all() && !state.mapped() && context.thinking();
        if (!regrowing) landscape_.follow(view, scene);
        orders_.follow(context);

        Box space = free_space();
        const bool roomy = scene.playing && space.GetHeight() >= px(480);
        draw_heading(rules, view, scene, cut_top(space, px(roomy ? 46 : 28), px(4)));
        if (editing_) {
            draw_map_editor(context, rules, space);
        } else if (state.phase == Phase::Over) {
            paint_result(context, state,
                         cut_bottom(space, scene.playing ? cards_height(scene) + words_height(scene)
                                                         : px(56)),
                         scene);
        } else {
            draw_controls(context, rules, state, scene, space);
        }
        const Grid grid(rules, space);
        landscape_.paint_tiles(rules, grid, !editing_, scene);
        orders_.draw_on_map(grid);
        landscape_.paint_figures(rules, grid, scene);
        if (state.ending == Ending::Nightfall)
            fill(grid.whole(),
                 faded(kNight, 0.3F * scene.progress(landscape_.ended_at(), kEndingSeconds)));
        celebration_.follow(state.phase == Phase::Over && !scene.telling,
                            context.is_person(winner_of(state)), scene);
        celebration_.paint(grid.whole(), scene);
    }

    void paint_emblem(int emblem, const Box& box) const override {
        paint_unit(square_in(box), unit_of(static_cast<Verb>(emblem)));
        paint_disaster(square_in(box), disaster_of(static_cast<Verb>(emblem)));
    }
    KeyHelp keys() const override { return Orders::keys(); }

private:
    static Seat winner_of(const State& state) {
        return state.ending == Ending::Haven ? kKing : kMonster;
    }

    void draw_heading(const Rules& rules, const View& view, const Scene& scene, Box row) {
        if (!scene.playing) {
            ImGui::SetCursorScreenPos(cut_right(row, px(84), px(kGap)).Min);
            const bool pressed =
                button("Edit map",
                       {"Sliders under which the map regrows on the same seed. Key M.", "", px(84)},
                       editing_ ? Look::Primary : Look::Plain);
            if (hotkey(ImGuiKey_M) || pressed) editing_ = !editing_;
        }
        paint_kings_purse(rules, view.known, scene.names[kKing],
                          cut_left(row, px(scene.playing ? 220 : 156)));
        paint_monsters_purse(rules, view, scene.names[kMonster],
                             cut_right(row, px(scene.playing ? 220 : 124)));
        paint_daylight(rules, view.known, row);
    }

    /// Cuts room off `space` for the cards and the line of words.
    void draw_controls(const BoardContext<KingsFlight>& host, const Rules& rules,
                       const State& state, const Scene& scene, Box& space) {
        const Seat actor = KingsFlight::actor(state);
        const Seat seat = host.sees_all() ? std::max(kKing, actor) : host.viewer();
        // In a low pane the map is larger with the cards beside it.
        const bool low = !scene.playing && space.GetWidth() - px(kCardColumn) >
                                               space.GetHeight() *
                                                   static_cast<float>(rules.columns - 2) /
                                                   static_cast<float>(rules.rows);
        if (!low) orders_.draw_cards(seat, cut_bottom(space, cards_height(scene)));
        Box words = cut_bottom(space, words_height(scene));
        if (low) orders_.draw_cards(seat, cut_right(space, px(kCardColumn)));
        if (scene.playing) {
            const std::string wound = wound_words(host);
            paint_text(cut_bottom(words, px(22)),
                       wound.empty() && scene.teaching ? guidance(state, seat) : wound,
                       {wound.empty() ? kForced : kDanger, {Face::Regular, 15}, Align::Centre});
        }
        std::string prompt = host.any_game()->actor_name(actor) + " to move";
        if (host.previewing()) prompt = "Preview: click to go there";
        if (orders_.active()) prompt = orders_.prompt();
        const std::string told = news(host);
        const Font font{Face::Bold, scene.playing ? 18.0F : 14.0F};
        const Font small{Face::Regular, font.size - (scene.playing ? 2 : 0)};
        const float told_width = told.empty() ? 0 : measure(told, small).x + px(12);
        const float width = told_width + measure(prompt, font).x + px(2);
        // What is asked matters more than the news, where both do not fit.
        if (width <= words.GetWidth()) {
            words = centred(words, {width, words.GetHeight()});
            paint_text(cut_left(words, told_width), told, {kDim, small});
        }
        paint_text(words, prompt, {orders_.active() ? kText : kDim, font, Align::Centre});
    }

    void paint_result(const BoardContext<KingsFlight>& context, const State& state, Box foot,
                      Scene& scene) const {
        scene.next_step = next_step_words(state, context.viewer() == kKing);
        scene.telling = scene.progress(landscape_.ended_at(), kEndingSeconds) < 1;
        if (scene.telling && scene.playing) return;
        const Seat winner = winner_of(state);
        foot = centred(foot, {foot.GetWidth(), px(scene.playing ? 64 : 48)});
        paint_text(
            cut_top(foot, px(scene.playing ? 40 : 28)), scene.victory_words(winner),
            {seat_colour(winner), {Face::Bold, scene.playing ? 34.0F : 22.0F}, Align::Centre});
        const std::string wound = state.ending == Ending::Slain ? wound_words(context) + " " : "";
        paint_text(foot, wound + verdict(context.game.rules(), state),
                   {kText, kBody, Align::Centre});
    }

    Landscape landscape_;
    Orders orders_;
    Celebration celebration_;
    bool editing_ = false;
};

}  // namespace
}  // namespace borough::ui::kings_flight_board

namespace borough::ui {

BoardKind kings_flight_boards() {
    return {
        .game = "kings-flight",
        .make = make_board<kings_flight_board::FlightBoard>,
        .first_players = {"smart", "smart"},
        .paint_poster = kings_flight_board::paint_poster,
        .tagline = "A king in the fog, a monster who sees it all, and one day to reach the haven.",
        .difficulties = {
            {"Easy", "smart:blur=20", "It often misjudges the road."},
            {"Normal", "smart:blur=11", "It knows the road, but slips now and then."},
            {"Hard", "smart", "It counts every step and every coin. It never peeks."}}};
}

}  // namespace borough::ui
