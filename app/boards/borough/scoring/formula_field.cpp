#include "app/boards/borough/scoring/formula_field.h"

#include "app/ui/code_field.h"
#include "app/ui/widgets.h"
#include "engine/core/game_adapter.h"
#include "engine/core/knobs.h"
#include "engine/core/text.h"
#include "engine/games/borough/game.h"
#include "engine/games/borough/wording.h"

namespace borough::ui::borough_board {
namespace {

using namespace battle;

/// The field marks the place, so the message need not name it.
std::string without_place(std::string_view message) {
    message.remove_prefix(message.find(": ") + 2);
    if (message.starts_with("at character")) message.remove_prefix(message.find(": ") + 2);
    return capitalised(message) + (message.ends_with('?') ? "" : ".");
}

/// What a formula does that its author may not have meant.
std::string remarks_on(const Rules& rules) {
    const bool lacks_bases =
        !rules.formula.empty() && !rules.has_bases && rules.base_multiplier > 1;
    return std::string(
        trimmed((lacks_bases ? "It names neither home nor away, so the game has no bases. " : "") +
                rounding_words(rules)));
}

Settings with_new_knob(const AnyGame& game, const std::string& name) {
    Settings settings = game.settings();
    settings["knobs"] = with_knob("knobs", std::get<Names>(settings["knobs"]), name, "1");
    return settings;
}

bool can_be_knob(const AnyGame& game, const std::string& name) {
    try {
        with_new_knob(game, name);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

void name_chip(const std::string& name, const std::string& help) {
    const Font font{Face::Code, 13};
    const float width = measure(name, font).x + px(10);
    flow(width, px(4));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    hot_spot(name, {corner, corner + ImVec2{width, px(20)}});
    tooltip(help);
    fill(last_box(), ImGui::IsItemHovered() ? kHovered : kRaised, px(4));
    paint_text(last_box(), name, {kDim, font, Align::Centre});
}

}  // namespace

std::string FormulaField::built_in(const Rules& rules) const {
    if (kind_ == Formula::Kind::Total) return "points";
    Parameters plain = rules;
    plain.formula.clear();
    return formula_in_force(plain);
}

void FormulaField::put_in_force(const BoardHost& host, const std::string& text) const {
    const std::shared_ptr<const AnyGame>& game = host.any_game();
    const Rules& rules = typed_game<BoroughBattle>(*game).rules();
    Settings settings = game->settings();
    settings[key()] = text == built_in(rules) ? "" : text;
    if (settings == game->settings()) return;
    game->kind().make(settings)->start(host.batch_setup().turns);
    host.set_rules(settings, key());
}

void FormulaField::apply(const BoardHost& host) {
    const AnyGame& game = *host.any_game();
    const std::string text(trimmed(draft_));
    mistake_.reset();
    try {
        // With its leading spaces, so that the place of a mistake is its place in the field.
        if (!text.empty())
            static_cast<void>(Formula(kind_, draft_, typed_game<BoroughBattle>(game).rules()));
    } catch (const ExpressionError& error) {
        mistake_ = {without_place(error.what()), error.range};
        const std::string word = lower_case(draft_.substr(error.range.at, error.range.length));
        if (mistake_->text.starts_with("Unknown name") && can_be_knob(game, word))
            mistake_->new_knob = word;
        return;
    }
    try {
        // Clearing the field is the first step of writing something else.
        if (!text.empty() || !typing_) put_in_force(host, text);
    } catch (const ExpressionError& error) {
        const std::size_t indent = draft_.find(text);
        mistake_ = error.key == key() ? Mistake{without_place(error.what()),
                                                {error.range.at + indent, error.range.length}}
                                      : Mistake{capitalised(error.what()) + "."};
    } catch (const InputError& error) {
        mistake_ = {capitalised(error.what()) + "."};
    }
}

void FormulaField::go_back(const BoardHost& host) const {
    try {
        put_in_force(host, before_typing_);
    } catch (const InputError& error) {
        host.report_error(error.what());
    }
}

void FormulaField::draw_title(const BoardHost& host, bool is_written) {
    const bool in_borough = kind_ == Formula::Kind::Borough;
    Box row = take_row(px(22));
    const ImVec2 below = ImGui::GetCursorScreenPos();
    const Box reset = cut_right(row, px(22));
    paint_text(row, in_borough ? "What a side scores in one borough" : "A side's final score",
               {is_written ? kAccent : kText, {Face::Bold, 15}});
    tooltip(row, in_borough
                     ? "It is worked out for both sides, and rounded down. It may be negative."
                     : "It takes the place of the sum of its boroughs, and is rounded down.");
    if ((is_written || mistake_) && reset_button(std::string("Reset ") + key(), reset,
                                                 in_borough ? "Go back to the built-in scoring."
                                                            : "Go back to the plain sum.")) {
        draft_ = built_in(typed_game<BoroughBattle>(*host.any_game()).rules());
        apply(host);
    }
    ImGui::SetCursorScreenPos(below);
}

void FormulaField::draw_remarks(const BoardHost& host) {
    if (!mistake_) {
        paragraph(remarks_, kDim, kSmall);
        return;
    }
    paragraph(mistake_->text, kDanger, kSmall);
    const std::string& name = mistake_->new_knob;
    if (!name.empty() && button("Make " + name + " a knob",
                                {"A number of your own, with a slider. It starts at 1."}))
        host.set_rules(with_new_knob(*host.any_game(), name), "");
    paragraph("Still in force: " + in_force_, kDim, kSmall);
}

void FormulaField::draw_names() const {
    const IdScope scope(key());
    ImGui::Dummy({0, px(20)});
    for (const FormulaName& word : Formula::own_names(kind_)) {
        if (word.name != "seat") name_chip(word.name, word.help);
    }
    name_chip("seat", Formula::own_names(kind_)[Formula::kSeat].help);
    name_chip("more…",
              "Arithmetic: + - * / and brackets.\nTests, which give 1 or 0: = <> < <= > >=, with "
              "and, or, not.\n"
              "Functions: if(test, then, else), min, max, abs, floor, ceil, round, sqrt.\n"
              "Rules: " +
                  join(rule_names_for_formulas()) + ".\nType any other name to make it a knob.");
}

void FormulaField::draw(const BoardHost& host) {
    const Rules& rules = typed_game<BoroughBattle>(*host.any_game()).rules();
    const std::string& written = kind_ == Formula::Kind::Borough ? rules.formula : rules.total;
    const std::string in_force = written.empty() ? built_in(rules) : written;
    const bool other_rules = std::exchange(game_, host.any_game()) != host.any_game();
    if (other_rules && kind_ == Formula::Kind::Borough) remarks_ = remarks_on(rules);
    const bool went_back = mistake_ && in_force == before_typing_;
    if (std::exchange(in_force_, in_force) != in_force && !typing_ && !went_back) {
        draft_ = in_force;
        mistake_.reset();
    } else if (other_rules && mistake_) {
        apply(host);
    }
    draw_title(host, !written.empty());
    const bool changed = code_field(capitalised(key()), draft_,
                                    mistake_ ? std::optional(mistake_->range) : std::nullopt);
    const bool was_typing = std::exchange(typing_, ImGui::IsItemActive());
    if (typing_ && !was_typing) before_typing_ = in_force;
    if (was_typing && !typing_ && trimmed(draft_).empty()) draft_ = built_in(rules);
    if (changed || (was_typing && !typing_)) apply(host);
    // What was valid only on the way to a mistake, as `mine` is to `mine / theirs`, was not meant.
    if (was_typing && !typing_ && mistake_) go_back(host);
    draw_remarks(host);
    draw_names();
}

}  // namespace borough::ui::borough_board
