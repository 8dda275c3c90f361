#include "app/live_analysis.h"

#include <algorithm>

namespace borough::ui {

std::shared_ptr<Analysts> LiveAnalysis::analysts(const Session& session) {
    const auto& game = session.match().setup().game;
    if (!analysts_ || analysts_->game() != game) analysts_ = std::make_shared<Analysts>(game);
    return analysts_;
}

void LiveAnalysis::follow(const Session& session, bool enabled) {
    const Match& match = session.match();
    std::vector<Lens> lenses;
    std::vector<AnyState> states;
    line_.clear();
    if (enabled && offered(match.game())) {
        const std::vector<NodeId> line = session.shown_line();
        for (Seat seat = 0; seat < match.game().seats(); ++seat) {
            if (session.sees_all()) lenses.push_back({seat, Sight::All, opposition, count_known});
            if (session.viewer() == seat) lenses.push_back(own_lens(match, line, seat));
        }
        // Only a seat has a use for the set-up, and only for the move before it or just made.
        for (const NodeId id : line) {
            const bool near = id == session.shown() || id == match.node(session.shown()).parent;
            if (match.game().turn(match.node(id).state) == kSetUp && (session.sees_all() || !near))
                continue;
            line_.push_back(id);
            states.push_back(match.node(id).state);
        }
    }
    if (lenses != lenses_) answers_.clear();
    if (lenses != lenses_ || states != states_) {
        lenses_ = std::move(lenses);
        states_ = std::move(states);
        std::erase_if(answers_, [&](const Answer& answer) {
            return std::ranges::count(states_, answer.state) == 0;
        });
        start(session);
    }
    for (const auto& answers = job_.poll(); taken_ < answers.size(); ++taken_)
        take(*answers[taken_]);
}

void LiveAnalysis::start(const Session& session) {
    job_.reset();
    taken_ = 0;
    // The shown position goes first. Each later solve then covers the positions that follow it.
    std::vector<std::pair<AnyState, Lens>> wanted;
    for (const bool shown : {true, false}) {
        for (const Lens& lens : lenses_) {
            for (const AnyState& state : states_) {
                const Evaluation* known = at(state, lens.seat);
                if ((state == session.shown_state()) == shown &&
                    (known == nullptr || known->provisional))
                    wanted.emplace_back(state, lens);
            }
        }
    }
    if (wanted.empty()) return;
    job_.start(session.workers(), [wanted, analysts = analysts(session)](const auto& port) {
        for (const Effort effort : {Effort::Quick, Effort::Full}) {
            for (const auto& [state, lens] : wanted) {
                if (port.stop.stop_requested()) throw Cancelled();
                const auto answer = std::make_shared<Answer>(Answer{
                    state, lens.seat, analysts->of(lens).evaluate(state, effort, {0, port.stop})});
                port.update([&](auto& answers) { answers.push_back(answer); });
            }
        }
    });
}

void LiveAnalysis::take(const Answer& answer) {
    std::erase_if(answers_, [&](const Answer& old) {
        return old.state == answer.state && old.seat == answer.seat;
    });
    answers_.push_back(answer);
}

const Evaluation* LiveAnalysis::at(const AnyState& state, Seat seat) const {
    for (const Answer& answer : answers_) {
        if (answer.state == state && answer.seat == seat) return &answer.evaluation;
    }
    return nullptr;
}

}  // namespace borough::ui
