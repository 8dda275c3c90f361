#pragma once

#include "app/ui/widgets.h"

namespace borough::ui {

/// One titled paragraph of a game's rules.
inline void rule_section(const char* title, const std::string& text) {
    paragraph(title, kText, kStrong);
    paragraph(text, kDim);
    ImGui::Spacing();
}

}  // namespace borough::ui
