#include "app/boards/borough/play/play_board.h"

#include <fmt/format.h>

#include "app/boards/borough/gesture.h"
#include "app/boards/borough/play/borough_panel.h"
#include "app/boards/borough/play/finale.h"
#include "app/boards/borough/play/forecast.h"
#include "app/boards/borough/play/parts.h"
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
    std::optional<View> revealed = {};
    /// On a shared board, the near side as the far seat sees it.
    std::optional<View> from_afar = {};
    /// Null unless the viewer has them to go by.
    const Stakes* stakes = nullptr;
    /// Where several moves are as good, it is the one that the stakes favour.
    Move hint = kNoMove;
};

/// What that seat is told, from a view that has all of the other side.
View seen_by(const BoroughBattle& game, const View& view, Seat seat) {
    return game.view({.sides = {view.side(kFirst), view.side(kSecond)},
                      .phase = view.phase,
                      .actor = view.actor,
                      .turn = view.turn},
                     seat);
}

Move plainest_hint(const Scene& scene, const Stakes* stakes) {
    if (scene.hint.empty()) return kNoMove;
    Move best = scene.hint[0];
    const auto gain = [&](Move move) { return stakes->boroughs[target_of(move)].gains[0]; };
    for (const Move move : scene.as_good) {
        if (stakes != nullptr && verb_of(move) == Verb::Reinforce &&
            (verb_of(best) != Verb::Reinforce || gain(move) > gain(best)))
            best = move;
    }
    return best;
}

std::string announcement(const Rules& rules, Move move, int borough) {
    const Verb verb = verb_of(move);
    if (move == kNoMove || verb == Verb::Place) return "";
    if (verb == Verb::March && destination_of(move) == borough)
        return fmt::format("+{} from {}", soldiers_of(move), borough_title(rules, target_of(move)));
    if (target_of(move) != borough) return "";
    if (verb == Verb::March) return fmt::format("−{} marched out", soldiers_of(move));
    return verb == Verb::Scout ? "Scouted here" : "+1 here";
}

/// `label` is "Hint", or in a review "Better" or "Played".
std::string move_note(const std::string& label, Move move, int borough) {
    const Verb verb = verb_of(move);
    if (move == kNoMove || verb == Verb::Place) return "";
    if (verb == Verb::March && destination_of(move) == borough) return label + ": to here";
    if (target_of(move) != borough) return "";
    if (verb == Verb::March) return fmt::format("{}: march {}", label, soldiers_of(move));
    return verb == Verb::Scout ? label + ": scout" : label;
}

/// Why the sum on a decided borough is more than its armies suggest.
std::string base_note(const Rules& rules, int borough, const View& view, Seat holder) {
    if (holder == kNobody) return "";
    const int factor =
        worth(rules, borough, view.side(holder).base, view.side(rival_of(holder)).base) /
        std::max(1, worth(rules, borough, kNoBorough, kNoBorough));
    return factor > 1 ? fmt::format("×{} for the base", factor) : "";
}

void note_advice(const Frame& frame, const Scene& scene, BoroughPanel& panel) {
    const bool was_right = scene.made == frame.hint;
    const char* const label = !scene.looking_back ? "Hint" : was_right ? "Well played" : "Better";
    panel.note = move_note(label, frame.hint, panel.borough);
    if (scene.looking_back && frame.hint != kNoMove && verb_of(frame.hint) == Verb::Place)
        panel.note = fmt::format(
            "Better: {}", std::ranges::count(scene.hint, make_move(Verb::Place, panel.borough)));
    panel.lit = !panel.note.empty();
    if (!panel.lit) panel.note = move_note("Played", scene.made, panel.borough);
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
        scene.page = 0;  // one click after another on a borough is how the game is played
        if (context.viewer() >= 0) near_ = scene.shared ? kFirst : context.viewer();
        if (std::exchange(was_shared_, scene.shared) != scene.shared) arrivals_ = {};
        gesture_.follow(context, !scene.looking_back);
        if (scene.hint.data() != std::exchange(hint_seen_, scene.hint.data()))
            gesture_.draft(scene.hint);
        gesture_.read_keys();
        const Frame frame = frame_of(context);
        finale_.follow(frame.revealed.has_value(), frame.rules.count, scene);
        celebration_.follow(finale_.done(),
                            finale_.done() && context.is_person(battle_of(frame).winner), scene);

        const Box whole = free_space();
        Box space = whole;
        const Box heading = cut_top(space, px(52));
        const Box foot = cut_bottom(space, px(scene.looking_back ? 26 : 66));
        cut_top(space, px(20));
        cut_bottom(space, px(6));
        draw_boroughs(frame, scene, space);
        paint_heading(frame.rules, finale_.done() ? *frame.revealed : frame.view, near_,
                      points_so_far(frame), frame.stakes, scene, heading);
        draw_foot(frame, scene, foot);
        finale_.paint_call(space, scene);
        celebration_.paint(whole, scene);
        arrivals_.begin();
    }

    KeyHelp keys() const override { return Gesture::keys(); }

