#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "engine/files/text_file.h"
#include "engine/flags/printable_stream.h"
#include "tests/tools/run_cli.h"

using namespace borough;
using namespace borough::test;

TEST_CASE("escape codes never reach the output, and JSON keeps them exactly") {
    const std::string name = "\033[31mRed\u009B\u202Ex\u202C";
    const std::string sheet = "Name,Leaf,Sand,Cloud,Stone,Mist\n" + name + ",10\nB,10\n";
    for (const std::string format : {"", "--csv", "--json"}) {
        const Run done = run("tournament --games 2 --openings - " + format, {}, sheet);
        CHECK_SAYS(done.out, R"(\u001b[31mRed\u009b\u202ex\u202c)");
        if (format == "--json") CHECK(done.json()["standings"][0]["name"] == name);
    }
    CHECK_SAYS(refusal("replay", {"\033]0;x\a"}), R"(\u001b]0;x\u0007)");
}

TEST_CASE("a character that is written a byte at a time is still understood") {
    std::ostringstream out;
    {
        const cli::PrintableStream guard(out);
        for (const char byte : std::string("é\u009B東\r\n")) out << byte;
        cli::PrintableStream::write_verbatim(out, "\033[K");
        out << "\xE6";
    }
    CHECK(out.str() == "é\\u009b東\n\033[K\uFFFD");
}

TEST_CASE("a file that is taken as Windows-1252 is named once") {
    const Scratch scratch;
    const std::string rules = scratch.write("r.toml", "boroughs = ['\xC9vry', 'B']");
    const Run done = run("play --rules", {rules});
    CHECK_SAYS(done.out, "Évry");
    CHECK(done.err == rules +
                          ": it is not UTF-8, so it was read as Windows-1252. If letters look "
                          "wrong, save it as UTF-8.\n");
    CHECK(run("play --rules", {scratch.write("u.toml", "boroughs = ['Évry', 'B']")}).err.empty());
}

TEST_CASE("pasted cells are taken wherever a list is typed") {
    const std::string typed =
        run("play --seed 1 --json --set weights=[1,2,3] --player pattern:opening=6+0+4,cycle=c+a",
            {"--set", "boroughs=[A 1, B, C]"})
            .out;
    REQUIRE_FALSE(typed.empty());
    for (const std::string gap : {"\t", "\r\n"}) {
        CHECK(run("play --seed 1 --json",
                  {"--set", join(Names{"boroughs=A 1", "B", "C\n"}, gap), "--set",
                   join(Names{"weights=1", "2", "3\n"}, gap), "--player",
                   join(Names{"pattern:opening=6", "", "4,cycle=c", "a"}, gap)})
                  .out == typed);
    }
    for (const char* opening : {"\t6\t\t4\t\n", "0\n6\n0\n4\n0\n", "[0, 6, 0, 4, 0]\n"}) {
        const Run done = run("play --player human --json", {}, opening + std::string("quit\n"));
        CHECK(done.json()["details"]["openings"][0] == Json{0, 6, 0, 4, 0});
    }
    CHECK(run("sweep --games 2 --json --vary", {"handicap=1\t2\t5"}).json()["cells"].size() == 3);
}

TEST_CASE("a stream that is open for appending is appended to") {
    const Scratch scratch;
    for (const char* command :
         {"simulate --games 2 --out", "play --save", "content --game purrs --save",
          "tune --vary handicap=0..1 --games 10 --save"}) {
        const std::string earlier = "\"borough-replay\"\n";
        const std::string log = scratch.write("log", earlier);
        const int descriptor = open(log.c_str(), O_WRONLY | O_APPEND);
        std::filesystem::remove(scratch.path("link"));
        std::filesystem::create_symlink(fmt::format("/proc/self/fd/{}", descriptor),
                                        scratch.path("link"));
        for (const std::string& path :
             {fmt::format("/dev/fd/{}", descriptor), scratch.path("link")}) {
            const std::string before = read_text_file(log, kMebibyte);
            const Run done = run(command, {path});
            CHECK_MESSAGE(done.status != 2, done.err);
            const std::string after = read_text_file(log, kMebibyte);
            CHECK(after.starts_with(before));
            CHECK(after.size() > before.size());
        }
        close(descriptor);
    }
}

TEST_CASE("figures show a short key, and their JSON keeps the stored one") {
    const Names rules{"--set", "boroughs=[The Docks, Mill]"};
    CHECK_SAYS(run("simulate --games 9 --figures", rules).out, " Docks ");
    CHECK_SAYS(run("simulate --games 9 --figures --json", rules).out, R"("Bar":"the")");
}
