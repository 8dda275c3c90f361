#include "app/boards/borough/play/play_board.h"

#include <fmt/format.h>

#include "app/boards/borough/gesture.h"
#include "app/boards/borough/play/finale.h"
#include "app/boards/borough/play/heading.h"
#include "app/boards/borough/play/narration.h"
#include "app/boards/borough/play/village_panel.h"
#include "app/boards/borough/rules_page.h"
#include "app/boards/celebration.h"
#include "app/ui/widgets.h"
#include "engine/core/game_adapter.h"
#include "engine/core/text.h"
#include "engine/games/borough/wording.h"

namespace borough::ui::borough_board {
namespace {

using namespace battle;

/// All that a frame knows of the game.
struct Sight {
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

class PlayBoard final : public Board {
public:
    void draw(Session& session, Scene& scene) override {
        const BoroughBattle& game = typed_game<BoroughBattle>(session.game());
        if (session.viewer() >= 0) near_ = session.viewer();
        State state = StateRef(session.match().state()).as<BoroughBattle>();
        Sight sight{game.rules(), {}, {}};
        if (state.phase == Phase::Battle) {
            sight.revealed = game.view(state, near_);
            state.phase = Phase::Building;
        }
        sight.view = game.view(state, session.viewer());
        gesture_.follow(session, game, true);
        if (scene.hint.data() != std::exchange(hint_seen_, scene.hint.data()))
            gesture_.draft(scene.hint);
        gesture_.read_keys();
        gesture_.show_in(sight.view);
        finale_.follow(sight.revealed.has_value(), sight.rules.count, scene);
        celebration_.follow(finale_.done(),
                            finale_.done() && person_won(session, battle_of(sight).winner), scene);

        const Box whole = free_space();
        Box space = whole;
        const Box heading = cut_top(space, px(52));
        const Box foot = cut_bottom(space, px(66));
        cut_top(space, px(20));
        cut_bottom(space, px(6));
        draw_villages(sight, scene, space);
        paint_heading(sight.rules, finale_.done() ? *sight.revealed : sight.view, near_,
                      points_so_far(sight), scene, heading);
        draw_foot(sight, scene, foot);
        finale_.paint_call(space, scene);
        celebration_.paint(whole, scene);
        arrivals_.begin();
    }

    void draw_rules(const AnyGame& game) const override {
        draw_rules_page(typed_game<BoroughBattle>(game).rules());
    }
    KeyHelp keys() const override { return Gesture::keys(); }

private:
    static Battle battle_of(const Sight& sight) {
        return fight(sight.rules, sight.revealed->side(kFirst), sight.revealed->side(kSecond));
    }

    std::optional<std::array<int, 2>> points_so_far(const Sight& sight) const {
        if (!sight.revealed) return std::nullopt;
        if (finale_.done()) return battle_of(sight).points;
        std::array<int, 2> points{};
        for (int borough = 0; borough < finale_.revealed(); ++borough) {
            const std::array here = points_in(sight.rules, borough, sight.revealed->side(kFirst),
                                              sight.revealed->side(kSecond));
            for (const Seat seat : {kFirst, kSecond}) points[seat] += here[seat];
        }
        return points;
    }

    VillagePanel panel_of(const Sight& sight, int borough, Scene& scene) {
        const bool decided = borough < finale_.revealed();
        const View& view = decided ? *sight.revealed : sight.view;
        VillagePanel panel{sight.rules,
                           borough,
                           near_,
                           {troops_of(view, kFirst, borough), troops_of(view, kSecond, borough)}};
        const Seat far = rival_of(near_);
        // An opening that is still to be made is unknown too.
        if (view.opening_hidden && view.phase == Phase::Placement &&
            sight.rules.opening_size[far] > 0)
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
            panel.outcome = points_shown(sight.rules, borough, first, second);
            panel.sum = clash_sum(sight.rules, borough, first, second);
            const int gained = panel.outcome.points[near_] - panel.outcome.points[far];
            if (finale_.just_revealed() == borough)
                scene.cues.push_back(gained == 0 ? Cue::Level : gained > 0 ? Cue::Gain : Cue::Loss);
        } else if (!sight.revealed) {
            panel.announcement = announcement(sight.rules, view.side(far).last, borough);
            panel.announced_at = announced_at_;
            if (!scene.hint.empty()) panel.note = hint_note(scene.hint[0], borough);
            if (gesture_.marches_from(borough)) panel.note = "From here";
            panel.lit = !panel.note.empty();
            if (gesture_.is_taken(borough)) panel.note = "Taken";
        }
        return panel;
    }

    void note_news(const Sight& sight, Scene& scene) {
        const Side& far = sight.view.side(rival_of(near_));
        const int moves = far.reinforcements - far.scouts_left - far.marches_left;
        if (std::exchange(far_moves_, moves) != moves) announced_at_ = scene.now;
        const bool has_base = sight.view.side(near_).base != kNoBorough;
        if (has_base && had_base_ == false) scene.cues.push_back(Cue::Flag);
        had_base_ = has_base;
    }

    void draw_villages(const Sight& sight, Scene& scene, const Box& space) {
        const Rules& rules = sight.rules;
        note_news(sight, scene);
        std::vector<VillagePanel> panels;
        int most = 0;
        for (int borough = 0; borough < rules.count; ++borough) {
            for (const Troops& troops : panels.emplace_back(panel_of(sight, borough, scene)).troops)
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
            if (mouse_is_live() && !scene.telling) tooltip(story_of(sight, panel, scene));
            paint_village(panel, box, arrivals_, scene);
        }
    }

    static std::string story_of(const Sight& sight, const VillagePanel& panel, const Scene& scene) {
        if (panel.decided)
            return clash_story(sight.rules, panel.borough, sight.revealed->side(kFirst),
                               sight.revealed->side(kSecond));
        const Seat far = rival_of(panel.near);
        return army_story(panel.troops[panel.near], scene.names[panel.near]) + "\n" +
               army_story(panel.troops[far], scene.names[far]);
    }

    void draw_foot(const Sight& sight, const Scene& scene, Box foot) {
        const Box line = cut_top(foot, px(40));
        if (finale_.done()) {
            const Battle battle = battle_of(sight);
            paint_text(line,
                       battle.winner == kNobody ? "A draw" : scene.victory_words(battle.winner),
                       {seat_colour(battle.winner), {Face::Bold, 34}, Align::Centre});
            const std::string total = total_words(sight.rules, sight.revealed->side(kFirst),
                                                  sight.revealed->side(kSecond),
                                                  {scene.whose(kFirst), scene.whose(kSecond)});
            paint_text(
                foot,
                reason(sight.rules, battle, sight.view.turn) + (total.empty() ? "" : " " + total),
                {kText, {Face::Regular, 17}, Align::Centre});
            return;
        }
        if (scene.teaching) {
            paint_text(foot, guidance(sight.rules, sight.revealed.value_or(sight.view), near_),
                       {kForced, kBody, Align::Centre});
        }
        if (!gesture_.active()) {
            std::string words = sight.revealed ? "Click to skip" : "";
            if (!sight.revealed && sight.view.actor == rival_of(near_))
                words = scene.names[sight.view.actor] + " to move";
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
