#include "app/boards/built_in.h"
#include "app/boards/celebration.h"
#include "app/boards/morix/parts.h"
#include "app/boards/morix/sites.h"
#include "app/ui/panes.h"

namespace borough::ui::morix_board {
namespace {

/// Compares each frame's position with the last, to start motions and sounds.
class Director {
public:
    Motion follow(const Morix& game, const State& now, Scene& scene) {
        if (last_) notice(game, *last_, now, scene);
        last_ = now;
        motion_.turn = scene.progress(turned_at_, 1.1);
        motion_.card = scene.progress(card_at_, 0.3);
        motion_.speech = scene.progress(spoke_at_, 0.7);
        motion_.walk = scene.progress(walked_at_, 0.45);
        motion_.rise = scene.progress(rose_at_, 0.7);
        return motion_;
    }

private:
    void notice_walk(const Colony& before, const Colony& now, Scene& scene) {
        if (before.crews == now.crews || before[kColonists] != now[kColonists]) return;
        for (int job = 0; job < kJobs; ++job) {
            if (now.crews[job] < before.crews[job]) motion_.from = job;
            if (now.crews[job] > before.crews[job]) motion_.to = job;
        }
        walked_at_ = scene.now;
        scene.cues.push_back(Cue::Place);
    }

    void notice(const Morix& game, const State& before, const State& now, Scene& scene) {
        notice_walk(before.colony, now.colony, scene);
        if (now.turn() == before.turn() + 1) {
            turned_at_ = scene.now;
            motion_.made = game.harvest(before.colony).made;
            const bool suffers = now.news == News::Hunger || now.news == News::Blackout;
            scene.cues.push_back(suffers ? Cue::Loss : Cue::Answer);
        }
        if (const std::uint64_t added = now.colony.standing & ~before.colony.standing; added != 0) {
            motion_.rising = added;
            rose_at_ = scene.now;
            scene.cues.push_back(Cue::Flag);
        }
        if (now.band != before.band) scene.cues.push_back(Cue::Place);
        if (now.colony.rank > before.colony.rank || now.colony.stage > before.colony.stage)
            scene.cues.push_back(Cue::Neutral);
        if (now.news != before.news || now.phase != before.phase) spoke_at_ = scene.now;
        if (now.phase == before.phase) return;
        if (now.phase == Phase::Event || now.phase == Phase::Over) card_at_ = scene.now;
        if (now.phase == Phase::Event) scene.cues.push_back(Cue::Horn);
        if (now.phase == Phase::Orders && now.choice != kNone)
            scene.cues.push_back(now.news == News::Failed ? Cue::Loss : Cue::Gain);
    }

    std::optional<State> last_;
    Motion motion_;
    double turned_at_ = kLongAgo;
    double card_at_ = kLongAgo;
    double spoke_at_ = kLongAgo;
    double walked_at_ = kLongAgo;
    double rose_at_ = kLongAgo;
};

class MorixBoard final : public TypedBoard<Morix> {
public:
    void draw_position(const BoardContext<Morix>& given) override {
        if (given.is_new_game) {
            director_ = {};
            sites_ = {};
        }
        const Box whole = free_space();
        const Context context{given,
                              given.game.content(),
                              given.view.colony,
                              given.game.harvest(given.view.colony),
                              director_.follow(given.game, given.view, given.scene),
                              whole.GetHeight() < px(380) || whole.GetWidth() < px(800)};
        const bool over = given.view.phase == Phase::Over;
        celebration_.follow(over, over && given.game.won(given.view), given.scene);
        const float gap = context.size(8, 3);
        Box space = whole;
        if (given.scene.playing) paint_goal(context, cut_top(space, context.size(20, 15), px(2)));
        draw_stocks(context, cut_top(space, context.size(48, 24), gap));
        Box stage = space;
        const Box column =
            cut_right(space, std::clamp(whole.GetWidth() * 0.25F, px(200), px(340)), gap);
        const Box adviser =
            cut_bottom(space, context.size(whole.GetHeight() > px(520) ? 88 : 64, 34), gap);
        // A card covers the adviser only where it would not fit above him.
        if (space.GetHeight() >= px(220))
            stage =
                whole.GetWidth() > px(1150) ? space : Box{stage.Min, {stage.Max.x, space.Max.y}};

        Box land = inset(space, context.size(4, 1), context.size(6, 2));
        const Box yards = cut_bottom(land, space.GetHeight() * (context.compact ? 0.36F : 0.32F));
        draw_planet(context, space, yards.Min.y - context.size(8, 2));
        draw_banner(context, space);
        sites_.draw(context, yards);
        draw_adviser(context, adviser, sites_.holding());
        draw_orders(context, column);
        if (given.view.phase != Phase::Orders && given.view.phase != Phase::Horizon)
            draw_card(context, stage);
    }

    KeyHelp keys() const override {
        return {{"1 to 5", "Pick a colonist up at that site, or put one down; or answer an event"},
                {"Drag", "Move a colonist from one site to another"},
                {"Shift + number", "Raise that building of the list"},
                {"T", "Tune the radio to the next band"},
                {"Enter, C", "End the turn, or claim a win"}};
    }

private:
    void draw_card(const Context& context, const Box& area) const {
        const Layer layer("card", area);
        if (context.view.phase == Phase::Over) {
            draw_ending(context, area);
            celebration_.paint(area, context.scene);
        } else {
            draw_event(context, area);
        }
    }

    Director director_;
    Sites sites_;
    Celebration celebration_;
};

}  // namespace
}  // namespace borough::ui::morix_board

namespace borough::ui {

BoardKind morix_boards() {
    return {.game = "morix",
            .make = make_board<morix_board::MorixBoard>,
            .paint_poster = morix_board::paint_poster,
            .tagline = "Banished to a rock by your brother. Make it rich, and go home in style."};
}

}  // namespace borough::ui
