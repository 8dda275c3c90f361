#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <stop_token>
#include <string>
#include <thread>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/learning.h"
#include "engine/core/parallel.h"
#include "engine/lab/statistics.h"

namespace borough::ui {

/// Owns the background threads, so that the window never has to wait for one to end.
class Workers {
public:
    /// `wake` is called from a worker's thread when it ends.
    explicit Workers(std::function<void()> wake = nullptr) : wake_(std::move(wake)) {}
    ~Workers();
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;

    std::stop_source launch(std::function<void(const std::stop_token&)> work);
    void wake() const {
        if (wake_) wake_();
    }
    /// Whether any work is going on that is still wanted.
    bool busy() const;
    /// Returns early when all wanted work has ended.
    void wait(std::chrono::milliseconds patience) const;

    /// A bot that answers within this lands in the same frame, with no flicker of "thinking".
    std::chrono::milliseconds quick_answer{6};
    /// The games in which players learn a rule set.
    std::uint64_t learning_games = kLearningGames;

private:
    struct Worker {
        bool ended = false;
        std::jthread thread;
    };
    bool any_wanted() const;

    std::function<void()> wake_;
    mutable std::mutex mutex_;
    mutable std::condition_variable ended_;
    std::list<Worker> workers_;
};

/// One piece of background work and its growing result. Once it is cancelled or started again,
/// nothing more from the old work is ever seen.
template <class Result>
class Job {
    struct Shared {
        std::mutex mutex;
        Result result{};
        std::string error;
        bool changed = false;
        bool ended = false;
    };

public:
    /// The work's end of the job.
    struct Port {
        template <class Change>
        void update(Change change) const {
            const std::scoped_lock lock(shared->mutex);
            change(shared->result);
            shared->changed = true;
        }

        std::shared_ptr<Shared> shared;
        std::stop_token stop;
    };

    Job() = default;
    ~Job() { cancel(); }
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    /// The work must own all that it uses, since it may outlive the job.
    void start(Workers& workers, std::function<void(const Port&)> work) {
        reset();
        shared_ = std::make_shared<Shared>();
        stop_ =
            workers.launch([shared = shared_, work = std::move(work)](const std::stop_token& stop) {
                std::string error;
                try {
                    work({shared, stop});
                } catch (const Cancelled&) {
                    return;
                } catch (const std::exception& failure) {
                    error = failure.what();
                }
                const std::scoped_lock lock(shared->mutex);
                shared->error = std::move(error);
                shared->ended = true;
            });
    }

    /// Keeps the result as last polled.
    void cancel() {
        if (!shared_) return;
        stop_.request_stop();
        shared_.reset();
        stopped_ = true;
    }
    void reset() {
        cancel();
        stopped_ = false;
        result_ = Result{};
        error_.clear();
    }

    /// Takes in what the work has done since the last call.
    const Result& poll() {
        if (const std::shared_ptr<Shared> shared = shared_) {
            const std::scoped_lock lock(shared->mutex);
            if (std::exchange(shared->changed, false)) result_ = shared->result;
            error_ = shared->error;
            if (shared->ended) shared_.reset();
        }
        return result_;
    }

    // These are as of the last poll.
    const Result& result() const { return result_; }
    bool running() const { return shared_ != nullptr; }
    /// Whether the result is that of work cut short.
    bool stopped() const { return stopped_; }
    const std::string& error() const { return error_; }

private:
    std::shared_ptr<Shared> shared_;
    std::stop_source stop_{std::nostopstate};
    Result result_{};
    std::string error_;
    bool stopped_ = false;
};

/// Every core, with the part that is done kept in the `share` of the job's result.
template <class Port>
Execution tracked(const Port& port) {
    return {0, port.stop, [port](std::uint64_t done, std::uint64_t total) {
                port.update([&](auto& result) { result.share = rate(done, total); });
            }};
}

}  // namespace borough::ui
