#include "engine/files/text_file.h"
#include "engine/files/toml.h"
#include "tests/support/helpers.h"

using namespace borough;
using namespace borough::test;
using namespace std::string_literals;

namespace {

Settings read(std::string_view toml) {
    return parse_rules(toml, find_game("borough")).settings;
}

}  // namespace

TEST_CASE("text reads the same in every usual encoding") {
    for (const std::string& bytes :
         {"é€\n"s, "\xEF\xBB\xBFé€\r\n"s, "\xE9\x80\r"s, "\xFF\xFE\xE9\0\xAC\x20\n\0"s,
          "\xFE\xFF\0\xE9\x20\xAC\0\n"s}) {
        CHECK(decode_text(bytes) == "é€\n");
    }
    CHECK(decode_text("a\0b\0"s) == "ab");
    CHECK(decode_text("\xFF\xFE\x3D\xD8\x00\xDE"s) == "\U0001F600");
    CHECK(decode_text("\x81\xE9\x9D") == "\u0081é\u009D");
    CHECK(decode_text("CAF\xC9\xA0:\n\xE9") == "CAFÉ\u00A0:\né");
    CHECK_REFUSED(decode_text("PK\3\4"), "save a workbook as CSV");
    CHECK_REFUSED(decode_text("abc\0def"s), "not a text file");
    CHECK_REFUSED(decode_text("\xFF\xFE\x3D\xD8"s), "UTF-16");
}

TEST_CASE("a file that cannot be read is named with the cause") {
    const Scratch scratch;
    CHECK_REFUSED(read_text_file(scratch.path("absent"), kMebibyte),
                  "absent: cannot read it: no such file");
    CHECK_REFUSED(read_text_file(scratch.path(), kMebibyte), "folder");
    CHECK_REFUSED(read_text_file(scratch.write("big", std::string(kMebibyte + 1, 'x')), kMebibyte),
                  "limit of 1 MiB");
}

TEST_CASE("writing replaces a file whole, through a link, and leaves nothing behind") {
    const Scratch scratch;
    const std::string file = scratch.write("file", "old");
    std::filesystem::create_symlink(file, scratch.path("link"));
    write_file_atomically(scratch.path("link"), "new");
    CHECK(read_text_file(file, kMebibyte) == "new");
    CHECK(std::filesystem::is_symlink(scratch.path("link")));
    CHECK_REFUSED(write_file_atomically(scratch.path("absent/file"), "x"),
                  "absent/file: cannot write it");
    CHECK_REFUSED(write_file_atomically(scratch.path(), "x"), "folder");
    CHECK(std::distance(std::filesystem::directory_iterator(scratch.path()), {}) == 2);
}

TEST_CASE("rules come back from their own file") {
    const auto game = game_with({R"(boroughs=["A \"b\"", "C\\d", "Río"])", "weights=[1,2,3]",
                                 "scoring=majority", "borough_tiebreak=false", "handicap=-2"});
    CHECK(game->kind().make(read(rules_toml(*game)))->settings() == game->settings());
    CHECK(rules_toml(*game_with({"weights=[1,1,1,1,1]"})) == "game = \"borough\"\n");
}

TEST_CASE("a rules file forgives case and a decimal point") {
    CHECK(read("Game = 'Borough'\nSCORING = ' Majority'\nbase_multiplier = 3.0") ==
          Settings{{"scoring", "majority"s}, {"base_multiplier", 3}});
}

