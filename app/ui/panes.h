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

/// The rest of the current window, or `height` of it, as an area that scrolls.
class Scroller {
public:
    explicit Scroller(const char* id, ImVec2 size = {0, 0});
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
