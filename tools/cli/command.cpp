#include "tools/cli/command.h"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <new>
#include <set>

#include "engine/core/error.h"
#include "engine/core/registry.h"
#include "engine/core/text.h"
#include "engine/core/version.h"
#include "engine/files/encoding.h"
#include "engine/flags/printable_stream.h"
#include "engine/lab/game_check.h"
#include "engine/system/reaper.h"

namespace borough::cli {
namespace {

std::vector<Command> commands() {
    return {games_command(),    play_command(),      score_command(),      replay_command(),
            diff_command(),     find_command(),      audit_command(),      simulate_command(),
            compare_command(),  sweep_command(),     merge_command(),      fairness_command(),
            learn_command(),    tune_command(),      health_command(),     matters_command(),
            report_command(),   playtests_command(), tournament_command(), mistakes_command(),
            disagree_command(), test_command(),      serve_command(),      fields_command(),
            analyze_command(),  review_command(),    content_command(),    check_command(),
            bench_command()};
}

void print_overview(std::ostream& out) {
    out << "Plays, debugs and balances turn-based games.\n\n"
           "Usage: borough-cli COMMAND [FLAGS]\n\nCommands:\n";
    for (const Command& command : commands()) {
        out << fmt::format("  {:<12}{}\n", command.usage.name, command.usage.summary);
    }
    out << "\nEach has --help. Example:\n  borough-cli play --player human --player classic\n";
}

int dispatch(std::span<const std::string> words, Console& console) {
    if (words.empty()) {
        print_overview(console.err);
        return kBadInput;
    }
    if (words[0] == "help" && words.size() == 2)
        return dispatch(std::vector<std::string>{words[1], "--help"}, console);
    if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
        print_overview(console.out);
        return kSuccess;
    }
    if (words[0] == "--version") {
        console.out << version() << '\n';
        return kSuccess;
    }
    std::vector<Command> all = commands();
    std::vector<std::string> names;
    names.reserve(all.size());
    for (const Command& command : all) names.push_back(command.usage.name);
    Command& command = all[find_name("command", words[0], names)];
    command.usage.name = "borough-cli " + command.usage.name;
    const auto arguments = parse_arguments(command.usage, words.subspan(1), console.out);
    return arguments ? command.run(*arguments, console) : kSuccess;
}

int status_of(std::span<const std::string> words, Console& console) {
    const auto fail = [&](std::string_view message, int status) {
        console.err << "borough-cli: " << message << '\n';
        return status;
    };
    try {
        std::ranges::for_each(added_games(), check_game);
        const int status = dispatch(words, console);
        return console.out.flush()
                   ? status
                   : fail("cannot write the output: the disk is full or the pipe is closed",
                          kCheckFailed);
    } catch (const InputError& error) {
        return fail(error.what(), kBadInput);
    } catch (const BotError& error) {
        return fail(error.what(), kCheckFailed);
    } catch (const Cancelled&) {
        return fail("interrupted", kInterrupted);
    } catch (const std::bad_alloc&) {
        return fail("out of memory: the input is too large for this machine", kBadInput);
    }
}

}  // namespace

int run_cli(std::span<const std::string> words, Console& console) {
    const PrintableStream out(console.out);
    const PrintableStream err(console.err);
    const PrintableStream bots(std::clog);
    std::set<std::string> told;
    const EncodingListener listener([&](const std::string& note) {
        if (told.insert(note).second) console.err << note << '\n';
    });
    const int status = status_of(words, console);
    await_retired(console.interrupt, [&] {
        console.err << "Waiting for a bot to exit. It has until its timeout, or Ctrl+C.\n";
    });
    return status;
}

}  // namespace borough::cli
