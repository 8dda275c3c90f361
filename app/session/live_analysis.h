#pragma once

#include <memory>
#include <vector>

#include "app/session/session.h"
#include "app/settings/preferences.h"
#include "engine/match/review.h"

namespace borough::ui {

/// The win chances of the session's line, through the viewer's eyes. Quick answers come first and
/// sharpen. It knows nothing of ImGui.
class LiveAnalysis {
public:
    static bool offered(const AnyGame& game) { return game.kind().make_analyst != nullptr; }

    /// Call each frame. Work on a line or a lens that the user has left is cancelled.
    void follow(const Session& session, const AnalysisSettings& settings);

    /// One for the viewer's seat, or one for each seat if the viewer sees everything.
    const std::vector<AnalysisOptions>& seat_options() const { return seat_options_; }
    /// Whether the chances are the seated players', which add up to 100%.
    bool is_forecast() const {
        return !seat_options_.empty() && seat_options_[0].opposition == Opposition::Real;
    }
    /// The nodes that it evaluates, in the order of play.
    const std::vector<NodeId>& line() const { return line_; }
    /// Null until there is an answer, and for a seat that has no lens.
    const Evaluation* at(const AnyState& state, Seat seat) const;
    /// The values by which the move that led to that node is graded, or null. Beside a forecast
    /// they are the review's, and are worked out only while this is called each frame.
    const Evaluation* grading(const Session& session, NodeId id);
    const Analyst& analyst(const AnalysisOptions& options) const { return analysts_->of(options); }
    const std::string& error() const { return job_.error(); }

    /// Shared with the review, so that the two agree and nothing is solved twice.
    std::shared_ptr<Analysts> analysts(const Session& session);

private:
    struct Answer {
        AnyState state;
        Seat seat;
        Evaluation evaluation;
    };

    void start(const Session& session);
    void take(const Answer& answer);
    /// One forecast serves both seats.
    bool mirrors() const { return is_forecast() && seat_options_.size() == 2; }

    std::shared_ptr<Analysts> analysts_;
    std::vector<AnalysisOptions> seat_options_;
    std::vector<NodeId> line_;
    std::vector<AnyState> states_;
    std::vector<Answer> answers_;
    Job<std::vector<std::shared_ptr<const Answer>>> job_;
    std::size_t taken_ = 0;

    std::optional<std::pair<AnyState, AnalysisOptions>> graded_;
    Job<Evaluation> grading_;
    bool grading_was_asked_ = false;
};

}  // namespace borough::ui
