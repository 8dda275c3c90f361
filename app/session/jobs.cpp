#include "app/session/jobs.h"

#include <algorithm>

namespace borough::ui {

Workers::~Workers() {
    for (Worker& worker : workers_) worker.thread.request_stop();
    for (Worker& worker : workers_) worker.thread.join();
}

std::stop_source Workers::launch(std::function<void(const std::stop_token&)> work) {
    const std::scoped_lock lock(mutex_);
    workers_.remove_if([](const Worker& worker) { return worker.ended; });
    Worker& worker = workers_.emplace_back();
    worker.thread =
        std::jthread([this, &worker, work = std::move(work)](const std::stop_token& stop) mutable {
            // What the work owns is released here, so that joining this thread takes no time.
            std::exchange(work, nullptr)(stop);
            {
                const std::scoped_lock ending(mutex_);
                worker.ended = true;
            }
            ended_.notify_all();
            wake();
        });
    return worker.thread.get_stop_source();
}

bool Workers::any_wanted() const {
    return std::ranges::any_of(workers_, [](const Worker& worker) {
        return !worker.ended && !worker.thread.get_stop_token().stop_requested();
    });
}

bool Workers::busy() const {
    const std::scoped_lock lock(mutex_);
    return any_wanted();
}

void Workers::wait(std::chrono::milliseconds patience) const {
    std::unique_lock lock(mutex_);
    ended_.wait_for(lock, patience, [this] { return !any_wanted(); });
}

}  // namespace borough::ui
