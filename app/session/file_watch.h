#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <thread>

namespace borough::ui {

/// Notices when a file, or one in a folder, is saved again or removed. It looks a few times a
/// second, on a thread of its own, so that an idle window need draw no frames.
class FileWatch {
public:
    /// `wake` is called from that thread.
    FileWatch(std::filesystem::path path, std::function<void()> wake);

    const std::filesystem::path& path() const { return path_; }
    bool take_change() { return changed_.exchange(false); }

private:
    std::filesystem::path path_;
    std::atomic<bool> changed_ = false;
    std::jthread thread_;
};

}  // namespace borough::ui
