#include "app/session/driver.h"

namespace borough::ui {

void Driver::start(const Match& match, Goal goal, Watch watch) {
    cancel();
    const Setup& setup = match.setup();
    if (!table_ || table_->setup.game != setup.game || table_->setup.players != setup.players) {
        table_ = std::make_shared<Table>(Table{setup, make_lineup(setup)});
    }
    collected_ = 0;
    job_.start(workers_, [copy = match, table = table_, goal,
                          watch = std::move(watch)](const Job<Progress>::Port& port) mutable {
        const auto report = [&](const Match& now) {
            port.update(
                [&](Progress& progress) { progress.steps.push_back(now.node(now.cursor()).step); });
            return !watch || watch(now);
        };
        const Halt halt = advance(copy, table->lineup, goal, report, port.stop);
        port.update([&](Progress& progress) { progress.halt = halt; });
    });
}

std::optional<Driver::Ending> Driver::collect(Match& match) {
    if (!busy()) return std::nullopt;
    const Progress& progress = job_.poll();
    while (collected_ < progress.steps.size()) match.play(progress.steps[collected_++]);
    if (busy()) return std::nullopt;
    return Ending{progress.halt, job_.error()};
}

void Driver::cancel() {
    // The old worker may be inside a player still, so the next one gets its own.
    if (busy()) table_.reset();
    job_.reset();
}

}  // namespace borough::ui
