#include "app/ui/parameter_editor.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/ui/clipboard.h"
#include "app/ui/weight_bars.h"
#include "app/ui/widgets.h"
#include "engine/core/pasted.h"
#include "engine/core/range_weights.h"
#include "engine/core/rule_changes.h"
#include "engine/core/text.h"

namespace borough::ui {
namespace {

using Kind = Parameter::Kind;

std::string help_of(const Parameter& parameter) {
    return fmt::format("{}\n{}: {}.", parameter.help, parameter.key, allowed_values(parameter));
}

std::optional<std::string> edit_number(const Parameter& parameter, const std::string& label,
                                       std::int64_t number, const Control& control) {
    const bool has_word = number == 0 && !parameter.zero_text.empty();
    return stepper(label, {static_cast<int>(number), parameter.min, parameter.max},
                   has_word ? parameter.zero_text : parameter.prefix + std::to_string(number),
                   control);
}

std::optional<Value> edit_value(const Parameter& parameter, const Value& value,
                                const Control& control) {
    const std::string& label = parameter.label;
    if (parameter.kind == Kind::Integer) {
        return edit_number(parameter, label, std::get<std::int64_t>(value), control);
    }
    if (parameter.kind == Kind::Flag) {
        const bool on = std::get<bool>(value);
        if (choose(label, Names{"no", "yes"}, on ? 1 : 0, control)) return !on;
        return std::nullopt;
    }
    if (parameter.kind == Kind::Choice) {
        const auto current = find_name(parameter.key, value_text(value), parameter.choices);
        const auto picked = choose(label, parameter.choices, static_cast<int>(current), control);
        if (picked) return parameter.choices[*picked];
        return std::nullopt;
    }
    return text_field(label, value_text(value), control, parameter.zero_text.c_str());
}

/// A list of names, and beside each name its item in every list that has one for each.
class ListEditor {
public:
    ListEditor(std::span<const Parameter> parameters, const Parameter& list, Settings settings,
               const WhyNoEffect& why_no_effect)
        : list_(list), settings_(std::move(settings)), why_no_effect_(why_no_effect) {
        for (const Parameter& parameter : parameters) {
            if (parameter.one_for_each == list.key) columns_.push_back(&parameter);
        }
    }

    std::optional<Settings> draw() {
        // One cell is left to the field that has the keyboard.
        const bool by_key = ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_V) &&
                            pasted_cells(clipboard_text()).size() > 1;
        if (by_key) ImGui::ClearActiveID();
        const Names names = std::get<Names>(settings_[list_.key]);
        ImGui::Dummy({0, px(2)});
        Box titles = take_row(px(18));
        paint_text(cut_left(titles, px(kNameWidth + 6)), list_.label, {kDim, kSmall});
        for (const Parameter* column : columns_) {
            paint_text(cut_left(titles, px(kNumberWidth + 6)), column->label, {kDim, kSmall});
        }
        for (std::size_t row = 0; row < names.size() && !changed_; ++row) draw_row(names, row);
        const bool full = std::ssize(names) >= list_.most_items;
        if (button("Add",
                   {.why_not = full ? fmt::format("{} is the most.", list_.most_items) : ""})) {
            add_row();
        }
        ImGui::SameLine();
        const bool by_button = button(
            "Paste", {"Take the names, their numbers or both from a spreadsheet's cells. Ctrl+V"});
        if ((by_key || by_button) && !changed_) paste();
        ImGui::Dummy({0, px(2)});
        return changed_ ? std::optional(settings_) : std::nullopt;
    }

private:
    static constexpr float kNameWidth = 190;
    static constexpr float kNumberWidth = 96;

    Names& names() { return std::get<Names>(settings_[list_.key]); }
    Integers& numbers(const Parameter& column) { return std::get<Integers>(settings_[column.key]); }

    void draw_row(const Names& shown, std::size_t row) {
        const std::string number = std::to_string(row + 1);
        if (const auto name = text_field("Name " + number, shown[row], {.width = px(kNameWidth)})) {
            names()[row] = *name;
            changed_ = true;
        }
        for (const Parameter* column : columns_) {
            ImGui::SameLine();
            const std::string idle = why_no_effect_(column->key);
            const auto typed =
                edit_number(*column, column->label + " " + number, numbers(*column)[row],
                            {no_effect_words(idle) + help_of(*column), "", px(kNumberWidth)});
            if (!idle.empty()) dim(last_box());
            if (!typed) continue;
            Names items = split(value_text(numbers(*column)), "+");
            items[row] = *typed;
            settings_[column->key] = items;
            changed_ = true;
        }
        ImGui::SameLine();
        if (icon_button("Remove " + number, Icon::Cross, {"Remove it."}) && !changed_) {
            const auto at = static_cast<std::ptrdiff_t>(row);
            names().erase(names().begin() + at);
            for (const Parameter* column : columns_)
                numbers(*column).erase(numbers(*column).begin() + at);
            changed_ = true;
        }
    }

    /// The rules then refuse a list of the wrong length, and say why.
    void paste() {
        Names words;
        Names figures;
        for (const std::string& cell : pasted_cells(clipboard_text()))
            (to_integer(cell) && !columns_.empty() ? figures : words).push_back(cell);
        if (!words.empty()) {
            names() = words;
            for (const Parameter* column : columns_)
                numbers(*column).resize(words.size(), column->item_default);
        }
        if (!figures.empty()) settings_[columns_[0]->key] = figures;
        changed_ = !words.empty() || !figures.empty();
    }

