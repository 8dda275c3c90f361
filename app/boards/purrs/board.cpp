#include <fmt/format.h>

#include <optional>

#include "app/boards/built_in.h"
#include "app/boards/celebration.h"
#include "app/boards/purrs/parts.h"
#include "app/boards/purrs/scenery.h"
#include "engine/games/purrs/game.h"

namespace borough::ui::purrs_board {
namespace {

constexpr double kClashSeconds = 0.9;
constexpr double kEntranceSeconds = 0.6;

/// Starts motions and sounds by comparing each frame's position with the last. Only a single step
/// forward starts one, so a jump along the timeline shows its position at rest.
class Director {
public:
    Motion follow(const Content& content, const Run& run, Scene& scene) {
        if (last_) notice(content, *last_, run, scene);
        last_ = run;
        const Motion motion{scene.progress(clash_at_, kClashSeconds),
                            scene.progress(entrance_at_, kEntranceSeconds), drawn_};
        if (motion.clash >= 1 && std::exchange(verdict_due_, false) && run.phase >= Phase::Win)
            scene.cues.push_back(run.phase == Phase::Lose ? Cue::Defeat : Cue::Victory);
        return motion;
    }

    float confetti(Scene& scene) const {
        return scene.progress(clash_at_ + kClashSeconds, kConfettiSeconds);
    }

private:
    void notice(const Content& content, const Run& was, const Run& run, Scene& scene) {
        const Fight& fight = run.fight;
        const bool same_fight = run.fights == was.fights && run.cat == was.cat;
        if (same_fight && fight.turn == was.fight.turn + 1) {
            clash_at_ = scene.now;
            drawn_ = kNone;
            const int edge =
                fight.answered == kNone ? 0 : content.edge(fight.played, fight.answered);
            scene.cues.push_back(edge > 0 ? Cue::Gain : (edge < 0 ? Cue::Loss : Cue::Neutral));
        } else if (!same_fight || fight.turn != was.fight.turn || fight.answered == kNone) {
            clash_at_ = kLongAgo;
        }
        if (run.phase >= Phase::Win && was.phase < Phase::Win) verdict_due_ = true;
        for (int card = 0; card < kMostCards; ++card) {
            if (same_fight && fight.pile[card] < was.fight.pile[card]) drawn_ = card;
        }
        const bool begins =
            was.phase == Phase::Start && run.fights == was.fights + 1 && fight.turn == 0;
        const bool enters = was.phase == Phase::Epilogue && run.phase == Phase::Start;
        if (begins || enters) {
            entrance_at_ = scene.now;
            scene.cues.push_back(begins ? Cue::Horn : Cue::Flag);
        }
        if (same_fight && run.changes > was.changes) scene.cues.push_back(Cue::Place);
    }

    std::optional<Run> last_;
    double clash_at_ = kLongAgo;
    double entrance_at_ = kLongAgo;
    int drawn_ = kNone;
    bool verdict_due_ = false;
};

/// One line for a new player.
std::string guidance(const Context& context) {
    const Run& run = context.run;
    const Fight& fight = run.fight;
    const auto counter = [&](int card) {
        return fmt::format("{}, which is weak against {}.", context.content.cards[card].name,
                           match_ups(context.content, card, -1, run.cat));
    };
    if (context.game.actor(run) == kNobody) return "";
    if (run.phase == Phase::Start) {
        if (run.fights == 0)
            return "Beat every cat on the ladder. This deck will do for the first: press Fight!";
        return "Pick a deck, and tune it with + and -. This cat favours " +
               counter(context.cat().favourite);
    }
    if (run.phase == Phase::Lose) return "A cat plays the same pattern in every fight.";
    if (run.phase >= Phase::Win) return "Every cat has a pattern of its own.";
    if (total(fight.pile) == 0) return "Nothing is left to draw. Win with the cards in your hand.";
    if (fight.turn < run.seen.size)
        return "On this turn of the last fight the cat played " +
               counter(run.seen.cards[fight.turn]);
    if (fight.turn < 2)
        return "Click a card to play it. This cat favours " + counter(context.cat().favourite);
    return "The cat repeats a pattern. Guess its next card from the row marked SEEN, and play what "
           "beats it.";
}

/// Returns the card under the mouse, or kNone.
int draw_fight(const Context& context, Box box) {
    const float gap = context.size(8);
    const bool roomy = box.GetHeight() >= px(300);
    const Box lower = cut_bottom(box, roomy ? box.GetHeight() * 0.29F : px(48), gap);
    paint_notebook(context,
                   cut_bottom(box, std::max(px(22), context.size(roomy ? 56 : 40)), gap / 2));
    paint_stage(context, box);
    if (context.run.phase < Phase::Win || context.motion.clash < 1)
        return draw_hand(context, lower);
    draw_result(context, lower);
    return kNone;
}

void paint_side(const Context& context, Box box, int lit) {
    const float rows = static_cast<float>(cards_at_hand(context).size()) + 2;
    const float table = std::min(rows * std::max(px(22), context.size(35)),
                                 std::max(rows * px(22), box.GetHeight() * 0.5F));
    if (box.GetHeight() >= table + px(62)) {
        paint_ladder(context,
                     cut_top(box, box.GetHeight() - table - context.size(8), context.size(8)));
    }
    paint_damage_table(context, box, lit);
}

class PurrsBoard final : public TypedBoard<Purrs> {
public:
    void draw_position(const BoardContext<Purrs>& given) override {
        if (given.is_new_game) director_ = {};
        const Box whole = free_space();
        const float zoom = std::clamp(
            std::min(whole.GetWidth() / px(1200), whole.GetHeight() / px(600)), 0.6F, 1.4F);
        const Motion motion = director_.follow(given.game.content(), given.view.run, given.scene);
        const Context context{given, given.game.content(), given.view.run, motion, zoom};

        given.scene.page = given.steps();  // a card leaves the hand, and another takes its place
        if (given.view.run.phase == Phase::Start) given.scene.page = -given.view.run.fights;

        Box space = whole;
        if (!given.scene.playing) {
            paint_state_machine(context, cut_top(space, std::max(px(44), context.size(66)), px(5)));
        }
        const Box side = cut_right(
            space, std::max(px(150), std::min(context.size(300), whole.GetWidth() * 0.25F)),
            context.size(10));
        if (given.scene.teaching) {
            paint_text(cut_bottom(space, std::max(px(20), context.size(26))), guidance(context),
                       {kForced, context.font(15), Align::Centre});
        }
        const bool starts = given.view.run.phase == Phase::Start;
        paint_side(context, side,
                   starts ? draw_deck_screen(context, space) : draw_fight(context, space));

        given.scene.telling = given.game.actor(given.view.run) == kNobody && motion.clash < 1;
        if (given.scene.playing && given.game.won(given.view.run) && !given.scene.telling)
            paint_confetti(whole, director_.confetti(given.scene));
    }

    KeyHelp keys() const override {
        return {{"1 to 9", "Play that kind of card, or before a fight put one in the deck"},
                {"Shift + number", "Take one out of the deck"},
                {"D", "Take the next prebuilt deck"},
                {"Enter", "Fight, go on to the next cat, or try again"}};
    }

private:
    Director director_;
};

}  // namespace
}  // namespace borough::ui::purrs_board

namespace borough::ui {

BoardKind purrs_boards() {
    return {
        .game = "purrs",
        .make = make_board<purrs_board::PurrsBoard>,
        .paint_poster = purrs_board::paint_poster,
        .tagline =
            "Every cat is a creature of habit. Learn the habit, and play the card that beats it."};
}

}  // namespace borough::ui
