#pragma once

#include <stop_token>

namespace borough::ui {

/// Waits until PulseAudio promptly accepts or refuses a connection, so that starting SDL will not
/// hold up the window. Returns false after a stop. Where SDL would not use it, there is no wait.
bool wait_for_sound_server(const std::stop_token& stop);

}  // namespace borough::ui
