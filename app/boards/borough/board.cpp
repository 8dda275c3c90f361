#include <fmt/format.h>

#include <algorithm>

#include "app/boards/borough/gesture.h"
#include "app/boards/borough/parts.h"
#include "app/boards/borough/play/parts.h"
#include "app/boards/borough/play/play_board.h"
#include "app/boards/borough/scoring/scoring_pane.h"
#include "app/boards/built_in.h"
#include "app/ui/panes.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"
#include "engine/games/borough/wording.h"

namespace borough::ui::borough_board {
namespace {

using namespace battle;

void paint_phase(const Box& box, const std::string& title, bool current) {
    fill(box, kRaised, box.GetHeight() / 2);
    if (current) outline(inset(box, 1, 1), kAccent, box.GetHeight() / 2);
    paint_text(
        inset(box, px(6), 0), title,
        {current ? kText : kDim, {current ? Face::Bold : Face::Regular, 14.5F}, Align::Centre});
}

void paint_phases(const Rules& rules, const View& view, Box row) {
    const float width = row.GetWidth();
    const auto fixed = [&](Box box, const char* title, Phase phase) {
        paint_phase(box, title, view.phase == phase);
    };
    fixed(cut_left(row, width * 0.17F, px(kGap)), "Placement", Phase::Placement);
    if (rules.has_bases) {
        fixed(cut_left(row, width * 0.13F, px(kGap)), "Bases", Phase::Bases);
    }
    fixed(cut_right(row, width * 0.19F, px(kGap)), "Final battle", Phase::Battle);
    std::string title = "Building";
    if (view.phase == Phase::Roll) title = "Rolling the turn count";
    if (view.phase == Phase::Battle) title += " · " + counted(view.turn, "turn");
    if (view.phase == Phase::Building) {
        title += fmt::format(" · {} of {} turns played", view.turn,
                             view.turns_hidden ? "?" : std::to_string(view.turns));
    }
    paint_phase(row, title, view.phase == Phase::Roll || view.phase == Phase::Building);
}

/// Paints at the right of the row and cuts that off, if `keep` would still be left.
void paint_legend(const Rules& rules, Box& row, float keep) {
    const Font font{Face::Regular, 13.5F};
    const Names texts{rules.setup == SetUp::Open ? "opening" : "opening (secret)",
                      rules.marches > 0 ? "reinforced or marched in" : "reinforcement"};
    const float width = std::max(measure(texts[0], font).x, measure(texts[1], font).x) + px(19);
    if (row.GetWidth() < keep + width) return;
    Box legend = cut_right(row, width);
    const float height = legend.GetHeight() / 2;
    for (const std::string& text : texts) {
        Box line = cut_top(legend, height);
        paint_seat_mark(kFirst, cut_left(line, px(12), px(6)).GetCenter(), px(10), kDim,
                        text == texts[0]);
        paint_text(line, text, {kDim, font});
    }
}

std::string total_story(const Rules& rules, const View& view) {
    Names lines;
    for (const Seat seat : {kFirst, kSecond}) {
        Names parts;
        for (int borough = 0; borough < rules.count; ++borough) {
            const int points =
                points_in(rules, borough, view.side(kFirst), view.side(kSecond))[seat];
            if (points != 0)
                parts.push_back(
                    fmt::format("{} in {}", signed_number(points), rules.short_name(borough)));
        }
        lines.push_back(
            fmt::format("{}: {}", seat_title(seat), parts.empty() ? "no points" : join(parts)));
    }
    if (rules.scores->has_total())
        lines.push_back(total_words(rules, view.side(kFirst), view.side(kSecond)));
    return join(lines, "\n");
}

void paint_total(const BoroughBattle& game, const View& view, Box row) {
    const Rules& rules = game.rules();
    const Standing standing = game.standing(view);
    const Box whole = row;
    const Font big{Face::Bold, std::min(34.0F, row.GetHeight() / px(1))};
    for (const Seat seat : {kFirst, kSecond}) {
        const std::string score =
            fmt::format("{}{:.0f}", standing.exact ? "" : "≈", standing.scores[seat]);
        cut_left(row, paint_text(row, score, {seat_colour(seat), big}) + px(10));
        if (seat == kFirst) cut_left(row, paint_text(row, ":", {kDim, big}) + px(10));
    }
    cut_left(row, px(6));
    std::string result = "An estimate: some of the board is hidden";
    std::string story =
        "It takes the hidden soldiers to be spread level, and averages over where a "
        "hidden base may be.";
    Colour colour = kDim;
    if (standing.exact) {
        const Battle battle = fight(rules, view.side(kFirst), view.side(kSecond));
        result = verdict(rules, battle);
        if (rules.scores->has_total() && battle.decided_by == DecidedBy::Points)
            result += ", after the total";
        story = total_story(rules, view);
        colour =
            view.phase == Phase::Battle && battle.winner >= 0 ? seat_colour(battle.winner) : kText;
    }
    const Font font{Face::Bold, 18};
    if (row.GetHeight() >= px(30)) paint_legend(rules, row, measure(result, font).x + px(16));
    const float width = paint_text(row, result, {colour, font});
    tooltip({whole.Min, {row.Min.x + width, whole.Max.y}}, story);
}

/// The number of rows that gives the best cards.
int rows_for(int cards, ImVec2 space) {
    constexpr float kNarrowest = 68;
    int best = cards;
    float best_size = 0;
    for (int rows = 1; rows <= cards; ++rows) {
        const int columns = (cards + rows - 1) / rows;
        const float width = space.x / static_cast<float>(columns);
        const float size = std::min(width * 1.7F, space.y / static_cast<float>(rows));
        if (width >= px(kNarrowest + 4) && size > best_size) {
            best = rows;
            best_size = size;
        }
    }
    return best;
}

class BoroughBoard final : public TypedBoard<BoroughBattle> {
public:
    void draw_position(const BoardContext<BoroughBattle>& context) override {
        const BoroughBattle& game = context.game;
        View view = context.view;
        editing_ = editing_ && context.sees_all();
        gesture_.follow(context, !editing_);
        gesture_.read_keys();
        gesture_.show_in(view);

        Box space = free_space();
        const bool low = space.GetHeight() < px(330);
        Box top = cut_top(space, px(low ? 22 : 28), px(low ? 6 : 10));
        draw_edit_switch(context, cut_right(top, px(52)));
        cut_right(top, px(kGap));
        paint_phases(game.rules(), view, top);
        paint_total(game, view, cut_bottom(space, px(low ? 26 : 36)));
        draw_status(context, game, view,
                    cut_bottom(space, ImGui::GetFrameHeight(), px(low ? 3 : 6)));
        const Scroller cards("cards", space);
        draw_cards(context, game.rules(), view,
                   gesture_.has_draft() ? nullptr : context.scene.values);
    }

