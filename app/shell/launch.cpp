#include "app/shell/launch.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/boards/board.h"
#include "app/play/new_game.h"
#include "app/session/session.h"
#include "engine/core/text.h"
#include "engine/flags/setup_flags.h"
#include "engine/match/advance.h"
#include "engine/match/replay.h"

namespace borough::ui {
namespace {

cli::Usage usage() {
    return {"borough", "The dashboard for debugging and balancing turn-based games",
            "borough --player human --player greedy --seed 7",
            cli::Flags{{"FILE", "", "A replay, a rules file or a content file to open"}} +
                cli::setup_flags() +
                cli::Flags{
                    cli::index_flag(),
                    {"--workspace", "NAME", "The workspace to open: sandbox, balance or play"},
                    {"--steps", "N", "Play N turns first"},
                    {"--size", "WxH", "The window's size in pixels"},
                    {"--scale", "F", "The size of everything; 2 is 200%"},
                    {"--keep-open", "", "If FILE cannot be read, say so in the window"},
                    {"--screenshot", "FILE.png", "Save the frame once work has ended, and exit"}}};
}

std::pair<int, int> parse_size(const std::string& text) {
    const Names parts = split(text, "xX");
    if (parts.size() != 2)
        throw InputError("--size must be written like 1440x900, not " + in_quotes(text));
    return {static_cast<int>(parse_integer("--size: the width", parts[0], 640, 8192)),
            static_cast<int>(parse_integer("--size: the height", parts[1], 360, 8192))};
}

float parse_scale(const std::string& text) {
    const auto scale = static_cast<float>(std::clamp(to_decimal(text).value_or(0), 0.0, 1e3));
    if (scale >= kSmallestScale && scale <= kLargestScale) return scale;
    throw InputError(fmt::format("--scale must be a number from {} to {}, not {}", kSmallestScale,
                                 kLargestScale, in_quotes(text)));
}

Match open_replay(const std::string& path, const cli::Arguments& arguments) {
    for (const char* flag : {"--game", "--rules", "--content", "--set", "--seed", "--index"}) {
        if (arguments.has(flag))
            throw InputError(fmt::format("{} cannot go with a replay, which has its own", flag));
    }
    Match match = load_replay(path);
    Setup setup = match.setup();
    cli::reseat(arguments, "--player", setup);
    for (Seat seat = 0; seat < match.game().seats(); ++seat)
        match.set_player(seat, setup.players[seat]);
    match.set_bot_timeout(cli::read_bot_timeout(arguments));
    if (const auto turns = arguments.integer("--turns", 0, INT32_MAX)) match.set_turns(*turns);
    if (arguments.has("--steps")) match.go_to(kRoot);
    return match;
}

/// The game's default bot plays the first turns in a person's place.
SavedGame game_to_play(Match match, const cli::Arguments& arguments, int turns) {
    const std::vector<PlayerSpec> players = match.setup().players;
    for (Seat seat = 0; turns > 0 && seat < match.game().seats(); ++seat) {
        if (players[seat].is_human()) match.set_player(seat, {match.game().kind().default_bot});
    }
    if (turns > 0) advance(match, make_lineup(match.setup()), {.turn = turns});
    for (Seat seat = 0; seat < match.game().seats(); ++seat) match.set_player(seat, players[seat]);
    const bool knows_secrets =
        arguments.has("--seed") || arguments.has("--turns") || match.cursor() != kRoot;
    return adopt(std::move(match), knows_secrets);
}

Launch launch_for(cli::Arguments arguments) {
    Launch launch{
        .setup = {}, .screenshot = arguments.text("--screenshot"), .file = arguments.text("FILE")};
    launch.steps = static_cast<int>(arguments.integer("--steps", 0, 1'000'000).value_or(0));
    if (const auto size = arguments.text("--size")) launch.size = parse_size(*size);
    if (const auto scale = arguments.text("--scale")) launch.scale = parse_scale(*scale);
    if (const auto workspace = arguments.text("--workspace"))
        launch.workspace =
            static_cast<Workspace>(find_name("--workspace", *workspace, kWorkspaceNames));

    if (launch.file && is_replay_file(*launch.file)) {
        launch.replay = open_replay(*launch.file, arguments);
        launch.setup = launch.replay->setup();
        if (launch.workspace == Workspace::Play)
            launch.play = game_to_play(*launch.replay, arguments, launch.steps);
        return launch;
    }
    if (launch.file) {
        if (arguments.has("--rules")) throw InputError("give a rules file or --rules, not both");
        arguments.values["--rules"] =
            arguments.values["FILE"] = {std::filesystem::absolute(*launch.file).string()};
    }
    const RuleSet rules = cli::read_rules(arguments);
    launch.setup = cli::read_setup(arguments, rules);
    // A preset or a pipe cannot be watched.
    const auto is_file = [](const std::filesystem::path& path) {
        std::error_code error;
        return std::filesystem::is_regular_file(path, error);
    };
    if (is_file(rules.content_file.value_or(""))) launch.origin.note_content(*rules.content_file);
    if (const std::string file = arguments.text("--rules").value_or("");
        is_file(file) && !rules.is_content_alone)
        launch.origin.note_rules(file, *rules.kind, find_rules(file, *rules.kind).settings);
    if (!arguments.has("--seed")) launch.setup.seed = short_seed();
    launch.resumes = !arguments.has("--steps") && !arguments.has("--index") &&
                     std::ranges::none_of(cli::setup_flags(), [&](const cli::Flag& flag) {
                         return arguments.has(flag.name);
                     });
    const bool sets_up =
        std::ranges::any_of(Names{"--rules", "--content", "--set", "--player", "--seed", "--index",
                                  "--turns", "--steps"},
                            [&](const std::string& flag) { return arguments.has(flag); });
    if (launch.workspace == Workspace::Play && sets_up) {
        // Sandbox opens with the same flags, and on the same seed it would show the game's secrets.
        Setup own = launch.setup;
        while (!arguments.has("--seed") && own.seed == launch.setup.seed) own.seed = short_seed();
        launch.play = game_to_play(Match(own), arguments, launch.steps);
    }
    if (launch.resumes) {
        const GameKind& kind = launch.setup.game->kind();
        launch.setup.players.clear();
        for (const std::string& player : board_for(kind).first_players) {
            launch.setup.players.push_back(PlayerSpec::parse(kind, player));
        }
    }
    return launch;
}

}  // namespace

std::optional<Launch> read_launch(std::span<const std::string> words, std::ostream& out) {
    std::optional<cli::Arguments> arguments = cli::parse_arguments(usage(), words, out);
    if (!arguments) return std::nullopt;
    try {
        return launch_for(*arguments);
    } catch (const InputError& error) {
        if (!arguments->has("--keep-open") || arguments->values.erase("FILE") == 0) throw;
        Launch launch = launch_for(*arguments);
        launch.trouble = error.what();
        return launch;
    }
}

}  // namespace borough::ui
