#pragma once

#include <cstdint>
#include <string>

#include "app/balance/view.h"
#include "app/ui/widgets.h"
#include "engine/core/parallel.h"
#include "engine/lab/fairness.h"
#include "engine/lab/figures.h"

// What the Balance tabs share to start their work and to show how far it has come.

namespace borough::ui {

/// A labelled field for a number of games, on the current line. Returns true when `games` has
/// changed.
bool games_field(Session& session, const std::string& label, std::uint64_t& games,
                 std::uint64_t fewest, const std::string& help);
/// Starts or stops a job. Returns true to start.
template <class Result>
bool run_button(const std::string& label, Job<Result>& job) {
    if (!job.running()) return button(label, {.width = px(84)}, Look::Primary);
    if (button("Stop", {.width = px(84)})) job.cancel();
    return false;
}
/// Who plays the games, in a game that has learned players. It ends on its line, and returns true
/// when `by_learned` has changed.
bool judges_field(const Lab& lab, bool& by_learned);
/// A list of the game's figures. Returns the one that was picked.
std::optional<FigureTitle> pick_figure(const std::string& label, const std::string& text,
                                       const AnyGame& game, const Control& control,
                                       const Ink& ink = {});
/// By its name, or the usual one if there is no name or these rules lack that figure.
FigureTitle chosen_figure(const AnyGame& game, const std::string& name);

Colour verdict_colour(Verdict::Kind kind);

struct WorkState {
    double share = 0;
    bool running = false;
    bool stopped = false;
    std::string error;
};
/// A thin bar across the window, then any error, and a word if the work was stopped.
void draw_progress(const Lab& lab, const WorkState& work);
template <class Result>
void draw_progress(const Lab& lab, const Job<Result>& job, double share,
                   const std::string& refusal = "") {
    draw_progress(lab, {share, job.running(), job.stopped(), refusal + job.error()});
}

}  // namespace borough::ui
