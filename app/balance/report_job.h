#pragma once

#include <filesystem>
#include <string>

#include "app/balance/view.h"
#include "engine/lab/comparison.h"

namespace borough::ui {

/// Writes the report on a comparison, as it stood when it was asked for.
class ReportJob {
public:
    void poll() { job_.poll(); }
    void draw_button(Lab& lab, const Comparison& comparison, const Names& more);
    /// How far it has come, or where it went.
    void draw_state(const Lab& lab);

private:
    struct Progress {
        std::string doing;
        double share = 0;
    };

    std::filesystem::path path_;
    Job<Progress> job_;
};

}  // namespace borough::ui