    KeyHelp keys() const override {
        auto keys = Gesture::keys();
        keys.emplace_back("E", "Edit soldiers and bases in place");
        return keys;
    }

private:
    void draw_edit_switch(const BoardHost& host, const Box& box) {
        const Disabled disabled(!host.sees_all());
        if (hot_spot("Edit", box) || (host.sees_all() && hotkey(ImGuiKey_E))) editing_ = !editing_;
        tooltip(host.sees_all() ? "Click a borough to edit its soldiers and bases. E"
                                : "See as Everything to edit the board.");
        const Colour resting = ImGui::IsItemHovered() ? kHovered : kRaised;
        fill(box, editing_ ? kForced : resting);
        paint_text(box, "Edit",
                   {editing_ ? kBackdrop : kText, {Face::Regular, 14.5F}, Align::Centre});
    }

    void draw_cards(const BoardHost& host, const Rules& rules, const View& view,
                    const Evaluation* values) {
        constexpr float kLowest = 100;
        const Box space = free_space();
        const int rows = rows_for(rules.count, space.GetSize());
        const float gap = px(rules.count > 8 ? 5 : 9);
        // Where the cards would be too low, they run on below and scroll.
        Box area = space;
        area.Max.y =
            std::max(area.Max.y, area.Min.y + (px(kLowest) + gap) * static_cast<float>(rows) - gap);
        for (int borough = 0; borough < rules.count; ++borough) {
            const Box box = grid_cell(area, borough, rules.count, rows, {gap, gap});
            const IdScope scope(borough);
            const bool clicked = hot_spot(rules.boroughs[borough], box);
            const Card card{rules,
                            view,
                            borough,
                            gesture_.hint(borough),
                            (gesture_.active() || editing_) && ImGui::IsItemHovered(),
                            gesture_.marches_from(borough),
                            values,
                            make_move(gesture_.verb_in(view.phase), borough)};
            gesture_.take_clicks(borough, clicked);
            tooltip(card_story(card));
            paint_card(card, box);
            if (editing_ && clicked) ImGui::OpenPopup("editor");
            if (!ImGui::IsPopupOpen("editor")) continue;
            // Beside the card, on the side with more room, so that the edit can be seen.
            const bool on_right = box.GetCenter().x < space.GetCenter().x;
            ImGui::SetNextWindowPos(
                {on_right ? box.Max.x + gap / 2 : box.Min.x - gap / 2, space.Min.y},
                ImGuiCond_Always, {on_right ? 0.0F : 1.0F, 0});
            if (!ImGui::BeginPopup("editor")) continue;
            draw_editor(host, rules, view, borough);
            ImGui::EndPopup();
        }
    }