private:
    Frame frame_of(const BoardContext<BoroughBattle>& context) {
        const BoroughBattle& game = context.game;
        const Scene& scene = context.scene;
        Frame frame{game.rules(), context.view};
        if (context.view.phase == Phase::Battle) {
            frame.revealed = context.view;
            frame.view = game.before_battle(context.view, context.viewer());
        } else if (context.sees_all() && near_ != kFirst) {
            std::swap(frame.view.own, frame.view.other);
            frame.view.seat = near_;
        }
        gesture_.show_in(frame.view);
        if (scene.shared) {
            const View others = seen_by(game, frame.view, rival_of(frame.view.seat));
            frame.from_afar = frame.view.seat == near_ ? others : frame.view;
            if (frame.view.seat != near_) frame.view = others;
        } else if (!frame.revealed &&
                   (frame.view.phase != Phase::Placement || !scene.hint.empty())) {
            frame.stakes = &forecast_.of(context, frame.view);
        }
        frame.hint = plainest_hint(scene, frame.stakes);
        return frame;
    }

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

    BoroughPanel panel_of(const Frame& frame, int borough, Scene& scene) {
        const bool decided = borough < finale_.revealed();
        const View& view = decided ? *frame.revealed : frame.view;
        BoroughPanel panel{frame.rules,
                           borough,
                           near_,
                           {troops_of(view, kFirst, borough), troops_of(view, kSecond, borough)}};
        const Seat far = rival_of(near_);
        if (frame.from_afar && !decided)
            panel.troops[near_] = troops_of(*frame.from_afar, near_, borough);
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
            panel.note = base_note(frame.rules, borough, view, panel.outcome.holder);
            const int gained = panel.outcome.points[near_] - panel.outcome.points[far];
            if (finale_.just_revealed() == borough)
                scene.cues.push_back(gained == 0  ? Cue::Neutral
                                     : gained > 0 ? Cue::Gain
                                                  : Cue::Loss);
        } else if (!frame.revealed) {
            panel.announcer = announcer(frame, scene);
            const View& told = panel.announcer == near_ ? *frame.from_afar : view;
            panel.announcement =
                announcement(frame.rules, told.side(panel.announcer).last, borough);
            panel.announced_at = announced_at_;
            note_stake(frame, panel);
            note_advice(frame, scene, panel);
            if (gesture_.marches_from(borough)) panel.note = "From here";
            panel.lit = panel.lit || gesture_.marches_from(borough);
            if (gesture_.is_taken(borough)) panel.note = "Taken";
        }
        return panel;
    }

    Seat announcer(const Frame& frame, const Scene& scene) const {
        return rival_of(scene.shared && frame.view.actor >= 0 ? frame.view.actor : near_);
    }

    static void note_stake(const Frame& frame, BoroughPanel& panel) {
        if (frame.stakes == nullptr || frame.view.phase == Phase::Placement) return;
        const Stake& stake = frame.stakes->boroughs[panel.borough];
        const bool known = !panel.troops[rival_of(panel.near)].uncertain;
        panel.lead = lead_words(stake.lead(known));
        panel.lead_colour = lead_colour(stake.lead(known));
        if (frame.view.phase == Phase::Building) panel.gain = gain_words(stake, known);
    }

    void note_news(const Frame& frame, Scene& scene) {
        const Side& waiting = frame.view.side(announcer(frame, scene));
        const std::pair moves{announcer(frame, scene),
                              waiting.reinforcements - waiting.scouts_left - waiting.marches_left};
        if (std::exchange(announced_, moves) != moves && !scene.looking_back)
            announced_at_ = scene.now;
        const bool has_base =
            frame.view.phase > Phase::Bases || frame.view.side(near_).base != kNoBorough;
        if (has_base && had_base_ == false && frame.rules.has_bases)
            scene.cues.push_back(Cue::Flag);
        had_base_ = has_base;
    }

    void draw_boroughs(const Frame& frame, Scene& scene, const Box& space) {
        const Rules& rules = frame.rules;
        note_news(frame, scene);
        std::vector<BoroughPanel> panels;
        int most = 0;
        for (int borough = 0; borough < rules.count; ++borough) {
            for (const Troops& troops : panels.emplace_back(panel_of(frame, borough, scene)).troops)
                most = std::max(most, troops.known() + (troops.uncertain ? 1 : 0));
        }
        const int rows = rules.count > 8 ? 2 : 1;
        for (BoroughPanel& panel : panels) {
            const Box box = grid_cell(space, panel.borough, rules.count, rows, {px(12), px(18)});
            const IdScope scope(panel.borough);
            gesture_.take_clicks(panel.borough, hot_spot(rules.boroughs[panel.borough], box));
            panel.hovered = gesture_.active() && ImGui::IsItemHovered();
            panel.most_figures = most;
            // A player who is clicking away has no use for a tooltip under the mouse.
            if (mouse_is_live() && !scene.telling) tooltip(story_of(frame, panel, scene));
            paint_borough(panel, box, arrivals_, scene);
        }
    }

    static std::string story_of(const Frame& frame, const BoroughPanel& panel, const Scene& scene) {
        if (panel.decided)
            return clash_story(frame.rules, panel.borough, frame.revealed->side(kFirst),
                               frame.revealed->side(kSecond));
        const Seat far = rival_of(panel.near);
        Names lines{army_story(panel.troops[panel.near], scene.names[panel.near]),
                    army_story(panel.troops[far], scene.names[far])};
        if (!panel.gain.empty())
            lines.push_back(
                stake_story(frame.stakes->boroughs[panel.borough], !panel.troops[far].uncertain));
        return join(lines, "\n");
    }

    /// A hint takes the place of the guidance, so that the two never disagree.
    void paint_advice(const Frame& frame, Scene& scene, const Box& box) const {
        scene.tells_hint = frame.hint != kNoMove && frame.stakes != nullptr;
        const std::string tactic = tactic_lesson(gesture_.verb_in(frame.view.phase));
        if (!scene.tells_hint && !tactic.empty() && (scene.teaching || scene.new_rules)) {
            paint_text(box, tactic, {kForced, kBody, Align::Centre});
        } else if (!scene.tells_hint) {
            paint_text(box,
                       guidance(frame.rules, frame.revealed.value_or(frame.view), near_, scene),
                       {kForced, kBody, Align::Centre});
        } else if (!scene.looking_back) {
            paint_text(box,
                       "Hint: " + hint_reason(frame.rules, frame.view, *frame.stakes, frame.hint) +
                           " " + scene.hint_worth,
                       {kGood, kBody, Align::Centre});
        } else if (verb_of(frame.hint) != Verb::Place) {
            paint_text(box, hint_reason(frame.rules, frame.view, *frame.stakes, frame.hint),
                       {kGood, kBody, Align::Centre});
        }
    }

    void draw_foot(const Frame& frame, Scene& scene, Box foot) {
        if (scene.looking_back) {
            paint_advice(frame, scene, foot);
            return;
        }
        Box line = cut_top(foot, px(40));
        if (finale_.done()) {
            const Battle battle = battle_of(frame);
            paint_text(line,
                       battle.winner == kNobody ? "A draw" : scene.victory_words(battle.winner),
                       {seat_colour(battle.winner), {Face::Bold, 34}, Align::Centre});
            const std::string total = total_words(frame.rules, frame.revealed->side(kFirst),
                                                  frame.revealed->side(kSecond),
                                                  {scene.whose(kFirst), scene.whose(kSecond)});
            paint_text(foot,
                       reason(frame.rules, *frame.revealed) + (total.empty() ? "" : " " + total),
                       {kText, {Face::Regular, 17}, Align::Centre});
            return;
        }
        paint_advice(frame, scene, foot);
        if (frame.revealed) {
            // Far from the boroughs, where steady clicking cannot reach it.
            ImGui::SetCursorScreenPos(
                centred(cut_right(line, px(70)), {px(70), ImGui::GetFrameHeight()}).Min);
            if (button("Skip", {"Space", "", px(70)}, Look::Quiet)) finale_.skip();
            return;
        }
        if (!gesture_.active()) {
            if (frame.view.actor == rival_of(near_) && !scene.shared)
                paint_text(line, scene.names[frame.view.actor] + " to move",
                           {kDim, {Face::Regular, 18}, Align::Centre});
            return;
        }
        const Font font{Face::Bold, 21};
        const Seat actor = frame.view.actor;
        const std::string task = scene.is_you(actor) ? capitalised(gesture_.task())
                                                     : scene.names[actor] + ": " + gesture_.task();
        const float width = std::ceil(measure(task, font).x);
        // The buttons are placed by their width in the last frame.
        Box row = centred(line, {width + px(16) + buttons_width_, ImGui::GetFrameHeight()});
        paint_text(cut_left(row, width), task,
                   {scene.is_you(actor) ? kText : seat_colour(actor), font});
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
    Forecast forecast_;
    Finale finale_;
    Celebration celebration_;
    const Move* hint_seen_ = nullptr;
    std::optional<bool> had_base_;
    /// The seat whose move is announced, and a count that each of its moves changes.
    std::pair<Seat, int> announced_;
    double announced_at_ = kLongAgo;
    bool was_shared_ = false;
    float buttons_width_ = 0;
};

}  // namespace

std::unique_ptr<Board> make_play_board() {
    return std::make_unique<PlayBoard>();
}

}  // namespace borough::ui::borough_board
