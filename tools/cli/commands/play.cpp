#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <ostream>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/flags/setup_flags.h"
#include "engine/lab/summary.h"
#include "engine/match/advance.h"
#include "engine/match/replay.h"
#include "engine/match/result.h"
#include "engine/match/rolls.h"
#include "tools/cli/output.h"
#include "tools/cli/terminal_seat.h"

namespace borough::cli {
namespace {

/// The rolls that --roll forces, by their number in the game, from 1.
class ForcedRolls {
public:
    explicit ForcedRolls(const Arguments& arguments) {
        for (const std::string& text : arguments.all("--roll")) {
            const std::size_t equals = text.find('=');
            if (equals == std::string::npos)
                throw InputError(in_quotes(text) + " must be written NUMBER=OUTCOME");
            const auto number = parse_integer("its number", text.substr(0, equals), 1, INT32_MAX);
            if (!outcomes_.emplace(number, text.substr(equals + 1)).second)
                throw InputError(fmt::format("roll {} is given twice", number));
        }
    }

    /// Call after every step.
    void count(const Step& step) { rolled_ += step.actor == kChance ? 1 : 0; }
    bool due(const Match& match) const {
        return match.actor() == kChance && outcomes_.contains(rolled_ + 1);
    }

    void force(Match& match) {
        const std::string wanted = outcomes_.extract(++rolled_).mapped();
        const std::vector<Move> possible = possible_rolls(match, match.cursor());
        Names texts;
        for (const Move outcome : possible) texts.push_back(match.game().words(outcome).text);
        const std::size_t place = with_context(fmt::format("--roll: roll {}", rolled_),
                                               [&] { return find_name("outcome", wanted, texts); });
        match.play_by_hand(std::span(possible).subspan(place, 1));
    }

    void require_all_used() const {
        if (outcomes_.empty()) return;
        throw InputError(fmt::format("--roll: the game ended after {}, so roll {} never came",
                                     counted(rolled_, "roll"), outcomes_.begin()->first));
    }

private:
    std::map<std::int64_t, std::string> outcomes_;
    std::int64_t rolled_ = 0;
};

void play_out(Match& match, ForcedRolls& rolls, Console& console, std::ostream& screen) {
    const Lineup lineup = make_lineup(match.setup());
    TerminalSeats people(console, screen);
    if (match.setup().has_human()) {
        screen << rules_title(match.game()) << ". Type 'help' for help.\n";
    }
    const auto after_step = [&](const Match& now) {
        const Step& step = now.node(now.cursor()).step;
        // It may give away the bot's secrets, so with a person playing it goes to the replay alone.
        if (step.why && !now.setup().has_human()) {
            for (const std::string& line : split(step.why->output, "\n"))
                console.err << now.game().seat_name(step.actor) << ": " << line << '\n';
        }
        rolls.count(step);
        return !rolls.due(now);
    };
    while (!match.over()) {
        if (rolls.due(match)) {
            rolls.force(match);
        } else if (advance(match, lineup, {}, after_step, console.interrupt) == Halt::Person &&
                   !people.take_turn(match)) {
            return;
        }
    }
    advance(match, lineup);  // tells the bots of an end that a person or a forced roll brought
    rolls.require_all_used();
    const auto person = std::find(lineup.begin(), lineup.end(), nullptr);
    if (person != lineup.end()) people.catch_up(match, static_cast<Seat>(person - lineup.begin()));
}

int run_play(const Arguments& arguments, Console& console) {
    Match match(read_setup(arguments));
    ForcedRolls rolls = with_context("--roll", [&] { return ForcedRolls(arguments); });
    const bool as_json = arguments.has("--json");
    std::exception_ptr failure;
    try {
        play_out(match, rolls, console, as_json ? console.err : console.out);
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
             setup_flags() +
                 Flags{index_flag(),
                       {"--roll", "N=OUTCOME",
                        "Override roll N, from 1, as --json lists the rolls; repeatable", true},
                       {"--save", "FILE", "Write the game as a replay"},
                       threads_flag(),
                       json_flag()}},
            run_play};
}

}  // namespace borough::cli
