#include <iostream>

#include "engine/bots/external.h"
#include "engine/bots/protocol.h"
#include "tests/tools/run_cli.h"

using namespace borough;
using namespace borough::test;

namespace {

std::string executable(const Scratch& scratch, const std::string& text) {
    const std::string path = scratch.write("bot", text);
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
    return "'" + path + "'";
}

std::string failure_of(const std::string& command) {
    const Run game = run("play --player", {"exec:" + command});
    CHECK(game.status == 1);
    return game.err;
}

Explanation told_by(const std::string& scores) {
    const Match match(setup_of({}, 1));
    const AnyGame& game = match.game();
    const Match rolled = played(match.setup(), {.steps = 1});
    const BotReply reply = parse_bot_reply(
        game, rolled.state(), R"({"scores": )" + scores + R"(, "move": "place leaf"})");
    CHECK(game.words(reply.move).text == "place leaf");
    return reply.why;
}

}  // namespace

TEST_CASE("a bot that cannot start or that crashes is told the cause in words") {
    const std::vector<std::pair<std::string, std::string>> scripts{
        {"#!/no/such/python\n", "bad interpreter: there is no program '/no/such/python'"},
        {"#!/usr/bin/env no-such-python\n", "bad interpreter: there is no program 'no-such-py"},
        {"#!/bin/sh\r\n", "Windows line ending"},
        {"#!/usr/bin/env sh\r\n", "Windows line ending"},
        {"\xEF\xBB\xBF#!/bin/sh\n", "byte-order mark"},
        {"print('hello')\n", "has no #! interpreter line"},
        {"#!/bin/sh\nno-such-command\n", "a command or a library was not found"},
        {"#!/bin/sh\nulimit -c 0; kill -SEGV $$\n", "was killed by SIGSEGV (a segmentation fault"},
        {"#!/bin/sh\nsleep 60 & kill -KILL $$\n", "was killed by SIGKILL"},
        {"#!/bin/sh\nexit 139\n", "status 139 before it answered, which usually means"}};
    for (const auto& [script, cause] : scripts) {
        const Scratch scratch;
        CHECK_SAYS(failure_of(executable(scratch, script)), cause);
    }
    const Scratch scratch;
    CHECK_SAYS(failure_of("'" + scratch.write("plain", "#!/bin/sh\n") + "'"), "is not executable");
    CHECK_SAYS(failure_of("'" + scratch.path() + "'"), "is a folder");
}

TEST_CASE("a traceback is given whole, or says where it was cut") {
    const Scratch scratch;
    const auto traceback = [&](const std::string& lines) {
        return failure_of(
            executable(scratch, "#!/bin/sh\nseq -f '    frame %g' " + lines + " >&2; exit 1\n"));
    };
    std::string whole;
    for (int frame = 1; frame <= 2000; ++frame) whole += "\n      frame " + std::to_string(frame);
    CHECK(traceback("2000").ends_with("before it answered" + whole + "\n"));
    const std::string cut = traceback("20000");
    CHECK(cut.find("only the last 64 KiB") != std::string::npos);
    CHECK(cut.ends_with("frame 20000\n"));
}

TEST_CASE("a bad score is left out and named, and the good ones stay") {
    const std::vector<std::pair<std::string, std::string>> entries{
        {R"("typo": 1)", "'typo' is not a move"},
        {R"("place sand": NaN)", "'place sand' has 'NaN', which is not a finite number"},
        {R"("place sand": -Infinity)", "'-Infinity'"},
        {R"("place sand": -nan)", "'-nan'"},
        {R"("place sand": 1e999)", "'1e999'"},
        {R"("place sand": null)", "'null'"},
        {R"("place sand": "a, \"b\": }")", "'place sand' has"},
        {R"("place sand": [1, {"a": 2}])", "'place sand' has '[1, {"},
        {R"("place leaf": 3)", "'place leaf' is given twice"},
        {"7: 1", "'7' is not in double quotes"}};
    for (const auto& [entry, complaint] : entries) {
        const Explanation why =
            told_by(R"({"place leaf": 1.5, )" + entry + R"(, "place mist": -2})");
        CHECK_SAYS(why.note, complaint);
        REQUIRE(why.candidates.size() == 2);
        CHECK(why.candidates[0].value == 1.5);
        CHECK(why.candidates[1].value == -2);
    }
    CHECK_SAYS(told_by("[1, NaN]").note, "not an object of moves and numbers");
    CHECK(told_by("null").note.empty());
    CHECK(told_by("{ }").note.empty());
}

TEST_CASE("a bad score ends no batch, and is reported once") {
    const Scratch scratch;
    const std::string bot = executable(scratch, R"(#!/bin/sh
while read -r line; do
    rest=${line#*\"moves\":[}
    echo "{\"move\": ${rest%%[],]*}, \"scores\": {\"typo\": -Infinity}}"
done)");
    std::ostringstream log;
    std::streambuf* const terminal = std::clog.rdbuf(log.rdbuf());
    const Run batch = run("simulate --games 4 --threads 2 --json --player", {"exec:" + bot});
    std::clog.rdbuf(terminal);
    CHECK(batch.json()["games"] == 4);
    CHECK(split(log.str(), "\n").size() == 1);
    CHECK_SAYS(log.str(), "'typo' is not a move");
}
