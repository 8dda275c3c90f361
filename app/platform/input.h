#pragma once

namespace borough::ui {

/// ImGui::NewFrame, except that each key keeps the modifiers that it was pressed with. ImGui would
/// take a press of P and the release of Ctrl that follows it in one frame, and see a bare P.
void begin_frame();

}  // namespace borough::ui
