#pragma once

namespace borough::ui {

/// ImGui::NewFrame, except that each key keeps the modifiers that it was pressed with. ImGui would
/// take a press of P and the release of Ctrl that follows it in one frame, and see a bare P.
void begin_frame();
/// Whether a frame need not be shown, that long after the last one was. ImGui takes about one key a
/// frame, so with a slow renderer typing would otherwise fall far behind.
bool may_go_unseen(double seconds);

}  // namespace borough::ui
