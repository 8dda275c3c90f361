#include "tools/cli/analysis_flags.h"

#include <fmt/format.h>

#include <cmath>

#include "engine/core/text.h"
#include "tools/cli/output.h"

namespace borough::cli {
namespace {

BotChoice read_assumed(const AnyGame& game, const std::string& text, Seat seat) {
    if (lower_case(trimmed(text)) == kBroadModel) return {kBroadModel, {}};
    Names models = names_of(game.kind().bots, &BotKind::name);
    models.emplace_back(kBroadModel);
    find_name("model", text.substr(0, text.find(':')), models);
    const PlayerSpec player = PlayerSpec::parse(game.kind(), text);

    make_player(game, player, seat);
    return {player.name, player.options};
}

}  // namespace

Flags analysis_flags(const std::string& default_sight, const std::string& default_assume) {
    return {
        {"--sight", "all|own",
         "With everything revealed, or with what the seat knew; " + default_sight + " by default"},
        {"--opponent", "real|random|perfect",
         "How the other seat plays on: as the bot that it is, at random, or with --sight all "
         "perfectly"},
        {"--assume", "BOT",
         "Whose set-up the other seat has, or broad; " + default_assume +
             " by default. It then plays at random, unless --opponent is real"},
        {"--budget-seconds", "N",
         fmt::format("Sample any job estimated to take longer, for no longer; {} by default",
                     Budget{}.seconds)},
        {"--budget-mib", "N",
         fmt::format("Sample any job that needs more memory; {} by default", Budget{}.mebibytes)},
        threads_flag()};
}

AnalysisOptions read_analysis_options(const Arguments& arguments, const AnyGame& game,
                                      AnalysisOptions options) {
    if (const auto sight = arguments.text("--sight"))
        options.sight = static_cast<Sight>(find_name("--sight", *sight, kSightNames));
    if (arguments.text("--assume")) options.opposition = Opposition::Random;
    if (const auto opponent = arguments.text("--opponent"))
        options.opposition =
            static_cast<Opposition>(find_name("--opponent", *opponent, kOppositionNames));
    if (options.sight == Sight::Own && options.opposition == Opposition::Perfect) {
        throw InputError(
            "--opponent perfect needs --sight all: with secrets, perfect play would bluff. "
            "--sight own takes --opponent real or random");
    }
    if (const auto assume = arguments.text("--assume")) {
        if (options.sight == Sight::All && options.opposition != Opposition::Real)
            throw InputError("--assume goes with --sight own or --opponent real");
        options.rival = options.assume = with_context("--assume", [&] {
            return read_assumed(game, *assume, (options.seat + 1) % game.seats());
        });
    }
    if (const auto seconds = arguments.integer("--budget-seconds", 0, 86'400))
        options.budget.seconds = static_cast<double>(*seconds);
    if (const auto memory = arguments.integer("--budget-mib", 0, 1'000'000))
        options.budget.mebibytes = static_cast<std::size_t>(*memory);
    return options;
}

double rounded(double chance) {
    return std::round(chance * 1e6) / 1e6 + 0.0;  // the sum turns -0 into 0
}

}  // namespace borough::cli
