#include "app/boards/borough/play/play_board.h"

#include <fmt/format.h>

#include "app/boards/borough/gesture.h"
#include "app/boards/borough/play/finale.h"
#include "app/boards/borough/play/parts.h"
#include "app/boards/borough/play/village_panel.h"
#include "app/boards/celebration.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"
#include "engine/games/borough/wording.h"

namespace borough::ui::borough_board {
namespace {

using namespace battle;

/// All that a frame knows of the game.
struct Frame {
    const Rules& rules;
    /// During the battle, it is the view of the moment before.
    View view;
    /// Only from the battle on.
    std::optional<View> revealed;
};

std::string announcement(const Rules& rules, Move move, int borough) {
    const Verb verb = verb_of(move);
    if (move == kNoMove || verb == Verb::Place) return "";
    if (verb == Verb::March && destination_of(move) == borough)
        return fmt::format("+{} from {}", soldiers_of(move), rules.short_name(target_of(move)));
    if (target_of(move) != borough) return "";
    if (verb == Verb::March) return fmt::format("−{} marched out", soldiers_of(move));
    return verb == Verb::Scout ? "Scouted you" : "+1 here";
}

std::string hint_note(Move move, int borough) {
    const Verb verb = verb_of(move);
    if (verb == Verb::March && destination_of(move) == borough) return "Hint: to here";
    if (verb == Verb::Place || target_of(move) != borough) return "";
    if (verb == Verb::March) return fmt::format("Hint: march {}", soldiers_of(move));
    return verb == Verb::Scout ? "Hint: scout" : "Hint";
}

std::string army_story(const Troops& troops, const std::string& name) {
    return fmt::format("{}: {}{}{}.", name, counted(troops.known(), "soldier"),
                       troops.uncertain ? " that you know of, and perhaps more in secret" : "",
                       troops.base ? "; the base" : "");
}

class PlayBoard final : public TypedBoard<BoroughBattle> {
public:
    void draw_position(const BoardContext<BoroughBattle>& context) override {
        Scene& scene = context.scene;
        if (context.viewer() >= 0) near_ = context.viewer();
        Frame frame{context.game.rules(), context.view, {}};
        if (context.view.phase == Phase::Battle) {
            frame.revealed = context.view_as(context.game, near_);
            frame.view = context.game.before_battle(context.view, context.viewer());
        }
        gesture_.follow(context, true);
        if (scene.hint.data() != std::exchange(hint_seen_, scene.hint.data()))
            gesture_.draft(scene.hint);
        gesture_.read_keys();
        gesture_.show_in(frame.view);
        finale_.follow(frame.revealed.has_value(), frame.rules.count, scene);
        celebration_.follow(finale_.done(),
                            finale_.done() && context.is_person(battle_of(frame).winner), scene);

        const Box whole = free_space();
        Box space = whole;
        const Box heading = cut_top(space, px(52));
        const Box foot = cut_bottom(space, px(66));
        cut_top(space, px(20));
        cut_bottom(space, px(6));
        draw_villages(frame, scene, space);
        paint_heading(frame.rules, finale_.done() ? *frame.revealed : frame.view, near_,
                      points_so_far(frame), scene, heading);
        draw_foot(frame, scene, foot);
        finale_.paint_call(space, scene);
        celebration_.paint(whole, scene);
        arrivals_.begin();
    }

    KeyHelp keys() const override { return Gesture::keys(); }

private:
    static Battle battle_of(const Frame& frame) {
        return fight(frame.rules, frame.revealed->side(kFirst), frame.revealed->side(kSecond));
    }

    std::optional<std::array<int, 2>> points_so_far(const Frame& frame) const {
        if (!frame.revealed) return std::nullopt;
        if (finale_.done()) return battle_of(frame).points;
        std::array<int, 2> points{};
        for (int borough = 0; borough < finale_.revealed(); ++borough) {
            const std::array here = points_in(frame.rules, borough, frame.revealed->side(kFirst),
                                              frame.revealed->side(kSecond));
            for (const Seat seat : {kFirst, kSecond}) points[seat] += here[seat];
        }
        return points;
    }

    VillagePanel panel_of(const Frame& frame, int borough, Scene& scene) {
        const bool decided = borough < finale_.revealed();
        const View& view = decided ? *frame.revealed : frame.view;
        VillagePanel panel{frame.rules,
                           borough,
                           near_,
                           {troops_of(view, kFirst, borough), troops_of(view, kSecond, borough)}};
        const Seat far = rival_of(near_);
        // An opening that is still to be made is unknown too.
        if (view.opening_hidden && view.phase == Phase::Placement &&
            frame.rules.opening_size[far] > 0)
            panel.troops[far].uncertain = true;
        for (const Seat seat : {kFirst, kSecond}) {
            const Cue cue = seat == near_ ? Cue::Place : Cue::Answer;
            if (arrivals_.note(seat, borough, panel.troops[seat].known(), scene.now) && !decided &&
                std::ranges::count(scene.cues, cue) == 0) {
                scene.cues.push_back(cue);
            }
        }
        if (decided) {
            const Side& first = view.side(kFirst);
            const Side& second = view.side(kSecond);
            panel.decided = true;
            panel.decided_at = finale_.time_of(borough) + 0.2;
            panel.outcome = points_shown(frame.rules, borough, first, second);
            panel.sum = clash_sum(frame.rules, borough, first, second);
            const int gained = panel.outcome.points[near_] - panel.outcome.points[far];
            if (finale_.just_revealed() == borough)
                scene.cues.push_back(gained == 0  ? Cue::Neutral
                                     : gained > 0 ? Cue::Gain
                                                  : Cue::Loss);
        } else if (!frame.revealed) {
            panel.announcement = announcement(frame.rules, view.side(far).last, borough);
            panel.announced_at = announced_at_;
            if (!scene.hint.empty()) panel.note = hint_note(scene.hint[0], borough);
            if (gesture_.marches_from(borough)) panel.note = "From here";
            panel.lit = !panel.note.empty();
            if (gesture_.is_taken(borough)) panel.note = "Taken";
        }
        return panel;
    }

