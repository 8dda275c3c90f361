#include "engine/lab/audit.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <ostream>

#include "engine/core/text.h"
#include "engine/flags/setup_flags.h"
#include "engine/lab/summary.h"
#include "tools/cli/output.h"

namespace borough::cli {
namespace {

constexpr int kAuditGames = 6;

int run_audit(const Arguments& arguments, Console& console) {
    if (!arguments.has("--player")) throw InputError("--player must name the bot to audit");
    const auto games =
        static_cast<int>(arguments.integer("--games", 1, 1'000'000).value_or(kAuditGames));
    // The first --player is the one audited, in every seat, and a second is its opponent.
    Arguments opponents = arguments;
    opponents.values["--player"].clear();
    Setup setup = read_setup(opponents);
    const std::vector<PlayerSpec> named = read_players(arguments, setup.game->kind());
    if (named.size() > 2)
        throw InputError("--player: name the bot to audit, and at most one opponent");
    const PlayerSpec& audited = named.front();
    if (named.size() == 2) setup.players.assign(setup.players.size(), named.back());
    const AuditReport report = audit(
        setup,
        [&](Seat seat) { return make_player(*setup.game, audited, seat, setup.bot_timeout); },
        games, console.interrupt, Progress(arguments, console).execution().progress);

    const std::optional<Leak>& leak = report.leak;
    if (arguments.has("--json")) {
        Json json = origin_json(setup);
        json.update({{"audited", audited.text()},
                     {"passed", !leak},
                     {"decisions", report.decisions},
                     {"variations", report.variations},
                     {"leak", nullptr}});
        if (leak) {
            json["leak"] = {{"index", leak->index},
                            {"seat", leak->seat},
                            {"step", leak->step},
                            {"varied", leak->varied},
                            {"effect", leak->effect}};
        }
        print_json(console, json);
    } else if (leak) {
        console.out << heading(setup)
                    << fmt::format("{} fails, as {} in game {} after {}.\nWith {}, {}.\n",
                                   audited.text(), setup.game->seat_name(leak->seat), leak->index,
                                   counted(leak->step, "step"), leak->varied, leak->effect);
    } else {
        console.out << heading(setup)
                    << fmt::format(
                           "{} passes: {} of the secrets, at {}, changed no view, log or move.\n",
                           audited.text(), counted(report.variations, "variation"),
                           counted(report.decisions, "decision"));
    }
    return leak ? kCheckFailed : kSuccess;
}

}  // namespace

Command audit_command() {
    return {{"audit", "Vary what a seat may not know; exit 1 if its view, log or move changes",
             "borough-cli audit --player expert",
             setup_flags() + Flags{{"--games", "N",
                                    fmt::format("Games in each seat; {} by default", kAuditGames)},
                                   threads_flag(),
                                   json_flag()}},
            run_audit};
}

}  // namespace borough::cli
