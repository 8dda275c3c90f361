#include "app/boards/borough/gesture.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/ui/clipboard.h"
#include "app/ui/widgets.h"
#include "engine/core/error.h"
#include "engine/core/text.h"

namespace borough::ui::borough_board {

using namespace battle;

void Gesture::follow(const BoardContext<BoroughBattle>& context, bool enabled) {
    context_ = &context;
    active_ = enabled && context.can_move();
    if (!context.previewing() && std::exchange(position_, context.position()) != position_) {
        placed_.clear();
        choose_verb(Verb::Reinforce);
    }
    if (active_) view_ = context.view_as(context.game, context.actor());
}

void Gesture::choose_verb(Verb verb) {
    verb_ = verb;
    from_ = kNoBorough;
}

Verb Gesture::verb_in(Phase phase) const {
    return phase > Phase::Bases ? verb_ : plain_verb(phase);
}

void Gesture::show_in(View& view) const {
    if (!active_) return;
    Side& side = view.seat == view_.seat ? view.own : view.other;
    for (const int borough : placed_) ++side.opening[borough];
}

int Gesture::soldiers_left() const {
    return context_->game.rules().opening_size[view_.seat] - view_.own.placed -
           static_cast<int>(placed_.size());
}

void Gesture::pick(int borough) {
    if (view_.phase == Phase::Bases) {
        context_->play({make_move(Verb::Base, borough)});
    } else if (view_.phase == Phase::Placement) {
        if (soldiers_left() > 0) {
            placed_.push_back(borough);
            context_->dismiss_notice();
        } else {
            context_->inform("Every soldier is placed. Confirm, or take one back.");
        }
    } else if (verb_ != Verb::March) {
        context_->play({make_move(verb_, borough)});
    } else if (from_ == borough) {
        from_ = kNoBorough;
    } else if (from_ != kNoBorough) {
        const int soldiers = std::min(marchers_, view_.own.army(from_));
        context_->play({make_move(Verb::March, from_, borough, soldiers)});
    } else if (view_.own.army(borough) > 0) {
        from_ = borough;
    } else {
        context_->report_error("There are no soldiers there to march.");
    }
}

void Gesture::take_back(int borough) {
    const auto last = std::find(placed_.rbegin(), placed_.rend(), borough);
    if (last != placed_.rend()) placed_.erase(std::next(last).base());
    context_->dismiss_notice();
}

void Gesture::take_clicks(int borough, bool pressed) {
    if (active_ && pressed) pick(borough);
    if (active_ && ImGui::IsItemClicked(ImGuiMouseButton_Right)) take_back(borough);
}

void Gesture::spread_the_rest() {
    View view = view_;
    show_in(view);
    const auto opening = std::span(view.own.opening).first(context_->game.rules().count);
    while (soldiers_left() > 0) {
        const auto thinnest = std::ranges::min_element(opening);
        ++*thinnest;
        placed_.push_back(static_cast<int>(thinnest - opening.begin()));
    }
    context_->dismiss_notice();
}

void Gesture::draft(std::span<const Move> moves) {
    if (!active_ || moves.empty() || verb_of(moves[0]) != Verb::Place) return;
    placed_.clear();
    for (const Move move : moves) placed_.push_back(target_of(move));
}

void Gesture::paste() {
    try {
        const std::string text = clipboard_text();
        if (trimmed(text).empty()) throw InputError("the clipboard holds no text");
        draft(context_->game.parse_answer(view_, text));
        context_->dismiss_notice();
    } catch (const InputError& error) {
        context_->report_error(error.what());
    }
}

void Gesture::confirm() {
    if (soldiers_left() > 0) {
        context_->report_error(
            fmt::format("The opening needs {} more.", counted(soldiers_left(), "soldier")));
        return;
    }
    std::vector<Move> moves;
    moves.reserve(placed_.size());
    for (const int borough : placed_) moves.push_back(make_move(Verb::Place, borough));
    context_->play(moves);
}

void Gesture::read_keys() {
    if (!active_) return;
    for (int borough = 0; borough < context_->game.rules().count; ++borough) {
        if (number_key(borough, ImGuiMod_None, view_.phase == Phase::Placement)) pick(borough);
        if (number_key(borough, ImGuiMod_Shift, true)) take_back(borough);
    }
    if (view_.phase == Phase::Placement) {
        if (hotkey(ImGuiKey_Backspace, true) && !placed_.empty()) take_back(placed_.back());
        if (hotkey(ImGuiMod_Ctrl | ImGuiKey_V)) paste();
        if (hotkey(ImGuiKey_F)) spread_the_rest();
        if (enter_key()) confirm();
    } else if (view_.phase == Phase::Building) {
        const auto toggle = [&](Verb verb) { choose_verb(verb_ == verb ? Verb::Reinforce : verb); };
        if (view_.own.scouts_left > 0 && hotkey(ImGuiKey_S)) toggle(Verb::Scout);
        if (view_.own.marches_left > 0 && hotkey(ImGuiKey_M)) toggle(Verb::March);
    }
}

KeyHelp Gesture::keys() {
    return {{"1 to 9, 0", "Pick a borough, as a click does"},
            {"Shift + number", "Take an opening soldier back, as a right-click does"},
            {"Backspace", "Take the last opening soldier back"},
            {"F", "Fill the opening up evenly"},
            {"Ctrl+V", "Paste an opening from a spreadsheet"},
            {"Enter", "Confirm the opening"},
            {"S, M", "Scout or march, where the rules allow"}};
}

bool Gesture::is_taken(int borough) const {
    return active_ && view_.phase == Phase::Bases && !context_->may(make_move(Verb::Base, borough));
}

std::string Gesture::hint(int borough) const {
    if (is_taken(borough)) return "taken";
    if (marches_from(borough)) return "from here";
    const std::string key = number_key_name(borough);
    return key.empty() ? "" : "key " + key;
}

void Gesture::draw_placement_buttons() {
    const std::string nothing = placed_.empty() ? "No soldier is waiting to be confirmed." : "";
    ImGui::SameLine();
    if (button("Take back",
               {"Backspace takes back the last soldier. Right-click a borough, or hold "
                "Shift with its key, to take one from there.",
                nothing})) {
        take_back(placed_.back());
    }
    ImGui::SameLine();
    const int left = soldiers_left();
    if (button("Fill evenly", {"Puts the rest where you have fewest. Key F.",
                               left == 0 ? "Every soldier is placed." : ""}))
        spread_the_rest();
    ImGui::SameLine();
    if (button("Confirm", {"Enter", left > 0 ? fmt::format("Place {} more first.", left) : ""},
               left > 0 ? Look::Plain : Look::Primary)) {
        confirm();
    }
}

void Gesture::draw_building_buttons() {
    const auto offer = [&](const char* label, Verb verb, int left, const char* help) {
        ImGui::SameLine();
        const Control control{help, left == 0 ? "None is left." : ""};
        if (button(left > 0 ? fmt::format("{} ({} left)", label, left) : label, control,
                   verb_ == verb ? Look::Primary : Look::Plain)) {
            choose_verb(verb_ == verb ? Verb::Reinforce : verb);
        }
    };
    if (context_->game.rules().scouts > 0) {
        offer("Scout", Verb::Scout, view_.own.scouts_left,
              "Instead of reinforcing, learn one borough's true count and whether it is the base. "
              "Key S.");
    }
    if (context_->game.rules().marches > 0) {
        offer("March", Verb::March, view_.own.marches_left,
              "Instead of reinforcing, move up to three soldiers to another borough. Key M.");
    }
    if (verb_ != Verb::March) return;
    ImGui::SameLine();
    caption("up to", kDim, kSmall);
    ImGui::SameLine();
    if (const auto typed = stepper("Marchers", {marchers_, 1, kMaxMarch}, std::to_string(marchers_),
                                   {"How many soldiers march.", "", px(76)})) {
        context_->attempt([this, typed] {
            marchers_ =
                static_cast<int>(parse_integer("the soldiers of a march", *typed, 1, kMaxMarch));
        });
    }
}

std::string Gesture::task() const {
    if (view_.phase == Phase::Placement)
        return soldiers_left() > 0 ? "place " + counted(soldiers_left(), "soldier")
                                   : "confirm the opening";
    if (view_.phase == Phase::Bases) return "pick a base";
    if (from_ != kNoBorough) return "march to where?";
    if (verb_ == Verb::Reinforce) return "reinforce a borough";
    return verb_ == Verb::Scout ? "scout where?" : "march from where?";
}

void Gesture::draw_buttons() {
    if (view_.phase == Phase::Placement) draw_placement_buttons();
    if (view_.phase == Phase::Building) draw_building_buttons();
}

void Gesture::draw_prompt() {
    const bool person = context_->is_person(view_.seat);
    const bool begun = person || !placed_.empty() || verb_ != Verb::Reinforce;
    if (begun) {
        caption(fmt::format("{}: {}", seat_title(view_.seat), task()), seat_colour(view_.seat),
                kStrong);
    } else {
        caption(fmt::format("{} to move: step, or click a borough", seat_title(view_.seat)), kDim,
                kSmall);
        tooltip("A click makes the move in the bot's place.");
    }
    if (begun || view_.phase != Phase::Placement) draw_buttons();
}

}  // namespace borough::ui::borough_board