    void note_news(const Frame& frame, Scene& scene) {
        const Side& far = frame.view.side(rival_of(near_));
        const int moves = far.reinforcements - far.scouts_left - far.marches_left;
        if (std::exchange(far_moves_, moves) != moves) announced_at_ = scene.now;
        const bool has_base = frame.view.side(near_).base != kNoBorough;
        if (has_base && had_base_ == false) scene.cues.push_back(Cue::Flag);
        had_base_ = has_base;
    }

    void draw_villages(const Frame& frame, Scene& scene, const Box& space) {
        const Rules& rules = frame.rules;
        note_news(frame, scene);
        std::vector<VillagePanel> panels;
        int most = 0;
        for (int borough = 0; borough < rules.count; ++borough) {
            for (const Troops& troops : panels.emplace_back(panel_of(frame, borough, scene)).troops)
                most = std::max(most, troops.known() + (troops.uncertain ? 1 : 0));
        }
        const int rows = rules.count > 8 ? 2 : 1;
        for (VillagePanel& panel : panels) {
            const Box box = grid_cell(space, panel.borough, rules.count, rows, {px(12), px(18)});
            const IdScope scope(panel.borough);
            gesture_.take_clicks(panel.borough, hot_spot(rules.boroughs[panel.borough], box));
            panel.hovered = gesture_.active() && ImGui::IsItemHovered();
            panel.most_figures = most;
            // A player who is clicking away has no use for a tooltip under the mouse.
            if (mouse_is_live() && !scene.telling) tooltip(story_of(frame, panel, scene));
            paint_village(panel, box, arrivals_, scene);
        }
    }

    static std::string story_of(const Frame& frame, const VillagePanel& panel, const Scene& scene) {
        if (panel.decided)
            return clash_story(frame.rules, panel.borough, frame.revealed->side(kFirst),
                               frame.revealed->side(kSecond));
        const Seat far = rival_of(panel.near);
        return army_story(panel.troops[panel.near], scene.names[panel.near]) + "\n" +
               army_story(panel.troops[far], scene.names[far]);
    }

    void draw_foot(const Frame& frame, const Scene& scene, Box foot) {
        const Box line = cut_top(foot, px(40));
        if (finale_.done()) {
            const Battle battle = battle_of(frame);
            paint_text(line,
                       battle.winner == kNobody ? "A draw" : scene.victory_words(battle.winner),
                       {seat_colour(battle.winner), {Face::Bold, 34}, Align::Centre});
            const std::string total = total_words(frame.rules, frame.revealed->side(kFirst),
                                                  frame.revealed->side(kSecond),
                                                  {scene.whose(kFirst), scene.whose(kSecond)});
            paint_text(
                foot,
                reason(frame.rules, battle, frame.view.turn) + (total.empty() ? "" : " " + total),
                {kText, {Face::Regular, 17}, Align::Centre});
            return;
        }
        if (scene.teaching) {
            paint_text(foot, guidance(frame.rules, frame.revealed.value_or(frame.view), near_),
                       {kForced, kBody, Align::Centre});
        }
        if (!gesture_.active()) {
            std::string words = frame.revealed ? "Click to skip" : "";
            if (!frame.revealed && frame.view.actor == rival_of(near_))
                words = scene.names[frame.view.actor] + " to move";
            paint_text(line, words, {kDim, {Face::Regular, 18}, Align::Centre});
            return;
        }
        const Font font{Face::Bold, 21};
        const std::string task = capitalised(gesture_.task("village"));
        const float width = std::ceil(measure(task, font).x);
        // The buttons are placed by their width in the last frame.
        Box row = centred(line, {width + px(16) + buttons_width_, ImGui::GetFrameHeight()});
        paint_text(cut_left(row, width), task, {kText, font});
        ImGui::SetCursorScreenPos(row.Min + ImVec2{px(10), 0});
        ImGui::BeginGroup();
        ImGui::Dummy({0, row.GetHeight()});
        gesture_.draw_buttons();
        ImGui::EndGroup();
        buttons_width_ = ImGui::GetItemRectSize().x;
    }

    Seat near_ = kFirst;
    Gesture gesture_;
    Arrivals arrivals_;
    Finale finale_;
    Celebration celebration_;
    const Move* hint_seen_ = nullptr;
    std::optional<bool> had_base_;
    int far_moves_ = 0;
    double announced_at_ = 0;
    float buttons_width_ = 0;
};

}  // namespace

std::unique_ptr<Board> make_play_board() {
    return std::make_unique<PlayBoard>();
}

}  // namespace borough::ui::borough_board
