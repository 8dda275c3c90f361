#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "app/ui/paint.h"

// The dashboard's controls. A `label` is the project's own text and identifies the widget; text
// from a user goes only where a parameter is called `text`.

namespace borough::ui {

/// Wraps at `width`, or else at the window's edge.
void paragraph(std::string_view text, Colour colour = kText, Font font = kBody, float width = 0);
/// One line as tall as a control, to stand beside one.
void caption(std::string_view text, Colour colour = kDim, Font font = kBody);
/// A section's title, in capitals.
void heading(std::string_view text);
/// Takes up a row of the window's width, to paint in.
Box take_row(float height);

/// For the last item, also when it is disabled or has the keyboard's focus.
void tooltip(std::string_view text);
/// For an area that is no item.
void tooltip(const Box& area, std::string_view text);
void show_tooltip(std::string_view text);

struct Control {
    std::string help = {};
    /// If it is not empty, the control is disabled and says this.
    std::string why_not = {};
    /// 0 fits the label.
    float width = 0;
};

/// Greys out and disables what is drawn while it lives.
class Disabled {
public:
    explicit Disabled(bool disabled) { ImGui::BeginDisabled(disabled); }
    ~Disabled() { ImGui::EndDisabled(); }
    Disabled(const Disabled&) = delete;
    Disabled& operator=(const Disabled&) = delete;
};

/// Keeps apart widgets that share a label.
class IdScope {
public:
    explicit IdScope(int id) { ImGui::PushID(id); }
    explicit IdScope(const std::string& id) {
        ImGui::PushID(static_cast<int>(ImHashData(id.data(), id.size())));
    }
    ~IdScope() { ImGui::PopID(); }
    IdScope(const IdScope&) = delete;
    IdScope& operator=(const IdScope&) = delete;
};

/// An unpainted button over an area. Its label may be any text.
bool hot_spot(const std::string& label, const Box& area);
Box last_box();

enum class Look : std::uint8_t { Plain, Primary, Quiet };
float button_width(std::string_view label);
bool button(const std::string& label, const Control& control = {}, Look look = Look::Plain);
bool icon_button(const std::string& label, Icon icon, const Control& control = {});
bool link(const std::string& label, std::string_view help = {});
/// Returns true when clicked. With `show_label` false it is the box alone.
bool checkbox(const std::string& label, bool on, const Control& control = {},
              Colour colour = kAccent, bool show_label = true);

/// Returns the text when the user has changed it and pressed Enter or left the field.
std::optional<std::string> text_field(const std::string& label, const std::string& text,
                                      const Control& control, const char* hint = "",
                                      Font font = kBody);
/// Changes `text` at every key. Returns true on Enter.
bool live_text_field(const std::string& label, std::string& text, float width,
                     const char* hint = "", Font font = kBody);

struct StepperRange {
    int value = 0;
    int min = 0;
    int max = 0;
};
/// A number to step, drag or type. What is typed comes back unchecked, so that the engine can say
/// what is wrong with it.
std::optional<std::string> stepper(const std::string& label, StepperRange range,
                                   std::string_view text, const Control& control,
                                   Colour colour = kText);

/// A bar that fills the box, with its label on it. Returns the value while it changes.
std::optional<int> slider(const std::string& label, StepperRange range, const Box& box,
                          std::string_view help = {}, bool show_value = true);

/// A small button that takes a change back. It leaves the cursor at the end of its box.
bool reset_button(const std::string& label, const Box& box, std::string_view help);
/// Veils what has been drawn in that part of a pane, to show that it has no effect.
void dim(const Box& box);
/// The start of such a control's help. Empty if `why` is.
std::string no_effect_words(const std::string& why);

/// A button that opens a list of `menu_item`s. If it returns true, call ImGui::EndCombo.
bool begin_dropdown(const std::string& label, std::string_view text, const Control& control,
                    Look look = Look::Plain, const Ink& ink = {});
bool menu_item(const std::string& text, bool selected = false, std::string_view help = {},
               Colour colour = kText);
/// Returns the choice when another is picked.
std::optional<int> choose(const std::string& label, std::span<const std::string> choices,
                          int current, const Control& control);

/// Returns whether one was clicked. With `marked` false none looks chosen.
bool tabs(std::span<const std::string> labels, int& current, float height = 0, float gap = px(18),
          bool marked = true);

/// Writes a row's label and moves to where its control goes. Returns the control's width.
float row_label(std::string_view text, std::string_view help = {}, const Ink& ink = {kDim});
/// Continues the line if `width` more fits, and otherwise starts a new one.
void flow(float width, float gap = -1);

/// Whether the mouse has moved since the last click or key.
bool mouse_is_live();

/// A key that acts anywhere, unless a text field or a dialog has the keyboard.
bool hotkey(ImGuiKeyChord chord, bool repeat = false);
/// The same for a key that moves or presses the keyboard's focus once Tab has shown it.
bool board_key(ImGuiKeyChord chord, bool repeat = false);
/// -1, 0 or 1, from two of those.
int board_key_step(ImGuiKey back, ImGuiKey forward);
/// Either Enter, as a `board_key`.
bool enter_key();
/// The hotkey of an item that counts from 0: 1 to 9 and then 0, on the top row or the keypad. Later
/// items have no key, and its name is then empty.
bool number_key(int index, ImGuiKeyChord modifiers = ImGuiMod_None, bool repeat = false);
std::string number_key_name(int index);

}  // namespace borough::ui
