#pragma once

struct GLFWwindow;

namespace borough::ui {

/// Replaces the way that ImGui's back end names keys, so that hotkeys work on any layout:
/// - A letter or digit is the key that types it, or if none does, the key where a US keyboard has
///   it. That gives French its digits and Russian its letters.
/// - With Ctrl, whatever types + or = is ImGuiKey_Equal, and whatever types - is ImGuiKey_Minus.
///   No other sign is a key.
void read_keys_by_layout(GLFWwindow* window);

}  // namespace borough::ui
