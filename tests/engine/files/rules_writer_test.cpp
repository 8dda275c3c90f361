#include "engine/files/text_file.h"
#include "tests/support/helpers.h"
#include "tests/support/random_rules.h"

using namespace borough;
using namespace borough::test;

namespace {

std::string saved_over(const std::string& old, const Names& assignments) {
    const Scratch scratch;
    const std::string file = scratch.write("rules.toml", old);
    save_rules(*game_with(assignments), file);
    return read_text_file(file, kMebibyte);
}

}  // namespace

TEST_CASE("saved rules keep the designer's comments, order and spelling") {
    CHECK(saved_over("# Évry, week 1\n\nPoints_Cap=3 # é\ngame = 'borough'\nhandicap = 2.0\n# end",
                     {"points_cap=12", "handicap=2", "scouts=1"}) ==
          "# Évry, week 1\n\nPoints_Cap=12 # é\ngame = 'borough'\nhandicap = 2.0\n# end\nscouts = "
          "1\n");
    CHECK(saved_over("game = \"borough\"\nhandicap = 2 # why\n", {}) ==
          "game = \"borough\"\nhandicap = 0 # why\n");
    CHECK(saved_over("game = \"borough\"\nhandycap = 2 # a slip\n", {}) ==
          "game = \"borough\"\n# handycap = 2 # a slip\n");
}

TEST_CASE("comments inside a list outlast a change to it") {
    const std::string old =
        "game = \"borough\"\nboroughs = [\n  \"É#\", # west\n  \"B\", # east\n]\n";
    CHECK(saved_over(old, {"boroughs=[\"É#\", \"C\"]"}) == replaced(old, "\"B\"", "\"C\""));
    CHECK(saved_over(old, {"boroughs=[A,B,C]"}) ==
          "game = \"borough\"\nboroughs = [\"A\", \"B\", \"C\"]  # west\n# east\n");
}

TEST_CASE("knobs are saved where and how the designer wrote them") {
    const Names now{"knobs.a=1.5", "knobs.c=3", "handicap=1"};
    CHECK(saved_over("game = \"borough\"\n\n# mine\n[Knobs]\na = 1 # one\nb = 2\n", now) ==
          "game = \"borough\"\nhandicap = 1\n\n# mine\n[Knobs]\na = 1.5 # one\n# b = 2\nc = 3\n");
    CHECK(saved_over("knobs.a = 1.50 # one\ngame = \"borough\"\n", now) ==
          "knobs.a = 1.50 # one\ngame = \"borough\"\nhandicap = 1\nknobs.c = 3\n");
    CHECK(saved_over("game = \"borough\"\nknobs = {a = 1} # one\n", now) ==
          "game = \"borough\"\nknobs = {a = 1.5, c = 3} # one\nhandicap = 1\n");
    CHECK_REFUSED(parse_rules("[knobs]\na = 1\nhandicap = 2", find_game("borough")),
                  "handicap is a rule, so it must stand above [knobs]");
}

TEST_CASE("a new file takes the comments of the file that the rules came from") {
    const Scratch scratch;
    const std::string origin = scratch.write("old.toml", "# mine\ngame = \"borough\"\n");
    save_rules(*game_with({"handicap=1"}), scratch.path("new.toml"), origin);
    CHECK(read_text_file(scratch.path("new.toml"), kMebibyte) ==
          "# mine\ngame = \"borough\"\nhandicap = 1\n");
    CHECK_REFUSED(save_rules(*game_with(), scratch.write("broken.toml", "# notes\nhandicap = ")),
                  "mend it or choose another name. Line 2");
}

TEST_CASE("saved rules go on naming their content file, from any folder, while it is the content") {
    const Scratch scratch;
    const GameKind& kind = find_game("purrs");
    const std::string own = kind.make()->content() + "# mine\n";
    scratch.write("own.toml", own);
    const std::string old = "game = \"purrs\"\ncontent = \"own.toml\" # cats\n";
    const std::string file = scratch.write("rules.toml", old);
    std::filesystem::create_directory(scratch.path("sub"));
    save_rules(*kind.make({{"content", own}}), scratch.path("sub/copy.toml"), file);
    CHECK(read_text_file(scratch.path("sub/copy.toml"), kMebibyte) ==
          replaced(old, "own", "../own"));
    for (const std::string& content : {own, own + "# more\n", kind.make()->content()}) {
        save_rules(*kind.make({{"content", content}}), file);
        CHECK(read_rules_file(file, kind).make()->content() == content);
        CHECK_SAYS(read_text_file(file, kMebibyte), "# cats");
    }
}

TEST_CASE("rules of every game read back as they were saved, over any other rules") {
    const Scratch scratch;
    Rng rng = Luck(15, 0).stream(0, {});
    for (const GameKind& kind : catalog()) {
        const std::string file = scratch.write(kind.name, "# kept\n");
        for (int round = 0; round < 6; ++round) {
            const auto game = random_rules(kind, rng);
            save_rules(*game, file);
            CHECK(read_rules_file(file, kind).make()->settings() == game->settings());
            CHECK_SAYS(read_text_file(file, kMebibyte), "# kept\n");
        }
    }
}