    void add_row() {
        if (changed_) return;
        std::size_t number = names().size();
        std::string name;
        do {
            name = fmt::format("New {}", ++number);
        } while (std::ranges::find(names(), name) != names().end());
        names().push_back(name);
        for (const Parameter* column : columns_) numbers(*column).push_back(column->item_default);
        changed_ = true;
    }

    const Parameter& list_;
    Settings settings_;
    const WhyNoEffect& why_no_effect_;
    std::vector<const Parameter*> columns_;
    bool changed_ = false;
};

/// The rows of one table of parameters, and the edit that one of them makes in a frame.
class Rows {
public:
    Rows(std::span<const Parameter> parameters, const Settings& settings, WhyNoEffect why_no_effect)
        : parameters_(parameters),
          settings_(settings),
          changed_(without_defaults(parameters, settings)),
          why_no_effect_(std::move(why_no_effect)) {}

    void draw(const Parameter& parameter) {
        const Value& value = value_in(settings_, parameter);
        if (parameter.kind == Kind::Knobs) {
            if (auto next = edit_knobs(parameter, std::get<Names>(value), why_no_effect_)) {
                set(parameter, std::move(next->knobs));
                edit->key = next->key;
            }
            return;
        }
        const std::string idle = why_no_effect_(parameter.key);
        const Box space = free_space();
        Control control{no_effect_words(idle) + help_of(parameter)};
        control.width = draw_label(parameter, control.help);
        const Box row{space.Min, {space.Max.x, space.Min.y + ImGui::GetFrameHeight()}};
        if (!parameter.weighs_range.first.empty()) {
            draw_weights(parameter, control);
        } else if (parameter.most_items > 0) {
            draw_list(parameter, control);
        } else if (auto next = edit_value(parameter, value, control)) {
            set(parameter, std::move(*next));
        }
        if (!idle.empty()) dim(row);
    }

    std::optional<ParameterEdit> edit;

private:
    void set(const Parameter& parameter, Value value) {
        edit = {parameter.key, changed_};
        edit->settings[parameter.key] = std::move(value);
    }

    /// Returns the width of the control that is to follow.
    float draw_label(const Parameter& parameter, const std::string& help) {
        Settings rest = changed_;
        for (const Parameter& other : parameters_) {
            if (other.key == parameter.key || other.one_for_each == parameter.key)
                rest.erase(other.key);
        }
        if (rest.size() == changed_.size()) return row_label(parameter.label, help);
        const float width = row_label("", "");
        Box label = last_box();
        const Box reset = cut_right(label, px(18));
        paint_text(label, parameter.label, {kAccent, kStrong});
        tooltip(label, help);
        const bool is_list = parameter.most_items > 0;
        if (reset_button("Reset " + parameter.label, reset,
                         is_list ? "Reset them."
                                 : "Reset to " + shown_value(parameter, parameter.fallback) + "."))
            edit = {"", std::move(rest)};
        ImGui::SameLine(0, px(4));
        return width;
    }

    void draw_list(const Parameter& parameter, const Control& control) {
        const std::size_t count = std::get<Names>(value_in(settings_, parameter)).size();
        if (!begin_dropdown(parameter.label, std::to_string(count), control)) return;
        if (auto next = ListEditor(parameters_, parameter, settings_, why_no_effect_).draw())
            edit = {parameter.key, std::move(*next)};
        ImGui::EndCombo();
    }

    void draw_weights(const Parameter& parameter, const Control& control) {
        const Integers weights = filled_weights(parameters_, parameter, settings_);
        const Integers bell = bell_shape(static_cast<int>(weights.size()));
        const bool is_even = std::ranges::count(weights, weights[0]) == std::ssize(weights);
        const std::string shape = weights == bell ? "bell" : "custom";
        if (begin_dropdown(parameter.label, is_even ? "even" : shape, control)) {
            if (menu_item("even", is_even)) set(parameter, Integers{});
            if (menu_item("bell", !is_even && weights == bell)) set(parameter, bell);
            const Control list{
                "A whole weight for each, in order. Cells from a spreadsheet can be pasted.", "",
                px(320)};
            if (auto typed = text_field(parameter.label + " list",
                                        join(split(value_text(weights), "+"), " "), list))
                set(parameter, std::move(*typed));
            ImGui::EndCombo();
        }
        if (weights.size() < 2) return;
        if (auto next = weight_bars(parameter.label, weights,
                                    weighed_range(parameters_, parameter, settings_).first))
            set(parameter, std::move(*next));
    }

    std::span<const Parameter> parameters_;
    const Settings& settings_;
    Settings changed_;
    WhyNoEffect why_no_effect_;
};

}  // namespace

std::optional<ParameterEdit> edit_parameters(
    std::span<const Parameter> parameters, const Settings& settings,
    const WhyNoEffect& why_no_effect, const std::function<bool(const Parameter&)>& is_wanted) {
    Rows rows(parameters, settings,
              [&](const std::string& key) { return why_no_effect ? why_no_effect(key) : ""; });
    for (const Parameter& parameter : parameters) {
        const bool has_row = parameter.one_for_each.empty() && parameter.kind != Kind::Content &&
                             parameter.kind != Kind::Formula;
        if (has_row && (!is_wanted || is_wanted(parameter))) rows.draw(parameter);
    }
    return rows.edit;
}

}  // namespace borough::ui