    void draw_status(const BoardHost& host, const BoroughBattle& game, const View& view, Box row) {
        std::string title = "If the battle came now";
        if (view.phase == Phase::Battle)
            title = "Final battle, after " + counted(view.turn, "turn");
        if (view.pending != kNoMove) title += ", before First's " + game.words(view.pending).brief;
        // The prompt keeps to the right, by its width in the last frame.
        const Box right = cut_right(row, prompt_width_, px(kGap));
        if (row.GetWidth() >= measure(title, kSmall).x) paint_text(row, title, {kDim, kSmall});
        ImGui::SetCursorScreenPos({std::max(right.Min.x, row.Min.x), right.Min.y});
        ImGui::BeginGroup();
        if (gesture_.active()) {
            gesture_.draw_prompt();
        } else {
            caption(waiting_text(host, view), host.previewing() || editing_ ? kForced : kDim,
                    kSmall);
        }
        ImGui::EndGroup();
        prompt_width_ = ImGui::GetItemRectSize().x;
    }

    std::string waiting_text(const BoardHost& host, const View& view) const {
        if (host.previewing()) return "Preview: click to go there";
        if (editing_) return "Editing: click a borough";
        if (view.actor < 0 || host.running()) return "";
        if (host.thinking())
            return fmt::format("{} is thinking… {:.0f} s. Pause stops it", seat_title(view.actor),
                               host.seconds_thinking());
        return fmt::format("{} to move: {}", seat_title(view.actor),
                           host.is_person(view.actor) ? "see as that seat to play it" : "step");
    }

    Gesture gesture_;
    bool editing_ = false;
    float prompt_width_ = 0;
};

}  // namespace
}  // namespace borough::ui::borough_board

namespace borough::ui {

BoardKind borough_boards() {
    return {.game = "borough",
            .make = make_board<borough_board::BoroughBoard>,
            .first_players = {"greedy", "classic"},
            .make_for_play = borough_board::make_play_board,
            .paint_poster = borough_board::paint_poster,
            .tagline = "Five boroughs, a secret army, and a battle that may come at any moment.",
            .presets = {"classic", "fair", "tactics"},
            .difficulties = borough_board::ladder(),
            .can_be_shared =
                [](const AnyGame& game) {
                    return typed_game<battle::BoroughBattle>(game).rules().reinforcements ==
                           battle::Reinforcements::Announced;
                },
            .make_rules_pane = borough_board::make_scoring_pane};
}

}  // namespace borough::ui
