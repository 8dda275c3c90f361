#pragma once

#include <string>

#include "app/ui/paint.h"

// Panes at fixed places, the bars that resize them, and dialogs.

namespace borough::ui {

/// A rounded, padded child window for as long as it lives.
class Pane {
public:
    Pane(const char* id, const Box& box, ImGuiWindowFlags flags = 0);
    ~Pane() { ImGui::EndChild(); }
    Pane(const Pane&) = delete;
    Pane& operator=(const Pane&) = delete;
};

/// An unpainted child window for as long as it lives. It keeps the mouse from what lies beneath.
class Layer {
public:
    Layer(const char* id, const Box& box);
    ~Layer() { ImGui::EndChild(); }
    Layer(const Layer&) = delete;
    Layer& operator=(const Layer&) = delete;
};

/// An area that scrolls: a box, or that size from the cursor, where 0 takes what is left.
class Scroller {
public:
    explicit Scroller(const char* id, ImVec2 size = {0, 0});
    Scroller(const char* id, const Box& box);
    ~Scroller() { ImGui::EndChild(); }
    Scroller(const Scroller&) = delete;
    Scroller& operator=(const Scroller&) = delete;
};

inline constexpr ImGuiWindowFlags kNoScrolling =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

// Each cuts a pane off `space`, with a bar beside it whose dragging changes the stored size.
Box split_left(const std::string& label, Box& space, float& width, float least, float leave);
Box split_right(const std::string& label, Box& space, float& width, float least, float leave);
Box split_top(const std::string& label, Box& space, float& share, float least, float leave);

/// A centred dialog of that unscaled size with a title and a close button, shown while `open`. If
/// it returns true, call ImGui::EndPopup. Escape closes it.
bool begin_dialog(const char* id, std::string_view title, bool& open, ImVec2 size);

}  // namespace borough::ui
