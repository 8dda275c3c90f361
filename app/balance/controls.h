#pragma once

#include <cstdint>
#include <string>

#include "app/session/jobs.h"
#include "app/session/session.h"
#include "app/ui/widgets.h"
#include "engine/core/parallel.h"
#include "engine/lab/statistics.h"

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
/// A thin bar across the window, then any error.
void draw_progress(double share, bool running, const std::string& error);
/// The same for a job, which says so if it was stopped.
template <class Result>
void draw_progress(const Job<Result>& job, double share, const std::string& refusal = "") {
    draw_progress(share, job.running(), refusal + job.error());
    if (job.stopped()) paragraph("Stopped early, so the results are partial.", kForced, kSmall);
}

/// Every core, with the part that is done kept in the `share` of the job's result.
template <class Port>
Execution tracked(const Port& port) {
    return {0, port.stop, [port](std::uint64_t done, std::uint64_t total) {
                port.update([&](auto& result) { result.share = rate(done, total); });
            }};
}

}  // namespace borough::ui
