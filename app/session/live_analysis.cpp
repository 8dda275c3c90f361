#include "app/session/live_analysis.h"

#include <algorithm>

namespace borough::ui {
namespace {

AnalysisOptions options_for(const Session& session, std::span<const NodeId> line, Seat seat,
                            const AnalysisSettings& settings) {
    const Sight sight = session.sees_all() ? Sight::All : Sight::Own;
    AnalysisOptions options = seated_options(session.match(), line, seat, sight);
    options.count_known = settings.count_known && session.sees_all();
    if (settings.opposition == Opposition::Real) return options;
    options.opposition = session.sees_all() ? settings.opposition : Opposition::Random;
    options.rival = options.player = {};
    return options;
}

}  // namespace

std::shared_ptr<Analysts> LiveAnalysis::analysts(const Session& session) {
    const auto& game = session.match().setup().game;
    if (!analysts_ || analysts_->game() != game) analysts_ = std::make_shared<Analysts>(game);
    return analysts_;
}

void LiveAnalysis::follow(const Session& session, const AnalysisSettings& settings) {
    const Match& match = session.match();
    std::vector<AnalysisOptions> seat_options;
    std::vector<AnyState> states;
    line_.clear();
    if (!std::exchange(grading_was_asked_, false) || !settings.on) {
        grading_.reset();
        graded_.reset();
    }
    if (settings.on && offered(match.game())) {
        const std::vector<NodeId> line = session.shown_line();
        for (Seat seat = 0; seat < match.game().seats(); ++seat) {
            if (session.sees_all() || session.viewer() == seat)
                seat_options.push_back(options_for(session, line, seat, settings));
        }
        // Best play in the set-up is of use only to a seat. Nor does the graph show the set-up.
        const bool skips_set_up = session.sees_all() && settings.opposition != Opposition::Real;
        for (const NodeId id : line) {
            const bool near = id == session.shown() || id == match.node(session.shown()).parent;
            if (match.game().turn(match.node(id).state) == kSetUp && (skips_set_up || !near))
                continue;
            line_.push_back(id);
            states.push_back(match.node(id).state);
        }
    }
    if (seat_options != seat_options_) answers_.clear();
    if (seat_options != seat_options_ || states != states_) {
        seat_options_ = std::move(seat_options);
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
    std::vector<std::tuple<AnyState, AnalysisOptions, std::vector<PastMove>>> wanted;
    for (const bool shown : {true, false}) {
        for (const AnalysisOptions& options : seat_options_) {
            for (const NodeId id : line_) {
                const AnyState& state = session.match().node(id).state;
                if (mirrors() && options.seat != std::max(session.game().actor(state), 0)) continue;
                const Evaluation* known = at(state, options.seat);
                if ((id == session.shown()) == shown && (known == nullptr || known->provisional))
                    wanted.emplace_back(state, options, past_of(session.match(), id));
            }
        }
    }
    if (wanted.empty()) return;
    job_.start(session.workers(), [wanted, analysts = analysts(session)](const auto& port) {
        for (const Effort effort : {Effort::Quick, Effort::Full}) {
            for (const auto& [state, options, past] : wanted) {
                if (port.stop.stop_requested()) throw Cancelled();
                const auto answer = std::make_shared<Answer>(
                    Answer{state, options.seat,
                           analysts->of(options).evaluate(state, effort, {0, port.stop}, past)});
                port.update([&](auto& answers) { answers.push_back(answer); });
            }
        }
    });
}

void LiveAnalysis::take(const Answer& answer) {
    std::erase_if(answers_, [&](const Answer& old) {
        return old.state == answer.state && (old.seat == answer.seat || mirrors());
    });
    answers_.push_back(answer);
    if (!mirrors()) return;
    Answer& other = answers_.emplace_back(answer);
    other.seat = 1 - answer.seat;
    other.evaluation.chance = 1 - answer.evaluation.chance;
    other.evaluation.moves.clear();
}

const Evaluation* LiveAnalysis::grading(const Session& session, NodeId id) {
    const Match& match = session.match();
    const NodeId from = match.node(id).parent;
    const AnyState& state = match.node(from).state;
    const Seat seat = match.node(id).step.actor;
    if (!is_forecast()) return at(state, seat);
    if (!session.sees_all() && session.viewer() != seat) return nullptr;
    grading_was_asked_ = true;
    if (const std::pair asked(state, own_options(match, session.shown_line(), seat));
        asked != graded_) {
        graded_ = asked;
        grading_.start(session.workers(), [asked, past = past_of(match, from),
                                           analysts = analysts(session)](const auto& port) {
            Analyst& analyst = analysts->of(asked.second);
            for (const Effort effort : {Effort::Quick, Effort::Full}) {
                const Evaluation values =
                    analyst.evaluate(asked.first, effort, {0, port.stop}, past);
                port.update([&](Evaluation& shown) { shown = values; });
            }
        });
    }
    return &grading_.poll();
}

const Evaluation* LiveAnalysis::at(const AnyState& state, Seat seat) const {
    for (const Answer& answer : answers_) {
        if (answer.state == state && answer.seat == seat) return &answer.evaluation;
    }
    return nullptr;
}

}  // namespace borough::ui
