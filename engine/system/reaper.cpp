#include "engine/system/reaper.h"

#include <condition_variable>
#include <iostream>
#include <mutex>
#include <thread>
#include <vector>

#include "engine/core/error.h"

namespace borough {
namespace {

constexpr std::size_t kMostRetiring = 64;
constexpr std::chrono::milliseconds kReaperPause{2};
constexpr std::chrono::seconds kSlowExit{2};
constexpr std::chrono::seconds kAfterStop{1};

class Reaper {
public:
    static Reaper& instance() {
        static Reaper reaper;
        return reaper;
    }

    void add(std::unique_ptr<LineProcess> process) {
        const std::scoped_lock lock(mutex_);
        retiring_.push_back(std::move(process));
        if (retiring_.size() == 1) thread_ = std::jthread([this] { reap(); });
    }

    /// Returns false if more than `most` are still retiring after a stop, or after that long.
    bool await(std::size_t most, const std::stop_token& stop,
               std::chrono::seconds patience = std::chrono::hours(48)) {
        std::unique_lock lock(mutex_);
        return reaped_.wait_for(lock, stop, patience, [&] { return retiring_.size() <= most; });
    }

    void hurry() {
        const std::scoped_lock lock(mutex_);
        for (const auto& process : retiring_) process->allow({});
    }

private:
    /// It ends with the last process, so an idle program does not wake.
    void reap() {
        for (bool any_left = true; any_left;) {
            std::this_thread::sleep_for(kReaperPause);
            const std::scoped_lock lock(mutex_);
            std::erase_if(retiring_, [](const std::unique_ptr<LineProcess>& process) {
                const bool is_done = process->wind_down();
                if (is_done) std::clog << process->take_errors();
                return is_done;
            });
            any_left = !retiring_.empty();
            reaped_.notify_all();
        }
    }

    std::mutex mutex_;
    std::condition_variable_any reaped_;
    std::vector<std::unique_ptr<LineProcess>> retiring_;
    /// Last, so that the program's exit waits for it before the rest is destroyed.
    std::jthread thread_;
};

}  // namespace

void retire(std::unique_ptr<LineProcess> process, std::chrono::milliseconds patience) {
    process->allow(patience);
    Reaper::instance().add(std::move(process));
}

void await_room_for_process(const std::stop_token& stop) {
    if (!Reaper::instance().await(kMostRetiring, stop)) throw Cancelled();
}

void await_retired(const std::stop_token& stop, const std::function<void()>& on_slow) {
    Reaper& reaper = Reaper::instance();
    if (reaper.await(0, stop, kSlowExit)) return;
    if (on_slow && !stop.stop_requested()) on_slow();
    if (reaper.await(0, stop) || reaper.await(0, {}, kAfterStop)) return;
    reaper.hurry();
    reaper.await(0, {});
}

}  // namespace borough
