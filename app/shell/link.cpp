#include "app/shell/link.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "engine/core/text.h"
#include "engine/files/text_file.h"
#include "engine/files/variants.h"

namespace borough::ui {
namespace {

/// The others name files, or a window.
const Names kLinkedFlags{"game",  "rules", "set",   "player",    "seed",
                         "index", "turns", "steps", "workspace", "scale"};

Names rules_parts(const AnyGame& game) {
    const GameKind& kind = game.kind();
    Names parts{"game=" + kind.name};
    if (const Preset* const preset = exact_preset(game)) {
        parts.push_back("rules=" + preset->name);
        return parts;
    }
    for (const auto& [key, value] : without_defaults(kind.parameters, game.settings()))
        parts.push_back(fmt::format("set={}={}", key, value_text(value)));
    return parts;
}

/// A program or a policy's file does not go with a link, so the game's usual bot takes its place.
std::string player_part(const GameKind& kind, const PlayerSpec& player) {
    const bool is_local = player.is_external() || player.options.contains("file");
    return "player=" + (is_local ? kind.default_bot : player.text());
}

void check_flag(std::string_view flag) {
    const std::size_t equals = flag.find('=');
    if (equals == std::string_view::npos || equals + 1 == flag.size())
        throw InputError("it is damaged or cut short, since a part of it has no value");
    find_name("part", flag.substr(2, equals - 2), kLinkedFlags);
}

/// A link has the content's own text, where the flag takes a file.
Launch launch_with_content(Names flags) {
    const std::string prefix = fmt::format("--set={}=", kContentKey);
    const std::filesystem::path file =
        std::filesystem::temp_directory_path() / fmt::format("content-{}.tmp", fresh_seed());
    const std::shared_ptr<void> remover(nullptr, [&](void* /*none*/) {
        std::error_code error;
        std::filesystem::remove(file, error);
    });
    for (std::string& flag : flags) {
        if (!flag.starts_with(prefix)) continue;
        write_file_atomically(file, flag.substr(prefix.size()));
        flag = prefix + file.string();
    }
    std::ostringstream unused;
    return read_launch(flags, unused).value();
}

}  // namespace

Names link_to_match(const Match& match, Workspace workspace) {
    const Setup& setup = match.setup();
    Names parts = rules_parts(match.game());
    for (const PlayerSpec& player : setup.players)
        parts.push_back(player_part(match.game().kind(), player));
    parts.push_back(fmt::format("seed={}", setup.seed));
    if (setup.index > 0) parts.push_back(fmt::format("index={}", setup.index));
    if (setup.turns) parts.push_back(fmt::format("turns={}", *setup.turns));
    if (const int turn = match.game().turn(match.state()); turn > 0 && !setup.has_human())
        parts.push_back(fmt::format("steps={}", turn));
    parts.push_back("workspace=" + kWorkspaceNames[static_cast<int>(workspace)]);
    return parts;
}

Names link_to_play(const Setup& setup) {
    Names parts = rules_parts(*setup.game);
    for (const PlayerSpec& player : setup.players) {
        const bool is_taken = &player == setup.players.data() && !setup.has_human();
        parts.push_back(is_taken ? "player=human" : player_part(setup.game->kind(), player));
    }
    parts.emplace_back("workspace=play");
    return parts;
}

Launch read_link(std::span<const std::string> flags) {
    try {
        std::ranges::for_each(flags, check_flag);
        Launch launch = launch_with_content(Names(flags.begin(), flags.end()));
        if (std::ranges::any_of(launch.setup.players, &PlayerSpec::is_external))
            throw InputError("it names an external bot, and a browser cannot run programs");
        return launch;
    } catch (const InputError& error) {
        Launch launch = launch_with_content({});
        launch.trouble = std::string("The link was not followed: ") + error.what();
        return launch;
    }
}

}  // namespace borough::ui
