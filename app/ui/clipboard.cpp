#include "app/ui/clipboard.h"

#include <imgui.h>

namespace borough::ui {

std::string clipboard_text() {
    const char* const held = ImGui::GetClipboardText();
    std::string text = held != nullptr ? held : "";
    std::erase(text, '\r');
    return text;
}

}  // namespace borough::ui
