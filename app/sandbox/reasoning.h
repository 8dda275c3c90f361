#pragma once

#include <optional>
#include <string>

#include "app/sandbox/test_folder.h"
#include "app/session/live_analysis.h"

namespace borough::ui {

/// The step at the shown moment, from the inside: a bot's candidates, beliefs and view, what
/// another bot would have played, or a roll's odds.
class ReasoningPanel {
public:
    explicit ReasoningPanel(TestFolder& tests) : tests_(tests) {}

    void draw(Session& session, LiveAnalysis& analysis);
    /// Shows what that bot would have played, or with none, what was.
    void ask_of(std::optional<PlayerSpec> bot) { asking_ = std::move(bot); }

private:
    void draw_decision(Session& session, LiveAnalysis& analysis, NodeId id);
    void draw_staleness(const Session& session, const Step& step);
    void draw_second_opinion_picker(const Session& session, float width);
    /// `others` are moves that could be demanded in its place, each with the reason.
    void draw_test_menu(Session& session, NodeId id,
                        const std::vector<std::pair<Move, std::string>>& others);
    /// Null until the other bot has answered.
    const Step* second_opinion(const Session& session, NodeId id);
    void draw_moves(Session& session, NodeId id, const Step& step) const;

    TestFolder& tests_;
    int tab_ = 0;
    /// The other bot that is being asked, and the position and player that `answer_` is for.
    std::optional<PlayerSpec> asking_;
    AnyState asked_at_;
    std::uint64_t asked_seed_ = 0;
    std::optional<PlayerSpec> asked_;
    Job<std::optional<Step>> answer_;
};

}  // namespace borough::ui
