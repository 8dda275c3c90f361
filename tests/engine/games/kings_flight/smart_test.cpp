#include <set>

#include "engine/lab/audit.h"
#include "engine/lab/batch.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::test;

namespace {

Setup flight_of(const std::string& king, const std::string& monster,
                const Settings& settings = {}) {
    const GameKind& kind = find_game("kings-flight");
    return {
        kind.make(settings), {PlayerSpec::parse(kind, king), PlayerSpec::parse(kind, monster)}, 13};
}

}  // namespace

TEST_CASE("smart picks every unit and disaster, and explains each move") {
    std::set<std::string> verbs;
    Setup setup = flight_of("smart", "smart");
    for (; setup.index < 60; ++setup.index) {
        const Match match = played(setup);
        for (const Node& node : match.nodes()) {
            if (node.step.actor < 0) continue;
            verbs.insert(split(match.game().words(node.step.move).text)[0]);
            REQUIRE_FALSE(node.step.why->note.empty());
            REQUIRE(node.step.why->candidates.at(0).move == node.step.move);
        }
    }
    CHECK(verbs == std::set<std::string>{"march", "builder", "miner", "ranger", "rest", "flood",
                                         "rockfall", "wildfire", "wolves", "wait"});
}

TEST_CASE("a smart monster wins both by nightfall and by wounds") {
    std::set<std::string> endings;
    for (Setup setup = flight_of("smart", "smart", Settings{{"hearts", 1}}); setup.index < 30;
         ++setup.index)
        endings.insert(field_of(played(setup), "ending"));
    CHECK(endings.contains("nightfall"));
    CHECK(endings.contains("slain"));
}

TEST_CASE("every preset is even between smart bots, and smart beats random in either seat") {
    for (const Preset& preset : find_game("kings-flight").presets) {
        INFO(preset.name);
        const auto wins = simulate({flight_of("smart", "smart", preset.settings), 100}, {}).wins;
        CHECK(wins[0] > 35);
        CHECK(wins[1] > 35);
    }
    CHECK(simulate({flight_of("smart", "random"), 100}, {}).wins[0] >= 75);
    CHECK(simulate({flight_of("random", "smart"), 100}, {}).wins[1] >= 95);
}

TEST_CASE("nothing in the fog changes what the king sees or does") {
    const Setup setup = flight_of("smart", "random");
    const AuditReport report =
        audit(setup, [&](Seat seat) { return make_player(*setup.game, {"smart"}, seat); }, 20, {});
    CHECK(report.variations > 50);
    CHECK_FALSE(report.leak);
}
