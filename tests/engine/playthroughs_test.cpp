// Stored playthroughs pin the random streams, the rules and the bots, under every compiler.

#include <fmt/format.h>

#include <cstdlib>

#include "engine/files/text_file.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::test;

namespace {

std::string playthroughs(const GameKind& kind) {
    constexpr std::uint64_t kSeed = 0xFEDC'BA98'7654'3210;
    std::string text;
    for (const Preset* preset : {&kind.presets.front(), &kind.presets.back()}) {
        for (const std::string& bot : {std::string("random"), kind.balance.strong_bot}) {
            Setup setup{
                .game = kind.make(preset->settings), .seed = kSeed, .index = text.size() % 7};
            setup.players.assign(setup.game->seats(), {bot});
            const Match match = played(setup);
            const Outcome outcome = match.game().outcome(match.state());
            text += fmt::format("{} rules, {}, game {}: winner {}, first score {}\n{}\n\n",
                                preset->name, bot, setup.index, outcome.winner, outcome.scores[0],
                                join(moves_of(match)));
        }
    }
    return text;
}

void check_stored(const std::string& name, const std::string& text) {
    const std::string file = BOROUGH_SOURCE_DIR "/tests/playthroughs/" + name + ".txt";
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread runs
    if (std::getenv("BOROUGH_RECORD") != nullptr) write_file_atomically(file, text);
    const bool same = read_text_file(file, kMebibyte) == text;
    CHECK_MESSAGE(same, file,
                  " differs. If the game was changed on purpose, set BOROUGH_RECORD=1.");
}

}  // namespace

TEST_CASE("every game plays as it is stored") {
    for (const GameKind& kind : catalog()) check_stored(kind.name, playthroughs(kind));
}

TEST_CASE("Borough Battle's presets play as they are stored, with each of its scripted bots") {
    const GameKind& kind = find_game("borough");
    std::string text;
    for (const Preset& preset : kind.presets) {
        for (const char* bot :
             {"greedy", "classic", "even", "mirror", "pattern", "random", "expert"}) {
            const Match match = played({kind.make(preset.settings), {{bot}, {"greedy"}}, 2026});
            text += fmt::format("{} rules, {} against greedy\n{}\n\n", preset.name, bot,
                                join(moves_of(match)));
        }
    }
    check_stored("borough-presets", text);
}

TEST_CASE("master plays and learns as it is stored") {
    std::string text;
    for (const Match& match :
         {played(setup_of({"master", "master"}, 1)),
          played(setup_of({"master:games=256", "master"}, 2, {"scouts=2", "marches=2"}))})
        text += join(moves_of(match)) + "\n";
    check_stored("master", text);
}
