#include "app/session/file_watch.h"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <utility>

namespace borough::ui {
namespace {

namespace fs = std::filesystem;
using Stamp = std::optional<std::pair<fs::file_time_type, std::uintmax_t>>;

constexpr std::chrono::milliseconds kBetweenLooks{200};
// An editor may write in several goes, or remove the file first, so it must hold still for a while.
constexpr int kLooksWhenWritten = 1;
constexpr int kLooksWhenGone = 5;

Stamp stamp_of(const fs::path& path) {
    std::error_code error;
    const auto written = fs::last_write_time(path, error);
    if (error) return {};
    if (!fs::is_directory(path, error)) return std::pair(written, fs::file_size(path, error));
    // A folder's own time changes when files come and go, but not when one is edited.
    constexpr int kMostEntries = 200;
    std::uintmax_t times = 0;
    fs::directory_iterator entry(path, error);
    for (int seen = 0; seen < kMostEntries && entry != fs::directory_iterator();
         ++seen, entry.increment(error))
        times +=
            static_cast<std::uintmax_t>(entry->last_write_time(error).time_since_epoch().count());
    return std::pair(written, times);
}

}  // namespace

FileWatch::FileWatch(fs::path path, std::function<void()> wake)
    : path_(std::move(path)),
      thread_([this, wake = std::move(wake),
               known = stamp_of(path_)](const std::stop_token& stop) mutable {
          std::mutex mutex;
          std::condition_variable_any sleep;
          std::unique_lock lock(mutex);
          int still_looks = 0;
          for (Stamp last = known; !stop.stop_requested();) {
              sleep.wait_for(lock, stop, kBetweenLooks, [] { return false; });
              const Stamp now = stamp_of(path_);
              still_looks = std::exchange(last, now) == now ? still_looks + 1 : 0;
              if (still_looks < (now ? kLooksWhenWritten : kLooksWhenGone) || now == known)
                  continue;
              known = now;
              changed_ = true;
              wake();
          }
      }) {}

}  // namespace borough::ui