TEST_CASE("a mistake in a rules file is reported with its line") {
    CHECK_REFUSED(read("\nbase_multipler = 3"),
                  "line 2: unknown parameter 'base_multipler': did you mean 'base_multiplier'");
    CHECK_REFUSED(read("turns_max = 201"),
                  "line 1: turns_max must be a whole number from 0 to 200");
    CHECK_REFUSED(read("handicap = 1.5"), "handicap must be a whole number");
    CHECK_REFUSED(read("handicap = [1]"), "not a list");
    CHECK_REFUSED(read("handicap = 1\nHandicap = 2"), "line 2: handicap is set twice");
    CHECK_REFUSED(read("\n\nscoring = "), "line 3: not valid TOML");
    CHECK_REFUSED(read("# nothing"), "it is empty");
    CHECK_REFUSED(read("game = 'chess'"), "unknown game 'chess'");
    CHECK_REFUSED(read("version = 2\nfuture = 1"), "version 1 of rules files");
    CHECK_REFUSED(read("a = " + std::string(100'000, '[')), "line 1: it nests more than 32 deep");
}

TEST_CASE("the usual slips in TOML get plain advice") {
    CHECK_REFUSED(read("\nscoring = majority"), "Text must be in quotes");
    CHECK_REFUSED(read("fur=#C9803F"), "Text must be in quotes");
    CHECK_REFUSED(read("scoring = \"majority\nhandicap = 1"), "A quote is not closed");
    CHECK_REFUSED(read("Leaf,Sand\n1,2"), "key = value");
    CHECK_REFUSED(read(R"(game = "C:\games\own.toml")"), "single quotes");
    CHECK_REFUSED(read("game = 'purrs'\ncontent = \"C:\\temp\\new.toml\""),
                  "line 2: content: put a path");
}

TEST_CASE("what may be a thousand is not taken for one") {
    for (const char* rule : {"points_cap = 1.000", "handicap=-2.000 # x", "weights = [1, 12.000]",
                             "weights = [\n1.000]"})
        CHECK_REFUSED(read(rule), ".000 may mean");
    CHECK_REFUSED(game_with({"points_cap=1.000"}), "not '1.000'");
    CHECK(read("points_cap = 1.0000\nhandicap = 0.000 # = 1.000") ==
          Settings{{"points_cap", 1}, {"handicap", 0}});
}

TEST_CASE("rules that are at odds are reported with a line") {
    const GameKind& kind = find_game("borough");
    CHECK_REFUSED(parse_rules("handicap = 1\nweights = [1, 2]", kind).make(), "line 2: weights");
    CHECK_REFUSED(parse_rules("\n\nturns_max = 3", kind).make(), "line 3: turns_min (10)");
}

TEST_CASE("a key can stand in a bot's options whatever the borough's name") {
    const auto game = game_with({R"(boroughs=["Leaf, North", "R+D", "Łódź"])"});
    CHECK(make_player(*game, PlayerSpec::parse(game->kind(), "pattern:base=ŁÓDŹ,cycle=leaf+r"),
                      0) != nullptr);
    CHECK(game->words(game->parse_move("place R+D")).text == "place r");
    CHECK_REFUSED(game_with({R"(boroughs=["+", "B"])"}), "no word");
}

TEST_CASE("--set takes TOML or bare words") {
    CHECK(game_with({"boroughs=[North Gate, South Gate]"})->settings() ==
          game_with({R"(boroughs=["North Gate","South Gate"])"})->settings());
    CHECK_REFUSED(game_with({"scoring"}), "KEY=VALUE");
    CHECK_REFUSED(game_with({"scoring=ration"}), "did you mean 'ratio'");
    CHECK_REFUSED(game_with({"weights=[1,2"}), "not closed");
}

TEST_CASE("any text comes back whole from its TOML string") {
    for (const std::string text : {"", "a\"b\\", "one\ntwo\n", "\n'''\n\"\"\"", "é\t\x01\n'"})
        CHECK(parse_toml("text = " + toml_string(text)).items.at(0).text == text);
}

TEST_CASE("an accented letter may stand wherever a space may be looked for") {
    CHECK(parse_toml("a = \"\"\"\\\n  Élan\"\"\"").items.at(0).text == "Élan");
    for (const char* text : {"clé = 1", "a = é", "a = 1é", "a = [}", "[é]"})
        CHECK_REFUSED(parse_toml(text), "line 1: not valid TOML");
}

TEST_CASE("deep keys are refused, and dots in text are not") {
    std::string dotted = "a";
    for (int part = 0; part < 100'000; ++part) dotted += ".a";
    CHECK_REFUSED(parse_toml("\n" + dotted + " = 1"), "line 2: it nests more than 32 deep");
    CHECK(parse_toml("a = \"\"\"\\\"" + dotted + "\"\"\"\" # " + dotted).items.size() == 1);
}
