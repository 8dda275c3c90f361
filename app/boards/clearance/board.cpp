#include <optional>
#include <utility>

#include "app/boards/built_in.h"
#include "app/boards/clearance/parts.h"
#include "app/boards/clearance/workshop.h"
#include "app/ui/widgets.h"

namespace borough::ui::clearance_board {
namespace {

void read_keys(const Context& context) {
    const std::vector<int> offers = context.game.offers(context.view);
    for (int at = 0; at < std::min(9, static_cast<int>(offers.size())); ++at) {
        if (number_key(at)) context.choose(offers[at]);
    }
}

Cue cue_for(const Context& context) {
    if (context.view.over()) return context.view.fate == Fate::Won ? Cue::Victory : Cue::Defeat;
    const Link& link = *context.arrival();
    Cue cue = Cue::Place;
    for (const Effect effect : link.effects) {
        if (effect.type == kClones && effect.magnitude < 0) return Cue::Horn;
        if (effect.magnitude > 0) cue = is_flag(effect.type) ? Cue::Flag : Cue::Gain;
    }
    const Choice& choice = context.story.choices[link.choice];
    if (choice.kind != Choice::Kind::Gamble) return cue;
    return context.view.arrived_by == choice.first_link ? Cue::Gain : Cue::Loss;
}

std::vector<StoryEndings::Ending> all_endings(const AnyGame& game) {
    const Story& story = typed_game<Clearance>(game).story();
    std::vector<StoryEndings::Ending> endings;
    for (int page = 0; page < story.size(); ++page) {
        const Page& about = story.pages[page];
        if (about.ending != Ending::None)
            endings.push_back({story.ids[page], about.title, about.ending == Ending::Win});
    }
    return endings;
}

std::string ending_reached(const AnyGame& game, const AnyState& state) {
    const Story& story = typed_game<Clearance>(game).story();
    const int page = StateRef(state).as<Clearance>().page;
    return story.pages[page].ending == Ending::None ? "" : story.ids[page];
}

class ClearanceBoard final : public TypedBoard<Clearance> {
public:
    void draw_position(const BoardContext<Clearance>& given) override {
        const std::optional<int> before = std::exchange(turns_, given.view.turns);
        const bool turned = before == given.view.turns - 1 && given.view.arrived_by != kNone;
        if (before != given.view.turns) arrived_at_ = turned ? given.scene.now : kLongAgo;
        const Context context{given, given.game.story(), arrived_at_};
        if (turned) given.scene.cues.push_back(cue_for(context));
        read_keys(context);
        if (given.scene.playing) {
            draw_reader(context, free_space());
        } else {
            workshop_.draw(context, free_space());
        }
    }

    KeyHelp keys() const override {
        return {{"1 to 9", "Take that choice"},
                {"Drag, wheel", "In Sandbox: pan and zoom the map"},
                {"Click a node", "In Sandbox: see its choices, or jump to it"}};
    }

private:
    Workshop workshop_;
    std::optional<int> turns_;
    double arrived_at_ = kLongAgo;
};

}  // namespace
}  // namespace borough::ui::clearance_board

namespace borough::ui {

BoardKind clearance_boards() {
    return {.game = "clearance",
            .make = make_board<clearance_board::ClearanceBoard>,
            .paint_poster = clearance_board::paint_poster,
            .tagline = "You have been chosen for a vital mission. You may not be told what it is.",
            .endings = {clearance_board::all_endings, clearance_board::ending_reached}};
}

}  // namespace borough::ui
