// The dashboard's workers, with no screen, so that the thread sanitizer can watch them.

#include "app/session/session.h"

#include <semaphore>

#include "app/session/file_watch.h"
#include "engine/files/text_file.h"
#include "engine/lab/counts.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::test;
using namespace borough::ui;

namespace {

void settle(Session& session) {
    do {
        session.workers().wait(std::chrono::milliseconds(50));
        session.update(0);
    } while (session.thinking());
}

}  // namespace

TEST_CASE("commands that overtake a thinking bot leave the game that the seed gives") {
    const Setup setup = setup_of({"mcts:iterations=60", "greedy"}, 5);
    Workers workers;
    Session session(workers, Match(setup));
    Rng rng(1);
    for (int command = 0; command < 60; ++command) {
        switch (rng.below(5)) {
            case 0: session.restart(); break;
            case 1: session.back_turn(); break;
            case 2: session.undo(); break;
            case 3: session.step_turn(); break;
            default: session.step_to_end();
        }
        session.update(0);
    }
    session.step_to_end();
    settle(session);
    CHECK(moves_of(session.match()) == moves_of(played(setup)));
}

TEST_CASE("a job that is started again shows nothing of its earlier work") {
    Workers workers;
    Job<Study> job;
    for (const GameKind& kind : catalog()) {
        Setup setup{.game = kind.make(), .seed = 1};
        setup.players.assign(setup.game->seats(), {"random"});
        for (const std::uint64_t games : {1'000'000'000, 40}) {
            job.start(workers, [batch = Batch{setup, games}](const Job<Study>::Port& port) {
                study_batch(batch, {}, true, {3, port.stop}, [&](const Study& part) {
                    port.update([&](Study& study) { study += part; });
                });
            });
            workers.wait(std::chrono::milliseconds(5));
        }
        while (job.poll(), job.running()) workers.wait(std::chrono::milliseconds(5));
        CHECK(job.result().now.tally.games == 40);
    }
}

TEST_CASE("a watched file wakes the window when it is saved") {
    const Scratch scratch;
    std::counting_semaphore<> woken(0);
    FileWatch watch(scratch.write("rules.toml", "a"), [&] { woken.release(); });
    CHECK_FALSE(watch.take_change());
    write_file_atomically(watch.path(), "bb");
    woken.acquire();
    CHECK(watch.take_change());
    CHECK_FALSE(watch.take_change());
}
