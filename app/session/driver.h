#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/session/jobs.h"
#include "engine/match/advance.h"

namespace borough::ui {

/// Advances a copy of the match on a worker, and brings its steps back to the real one.
class Driver {
public:
    /// Returns false to halt after a step. It runs on the worker.
    using Watch = std::function<bool(const Match&)>;

    struct Ending {
        Halt halt = Halt::Goal;
        std::string error;
    };

    explicit Driver(Workers& workers) : workers_(workers) {}

    /// Until it ends or is cancelled, only `collect` may change the match.
    void start(const Match& match, Goal goal, Watch watch = nullptr);
    /// Plays the steps made since the last call. Returns how the advance ended, once.
    std::optional<Ending> collect(Match& match);
    void cancel();
    /// The next advance starts each external bot afresh.
    void dismiss_players() { table_.reset(); }
    bool busy() const { return job_.running(); }

private:
    /// The players last from one advance to the next, since an external bot is slow to start.
    struct Table {
        Setup setup;
        Lineup lineup;
    };
    struct Progress {
        std::vector<Step> steps;
        Halt halt = Halt::Goal;
    };

    Workers& workers_;
    std::shared_ptr<Table> table_;
    Job<Progress> job_;
    std::size_t collected_ = 0;
};

}  // namespace borough::ui
