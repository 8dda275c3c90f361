// tune and health: the commands that search.

#include <nlohmann/json.hpp>
#include <ostream>

#include "engine/core/text.h"
#include "engine/files/rules_writer.h"
#include "engine/lab/fairness.h"
#include "engine/lab/health.h"
#include "engine/lab/statistics.h"
#include "engine/lab/sweep.h"
#include "engine/lab/tuner.h"
#include "tools/cli/output.h"

namespace borough::cli {
namespace {

constexpr std::uint64_t kTuningGames = 200'000;

FigureTitle read_tuned_figure(const Arguments& arguments, const Space& space) {
    const bool has_draws = space.base().game->seats() > 1;
    if (arguments.has("--figure") && arguments.has("--decided"))
        throw InputError("choose one of --figure and --decided");
    const char* usual = has_draws && arguments.has("--learned") ? kShare : kWinRate;
    if (has_draws && arguments.has("--decided")) usual = kDecidedWinRate;
    return with_context(
        "--figure", [&] { return find_figure(space, arguments.text("--figure").value_or(usual)); });
}

int run_tune(const Arguments& arguments, Console& console) {
    const bool learned = arguments.has("--learned");
    Batch batch = read_batch(arguments, learned ? kLearnedTuningGames : kTuningGames, 1);
    if (learned && arguments.has("--player"))
        throw InputError("choose one of --learned and --player");
    if (learned) seat_learned_players(batch.setup, read_learning_games(arguments));
    const Space space =
        with_context("--vary", [&] { return Space(batch.setup, arguments.all("--vary")); });
    const FigureTitle figure = read_tuned_figure(arguments, space);
    const auto target = arguments.text("--target");
    if (!target && !figure.even) throw InputError("give the --target for " + figure.name);
    Tuning tuning{
        space, figure, target ? figure.parse("--target", *target) : *figure.even, {}, batch.games};
    for (const std::string& limit : arguments.all("--limit")) {
        with_context("--limit", [&] { tuning.limits.emplace_back(*batch.setup.game, limit); });
    }
    const auto path = arguments.text("--save");
    if (path) with_context("--save", [&] { check_place_for_rules(*path); });
    const Tuned tuned = tune(tuning, Progress(arguments, console).execution());
    console.out << (arguments.has("--json") ? json_text(tuned_json(tuning, tuned))
                                            : heading(batch.setup) + tuned_text(tuning, tuned) +
                                                  "\nBy its keys, the answer is " +
                                                  space.title(tuned.confirmed->cell) + ".")
                << '\n';
    if (path)
        save_rules(*tuning.space.setup(tuned.confirmed->cell).game, *path,
                   arguments.text("--rules").value_or(""));
    for (std::size_t limit = 0; limit < tuning.limits.size(); ++limit) {
        if (!tuned.confirmed->meets(tuning, limit)) return kCheckFailed;
    }
    return kSuccess;
}

int run_health(const Arguments& arguments, Console& console) {
    if (arguments.has("--player")) throw InputError("--player: the report picks its own bots");
    const Batch batch = read_batch(arguments, kHealthGames, kFewestHealthGames);
    const std::vector<Finding> findings =
        health_report(batch.setup, batch.games, Progress(arguments, console).execution(), nullptr,
                      read_learning_games(arguments));
    if (arguments.has("--json")) {
        print_json(console, health_json(batch.setup, findings));
        return kSuccess;
    }
    console.out << heading(batch.setup);
    for (const Finding& finding : findings) {
        console.out << '\n'
                    << (finding.in_doubt     ? "in doubt "
                        : finding.is_problem ? "PROBLEM  "
                                             : "ok       ")
                    << capitalised(finding.sentence) << '\n';
        for (const Evidence& evidence : finding.evidence)
            console.out << "           " << evidence_text(evidence, true) << '\n';
    }
    return kSuccess;
}

}  // namespace

Command tune_command() {
    return {
        {"tune", "Search for rules that bring the win rate, or any figure, to a target",
         "borough-cli tune --vary handicap=-3..3 --vary base_multiplier=2..5 --target 50% "
         "--limit 'tie rule decides under 5%'",
         Flags{vary_flag(),
               figure_flag(false),
               {"--target", "VALUE",
                "Of the figure, which is seat 0's win rate and an even share by default"},
               {"--learned", "", "Judge each candidate by players that learn it, as fairness does"},
               learning_games_flag(),
               {"--decided", "", "Count only the games that have a winner"},
               {"--limit", "TEXT",
                "A figure or a condition, under or over a number: 'blow-outs under 5%'; repeatable",
                true},
               {"--save", "FILE", "Write the answer as a rules file"},
               json_flag()} +
             batch_flags(kTuningGames)},
        run_tune};
}

Command health_command() {
    return {{"health", "Report on seat advantage, skill and dominant strategies",
             "borough-cli health --set setup=open",
             batch_flags(kHealthGames) + Flags{learning_games_flag(), json_flag()}},
            run_health};
}

}  // namespace borough::cli
