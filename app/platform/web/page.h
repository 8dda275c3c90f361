#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

// The dashboard runs on a worker thread, where it may wait as it does on the desktop. These calls
// are library.js's: each runs on the page's own thread, and returns when it is done.

extern "C" {

/// Starts the flow of events. Returns false if the browser has no WebGL 2.
bool page_open();
void page_run(void (*work)(void*), void* argument);
/// Gives the canvas that many pixels, and clears it.
void page_clear(int width, int height);
/// Three bytes a pixel, from the top row down.
void page_read_pixels(std::uint8_t* rgb, int width, int height);
/// `cursor` is a name of CSS's.
void page_show(const char* cursor, bool wants_text);
void page_copy(const char* text);
/// A record separator stands between the parts.
void page_copy_link(const char* parts);
/// As in ".json,.toml", or empty for a folder.
void page_choose(const char* extensions);
void page_save_png(const char* path, const std::uint8_t* rgb, int width, int height);
/// While it is `on`, the page calls `next` for each block of that many samples.
void page_play(bool on, int rate, int samples, const float* (*next)(void*), void* argument);
}

namespace borough::ui {

/// From the page's last event of that kind. It belongs to the dashboard's thread.
inline std::optional<std::filesystem::path> chosen_on_page;

}  // namespace borough::ui
