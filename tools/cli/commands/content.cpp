#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <ostream>

#include "engine/core/error.h"
#include "engine/core/registry.h"
#include "engine/core/text.h"
#include "engine/core/unicode.h"
#include "engine/files/text_file.h"
#include "engine/flags/printable_stream.h"
#include "engine/flags/setup_flags.h"
#include "engine/match/replay.h"
#include "engine/system/descriptors.h"
#include "tools/cli/output.h"

namespace borough::cli {
namespace {

std::shared_ptr<const AnyGame> game_with_content(const Arguments& arguments) {
    const auto replay = arguments.text("REPLAY");
    const auto named = arguments.text("--game");
    if (replay && named) throw InputError("give a replay or --game, not both");
    if (replay && std::ranges::count(catalog(), *replay, &GameKind::name) > 0)
        throw InputError("to name a game, write --game " + *replay);
    auto game = replay ? load_replay(*replay).setup().game : read_game(arguments);
    if (game->kind().content() != nullptr) return game;
    Names games;
    for (const GameKind& kind : catalog()) {
        if (kind.content() != nullptr) games.push_back(kind.name);
    }
    throw InputError(
        fmt::format("{} has no content; choose --game from {}", game->kind().title, join(games)));
}

int run_content(const Arguments& arguments, Console& console) {
    const std::string text = game_with_content(arguments)->content();
    const auto path = arguments.text("--save");
    if (!path) {
        // Sent to a file, it must be the very same content.
        PrintableStream::write_verbatim(console.out,
                                        is_terminal(kStandardOutput) ? printable(text) : text);
        return kSuccess;
    }
    if (!arguments.has("--force") && would_replace_a_file(*path))
        throw InputError(*path + " is already there, and may hold your work; --force replaces it");
    write_file_atomically(*path, text);
    if (would_replace_a_file(*path)) console.out << "Wrote " << *path << ".\n";
    return kSuccess;
}

int run_check(const Arguments& arguments, Console& console) {
    const std::string path = arguments.all("FILE").front();
    const auto named = arguments.text("--game");
    const GameKind& asked = named ? find_game(*named) : default_game();
    const RuleSet rules = read_rules_file(path, asked);
    if (named && rules.kind != &asked)
        throw InputError(fmt::format("{} is for {}, not {}", path, rules.kind->name, asked.name));
    const auto game = with_context(path, [&] { return rules.make(); });
    const std::vector<Flaw> flaws = flaws_of(*game);
    if (arguments.has("--json")) {
        Json list = Json::array();
        for (const Flaw& flaw : flaws) list.push_back({{"line", flaw.line}, {"text", flaw.text}});
        print_json(console, {{"game", rules.kind->name}, {"flaws", list}});
    } else {
        const std::string source = rules.content_file ? rules.content_file->string() : "content";
        for (const Flaw& flaw : flaws)
            console.out << fmt::format("{}: line {}: {}\n", source, flaw.line, flaw.text);
        console.out << fmt::format("{} makes a game of {}{}.\n", path, rules.kind->title,
                                   flaws.empty() ? "" : ", with " + counted(flaws.size(), "flaw"));
    }
    return flaws.empty() ? kSuccess : kCheckFailed;
}

}  // namespace

Command content_command() {
    return {{"content", "Write out a solo game's content, to start your own from",
             "borough-cli content --game purrs --save cats.toml",
             Flags{{"REPLAY", "", "Take the content that this replay carries"},
                   {"--game", "NAME", "Take this game's built-in content"},
                   {"--save", "FILE", "Write it there, and not to standard output"},
                   {"--force", "", "Replace that file if it exists"}}},
            run_content};
}

Command check_command() {
    return {{"check", "Check a content or rules file; exit 1 for flaws, 2 for a mistake",
             "borough-cli check cats.toml",
             Flags{{"FILE", "", "The TOML file", false, true},
                   {"--game", "NAME", "The game, if the file names none"},
                   json_flag()}},
            run_check};
}

}  // namespace borough::cli
