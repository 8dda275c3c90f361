#include <sstream>

#include "app/shell/launch.h"
#include "engine/match/replay.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::test;
using namespace borough::ui;

namespace {

Launch launch(const Names& words) {
    std::ostringstream out;
    return read_launch(words, out).value_or(Launch{});
}

}  // namespace

TEST_CASE("the last match comes back only when no flag says what to play") {
    CHECK(launch({"--size", "800x600"}).resumes);
    CHECK_FALSE(launch({"--seed", "3"}).resumes);
    CHECK(launch({"--seed", "3"}).setup.player_texts() == Names{"classic", "classic"});
}

TEST_CASE("FILE is a replay or a rules file") {
    const Scratch scratch;
    const Match match = played(setup_of({}, 77));
    CHECK(launch({scratch.write("saved", replay_text(match))}).setup.seed == 77);
    CHECK(launch({scratch.write("r.toml", "handicap = 2")}).setup.game->settings() ==
          game_with({"handicap=2"})->settings());
    CHECK_REFUSED(launch({scratch.path("saved"), "--seed", "1"}), "--seed cannot go with a replay");
}

TEST_CASE("a rules file is followed from the start, and a --set counts as the window's change") {
    const Scratch scratch;
    const std::string file = scratch.write("r.toml", "handicap = 2");
    const Origin origin = launch({file, "--set", "points_cap=4"}).origin;
    CHECK(origin.rules_file == file);
    CHECK(origin.rules_as_read == Settings{{"handicap", std::int64_t{2}}});
    CHECK(launch({"--rules", "fair"}).origin == Origin{});
}

TEST_CASE("with no terminal to read, a bad FILE is told in the window") {
    const Scratch scratch;
    const std::string file = scratch.write("r.toml", "handycap = 2");
    CHECK_REFUSED(launch({file}), "r.toml");
    const Launch kept = launch({"--keep-open", file});
    CHECK_SAYS(kept.trouble, "did you mean 'handicap'");
    CHECK(kept.trouble.starts_with(file));
    CHECK(kept.resumes);
    CHECK_FALSE(kept.file);
    CHECK_REFUSED(launch({"--keep-open", file, "--size", "big"}), "--size");
}

TEST_CASE("bad flags are refused by name") {
    CHECK_REFUSED(launch({"--size", "big"}), "--size");
    CHECK_REFUSED(launch({"--scale", "nan"}), "--scale");
    CHECK_REFUSED(launch({"--workspace", "sandbx"}), "did you mean 'sandbox'");
}

TEST_CASE("settings come back, and are not written unless they have changed") {
    const Scratch scratch;
    UserFiles files(scratch.path("new folder"));
    CHECK(files.load_preferences() == Preferences{});
    files.save(Preferences{});
    CHECK_FALSE(std::filesystem::exists(scratch.path("new folder")));
    const Preferences preferences{1300, 800, 1.5F, {300, 320, 0.5F, 0.25F}, {"a.json"}, {false}};
    files.save(preferences);
    CHECK(files.load_preferences() == preferences);
    CHECK(files.trouble().empty());
}

TEST_CASE("the stored settings of version 1 open whole") {
    const Scratch scratch;
    std::filesystem::copy(stored("settings-1.json"), scratch.path("settings.json"));
    CHECK(UserFiles(scratch.path()).load_preferences() == Preferences{1300,
                                                                      800,
                                                                      1.5F,
                                                                      {300, 320, 0.5F, 0.25F},
                                                                      {"a.json"},
                                                                      {false},
                                                                      {35, true, true, true, true},
                                                                      true});
}

TEST_CASE("a damaged settings file is set aside, and the defaults apply") {
    const Scratch scratch;
    scratch.write("settings.json", R"({"version": 1, "window_width": "wi)");
    UserFiles files(scratch.path());
    CHECK(files.load_preferences() == Preferences{});
    CHECK_SAYS(files.trouble(), "settings.json.unreadable-1");
    CHECK(std::filesystem::exists(scratch.path("settings.json.unreadable-1")));
}

TEST_CASE("flags can start a game in Play, whose seed Sandbox does not share unless it is given") {
    const Launch fresh =
        launch(split("--workspace play --rules fair --player human --player master"));
    CHECK(fresh.play->difficulty == "Sage");
    CHECK(fresh.play->aids.empty());
    CHECK(fresh.play->match.setup().seed != fresh.setup.seed);
    const Launch known = launch(split("--workspace play --seed 7"));
    CHECK(known.play->match.setup().seed == 7);
    CHECK(known.play->match.setup().players[0].is_human());
    CHECK_FALSE(known.play->aids.empty());
    CHECK_FALSE(launch(split("--workspace play --game share-wars")).play);
}
