#include "engine/match/replay.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <ostream>

#include "engine/core/text.h"
#include "engine/flags/setup_flags.h"
#include "engine/match/compare.h"
#include "engine/match/result.h"
#include "tools/cli/output.h"

namespace borough::cli {
namespace {

std::string deviation_text(const Match& match, const Deviation& deviation) {
    const AnyGame& game = match.game();
    const Step& then = match.node(deviation.node).step;
    std::string text = fmt::format("At {}, {} ({}) now plays '{}'. The replay has '{}'.\n",
                                   step_title(match, deviation.node), game.seat_name(then.actor),
                                   deviation.today.player, game.words(deviation.today.move).text,
                                   game.words(then.move).text);
    for (const auto& [when, step] : {std::pair{"Then", &then}, {"Now", &deviation.today}}) {
        if (!step->why) continue;
        Names values;
        for (const Candidate& candidate : step->why->candidates) {
            if (candidate.move != then.move && candidate.move != deviation.today.move) continue;
            values.push_back(
                fmt::format("{} {:.4g}.", game.words(candidate.move).text, candidate.value));
        }
        if (!step->why->note.empty()) values.push_back(step->why->note);
        if (!values.empty()) text += fmt::format("{}: {}\n", when, join(values, " "));
    }
    if (const std::string rules = earlier_rules_text(game.kind(), then); !rules.empty())
        text += fmt::format("The replay's move was chosen when {}.\n", rules);
    return text;
}

/// What a rerun with no deviation did and did not show.
std::string agreement_text(const Match& match, const Rerun& rerun) {
    const std::string skipped = counted(rerun.by_hand, "move") + " made by hand";
    if (rerun.decisions == 0) {
        return rerun.by_hand == 0 ? "Nothing was checked: the replay has no move.\n"
                                  : "Nothing was checked: the replay has only " + skipped + ".\n";
    }
    std::string text = rerun.by_hand == 0
                           ? fmt::format("The bots play the same today: {} checked.\n",
                                         counted(rerun.decisions, "decision"))
                           : fmt::format("The bots repeat {} of their own. Not checked: {}.\n",
                                         counted(rerun.decisions, "decision"), skipped);
    if (const std::size_t others = match.nodes().size() - match.line().size(); others > 0)
        text += fmt::format("Not checked: {} off the current line.\n", counted(others, "step"));
    return text;
}

Json rerun_json(const Match& match, const Rerun& rerun) {
    Json json{{"decisions", rerun.decisions},
              {"same", rerun.decisions > 0 ? Json(!rerun.deviation) : Json()},
              {"by_hand", rerun.by_hand}};
    if (!rerun.deviation) return json;
    const Step& then = match.node(rerun.deviation->node).step;
    json["step"] = match.path(rerun.deviation->node).size() - 1;
    json["seat"] = then.actor;
    json["recorded"] = match.game().words(then.move).text;
    json["now"] = match.game().words(rerun.deviation->today.move).text;
    return json;
}

int run_replay(const Arguments& arguments, Console& console) {
    const std::string path = arguments.all("FILE").front();
    Match match = load_replay(path);
    match.go_to(match.line().back());
    const bool as_json = arguments.has("--json");
    if (!arguments.has("--rerun")) {
        if (arguments.has("--player")) throw InputError("--player goes with --rerun");
        console.out << (as_json ? json_text(result_json(match)) + '\n' : match_report(match));
        return kSuccess;
    }
    Setup setup = match.setup();
    const std::vector<PlayerSpec> stand_ins = setup.players =
        read_players(arguments, match.game().kind());
    with_context("--player", [&] { setup.complete(); });
    const Rerun result = with_context(path, [&] {
        return rerun(match, stand_ins, arguments.has("--allow-exec"), read_bot_timeout(arguments),
                     Progress(arguments, console).execution());
    });
    if (as_json) {
        Json json = result_json(match);
        json["rerun"] = rerun_json(match, result);
        print_json(console, json);
    }
    const bool passed = !result.deviation && result.decisions > 0;
    if (!as_json || !passed) {
        (as_json ? console.err : console.out)
            << (result.deviation ? deviation_text(match, *result.deviation)
                                 : agreement_text(match, result));
    }
    return passed ? kSuccess : kCheckFailed;
}

int run_diff(const Arguments& arguments, Console& console) {
    const Format format = read_format(arguments);
    const std::string one = arguments.all("FILE").front();
    const std::string other = arguments.all("OTHER").front();
    const Match first = load_replay(one);
    const std::vector<Difference> found = differences(first, load_replay(other));
    Table table{{"Where they part", one, other}};
    Json list = Json::array();
    for (const Difference& difference : found) {
        table.rows.push_back({difference.what, difference.one, difference.other});
        list.push_back({{"what", difference.what},
                        {"values", Json::array({difference.one, difference.other})}});
    }
    if (format == Format::Json)
        print_json(console, {{"same", found.empty()}, {"differences", list}});
    if (format == Format::Csv) console.out << table.csv();
    if (format == Format::Text)
        console.out << (found.empty() ? "The replays are the same.\n" : table.text());
    return found.empty() ? kSuccess : kCheckFailed;
}

}  // namespace

Command replay_command() {
    return {
        {"replay",
         "Verify a replay and show it, or ask today's bots again",
         "borough-cli replay game.json --rerun",
         {{"FILE", "", "The replay", false, true},
          {"--rerun", "", "Exit 1 at the first decision that a bot now makes differently"},
          {"--player", "SPEC", "With --rerun: ask this bot in the seat's place; once a seat", true},
          {"--allow-exec", "", "Let --rerun start the commands that the replay names"},
          bot_timeout_flag(),
          json_flag()}},
        run_replay};
}

Command diff_command() {
    return {
        {"diff", "Show where two replays part; exit 1 if they do",
         "borough-cli diff before.json after.json",
         Flags{{"FILE", "", "One replay", false, true}, {"OTHER", "", "The other", false, true}} +
             table_flags()},
        run_diff};
}

}  // namespace borough::cli
