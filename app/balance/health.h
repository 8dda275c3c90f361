#pragma once

#include <vector>

#include "app/balance/view.h"
#include "engine/lab/health.h"

namespace borough::ui {

/// The part of Fairness that looks for faults in the rules, once it is asked to.
class HealthSection {
public:
    void poll() { job_.poll(); }
    void forget() { job_.reset(); }
    void draw(Lab& lab);
    const std::vector<Finding>& findings() const { return job_.result(); }

private:
    void start(Lab& lab);

    std::uint64_t games_ = kHealthGames;
    Job<std::vector<Finding>> job_;
};

}  // namespace borough::ui
