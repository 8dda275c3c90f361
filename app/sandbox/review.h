#pragma once

#include <optional>

#include "app/session/live_analysis.h"
#include "app/ui/paint.h"

namespace borough::ui {

/// Grades a seat's moves on the line, each on what the seat knew, beside its skill and its luck.
class ReviewPanel {
public:
    /// `header` is the spare room beside the pane's tabs.
    void draw(Session& session, LiveAnalysis& analysis, Box header);
    /// Stops the work while the panel is out of sight.
    void pause();
    void show_seat(Seat seat) { seat_ = seat; }

private:
    struct Progress {
        std::optional<SeatReview> review;
        double done = 0;
    };

    void follow(const Session& session, LiveAnalysis& analysis);
    void draw_moves(Session& session, const SeatReview& review);

    Seat seat_ = 0;
    bool lists_all_ = false;
    /// What the job was started for.
    std::vector<AnyState> line_;
    NodeId last_node_ = kRoot;
    Seat viewer_ = kAllSeeing;
    AnalysisOptions options_;
    Job<Progress> job_;
};

}  // namespace borough::ui
