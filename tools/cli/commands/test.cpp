#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <ostream>

#include "engine/core/text.h"
#include "engine/flags/setup_flags.h"
#include "engine/match/position_test.h"
#include "tools/cli/output.h"

namespace borough::cli {
namespace {

int run_test(const Arguments& arguments, Console& console) {
    std::vector<std::filesystem::path> files;
    for (const std::string& path : arguments.all("FILE")) {
        const std::vector<std::filesystem::path> found = position_test_files(path);
        if (found.empty())
            throw InputError(path + ": it holds no .json file, so nothing would be tested");
        files.insert(files.end(), found.begin(), found.end());
    }
    const std::chrono::milliseconds timeout = read_bot_timeout(arguments);
    const bool as_json = arguments.has("--json");
    Json results = Json::array();
    Names unusable;
    std::size_t passed = 0;
    for (const std::filesystem::path& file : files) {
        try {
            const PositionTest test = load_position_test(file);
            const AnyGame& game = test.match.game();
            const TestResult result = with_context(file.string(), [&] {
                return run_position_test(test, read_players(arguments, game.kind()).front(),
                                         timeout, console.interrupt);
            });
            passed += result.passed ? 1 : 0;
            results.push_back(
                {{"file", file.string()},
                 {"passed", result.passed},
                 {"move", result.move == kNoMove ? Json() : Json(game.words(result.move).text)},
                 {"text", result.words}});
            if (as_json) continue;
            console.out << fmt::format("{}  {}: {}\n", result.passed ? "pass" : "FAIL",
                                       file.string(), result.words);
            if (!result.passed && !test.note.empty()) console.out << "      " << test.note << '\n';
        } catch (const InputError& error) {
            unusable.emplace_back(error.what());
            console.err << "borough-cli: " << error.what() << '\n';
        }
    }
    const std::size_t failed = results.size() - passed;
    if (as_json) {
        print_json(
            console,
            {{"passed", passed}, {"failed", failed}, {"tests", results}, {"unusable", unusable}});
    } else if (!results.empty()) {
        console.out << fmt::format(
            "{} passed, {} failed{}.\n", passed, failed,
            unusable.empty() ? "" : fmt::format(", {} could not be run", unusable.size()));
    }
    return !unusable.empty() ? kBadInput : (failed > 0 ? kCheckFailed : kSuccess);
}

}  // namespace

Command test_command() {
    return {{"test", "Run position tests, and exit with 1 if one fails",
             "borough-cli test bot-tests --player 'exec:python3 my_bot.py'",
             Flags{{"FILE", "", "Tests that the dashboard saved, or folders of them", true, true},
                   {"--player", "SPEC", "The bot to test", false, true},
                   bot_timeout_flag(),
                   json_flag()}},
            run_test};
}

}  // namespace borough::cli
