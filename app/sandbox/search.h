#pragma once

#include <optional>
#include <string>

#include "app/session/session.h"
#include "engine/lab/find.h"

namespace borough::ui {

/// Scans the batch of the match's seed, rules and bots for a condition, and opens any game that
/// meets it.
class SearchPanel {
public:
    /// Call each frame, also while it is not shown.
    void update(const Session& session);
    void draw(Session& session);

private:
    struct Progress {
        std::vector<Hit> hits;
        std::uint64_t searched = 0;
    };

    void start(Session& session);
    void draw_controls(Session& session);
    void draw_hits(Session& session) const;

    std::string condition_;
    std::string games_ = "100000";
    /// What the results are of.
    std::optional<Setup> setup_;
    std::uint64_t wanted_ = 0;
    Job<Progress> job_;
};

}  // namespace borough::ui
