#pragma once

#include <nlohmann/json.hpp>

#include <sstream>

#include "tests/support/helpers.h"
#include "tools/cli/command.h"

namespace borough::test {

struct Run {
    int status;
    std::string out;
    std::string err;

    Json json() const {
        REQUIRE_MESSAGE(status == 0, err);
        return Json::parse(out);
    }
};

/// The command's words are split at spaces; `more` are taken whole.
inline Run run(std::string_view command, const Names& more = {}, const std::string& input = "") {
    Names words = split(command);
    words.insert(words.end(), more.begin(), more.end());
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    cli::Console console{in, out, err};
    const int status = cli::run_cli(words, console);
    return {status, out.str(), err.str()};
}

/// What a command says as it refuses bad input.
inline std::string refusal(std::string_view command, const Names& more = {}) {
    const Run done = run(command, more);
    CHECK(done.status == 2);
    CHECK(done.out.empty());
    return done.err;
}

}  // namespace borough::test
