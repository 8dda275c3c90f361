#include <nlohmann/json.hpp>

#include <algorithm>
#include <ostream>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/lab/report.h"
#include "engine/match/advance.h"
#include "engine/match/replay.h"
#include "engine/match/result.h"
#include "tools/cli/output.h"
#include "tools/cli/setup_flags.h"
#include "tools/cli/terminal_seat.h"

namespace borough::cli {
namespace {

void play_out(Match& match, Console& console, std::ostream& screen) {
    const Lineup lineup = make_lineup(match.setup());
    TerminalSeats people(console, screen);
    if (match.setup().has_human()) {
        screen << rules_title(match.game()) << ". Type 'help' for help.\n";
    }
    const auto pass_on_output = [&](const Match& now) {
        const Step& step = now.node(now.cursor()).step;
        // It may give away the bot's secrets, so with a person playing it goes to the replay alone.
        if (!step.why || now.setup().has_human()) return true;
        for (const std::string& line : split(step.why->output, "\n")) {
            console.err << now.game().seat_name(step.actor) << ": " << line << '\n';
        }
        return true;
    };
    while (advance(match, lineup, {}, pass_on_output, console.interrupt) == Halt::Person) {
        if (!people.take_turn(match)) return;
    }
    const auto person = std::find(lineup.begin(), lineup.end(), nullptr);
    if (person != lineup.end()) people.catch_up(match, static_cast<Seat>(person - lineup.begin()));
}

int run_play(const Arguments& arguments, Console& console) {
    Match match(read_setup(arguments));
    const bool as_json = arguments.has("--json");
    std::exception_ptr failure;
    try {
        play_out(match, console, as_json ? console.err : console.out);
    } catch (const std::exception&) {
        failure = std::current_exception();
    }

    // Whatever went wrong, the game so far is printed and saved. The seed is a secret until now.
    if (as_json) {
        print_json(console, result_json(match));
    } else if (match.setup().has_human()) {
        if (match.over()) console.out << '\n' << match.game().describe(match.state(), kAllSeeing);
        console.out << '\n' << heading(match.setup());
    } else {
        console.out << match_report(match);
    }
    if (const auto path = arguments.text("--save")) save_replay(match, *path);
    if (failure) std::rethrow_exception(failure);
    return kSuccess;
}

}  // namespace

Command play_command() {
    return {{"play", "Play one game, between bots or at the terminal",
             "borough-cli play --player human --player greedy",
             setup_flags() + Flags{index_flag(),
                                   {"--save", "FILE", "Write the game as a replay"},
                                   threads_flag(),
                                   json_flag()}},
            run_play};
}

}  // namespace borough::cli
