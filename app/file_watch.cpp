#include "app/file_watch.h"

#include <condition_variable>
#include <mutex>
#include <optional>
#include <utility>

namespace borough::ui {
namespace {

namespace fs = std::filesystem;
using Stamp = std::optional<std::pair<fs::file_time_type, std::uintmax_t>>;

Stamp stamp_of(const fs::path& path) {
    std::error_code error;
    const auto written = fs::last_write_time(path, error);
    return error ? Stamp() : std::pair(written, fs::file_size(path, error));
}

}  // namespace

FileWatch::FileWatch(fs::path path, std::function<void()> wake)
    : path_(std::move(path)),
      thread_([this, wake = std::move(wake),
               known = stamp_of(path_)](const std::stop_token& stop) mutable {
          std::mutex mutex;
          std::condition_variable_any sleep;
          std::unique_lock lock(mutex);
          for (Stamp last = known; !stop.stop_requested();) {
              sleep.wait_for(lock, stop, std::chrono::milliseconds(200), [] { return false; });
              // An editor may write in several goes, so the file must hold still for one look.
              const Stamp now = stamp_of(path_);
              if (std::exchange(last, now) != now || !now || std::exchange(known, now) == now)
                  continue;
              changed_ = true;
              wake();
          }
      }) {}

}  // namespace borough::ui
