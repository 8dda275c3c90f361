#include "engine/match/my_bots.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>

#include "engine/bots/code_files.h"
#include "engine/core/text.h"
#include "engine/core/unicode.h"
#include "engine/files/own_folders.h"
#include "engine/files/stored_file.h"
#include "engine/files/text_file.h"
#include "engine/system/file_lock.h"
#include "engine/system/user_folders.h"

namespace borough {
namespace {

constexpr const char* kBotsFormat = "borough-bots";
constexpr int kBotsVersion = 1;
constexpr std::size_t kLongestNickname = 40;
/// The option by which a built-in bot names its policy.
constexpr const char* kFileOption = "file";

std::vector<std::filesystem::path> files_of(const PlayerSpec& player) {
    if (player.is_external()) return code_files(player.command);
    const auto file = player.options.find(kFileOption);
    std::error_code error;
    if (file == player.options.end() || !std::filesystem::exists(value_text(file->second), error))
        return {};
    return {value_text(file->second)};
}

std::string with_absolute_paths(PlayerSpec player) {
    const std::vector<std::filesystem::path> files = files_of(player);
    // A link is not followed, since that would take Python out of its virtual environment.
    const auto absolute = [](const std::filesystem::path& path) {
        std::error_code error;
        return std::filesystem::absolute(path, error).lexically_normal().string();
    };
    if (player.is_external()) {
        Names words = command_words(player.command);
        for (std::string& word : words) {
            if (std::ranges::count(files, std::filesystem::path(word)) > 0) word = absolute(word);
        }
        player.command = command_text(words);
    } else if (!files.empty()) {
        player.options[kFileOption] = absolute(files[0]);
    }
    return player.text();
}

bool is_built_in(const GameKind& kind, std::string_view name) {
    Names names = names_of(kind.bots, &BotKind::name);
    names.insert(names.end(), {"human", "exec", "external", "learned"});
    return std::ranges::count(names, match_form(name),
                              [](const std::string& each) { return match_form(each); }) > 0;
}

}  // namespace

std::filesystem::path MyBots::usual_file() {
    return own_part_of(data_folder()) / kFileName;
}

void MyBots::load() {
    if (std::error_code error; !std::filesystem::exists(file_, error)) return;
    const Json json =
        parse_versioned(read_text_file(file_, kMebibyte), file_, kBotsFormat, kBotsVersion);
    entries_ = with_context(file_.string(), [&] {
        std::vector<Entry> entries;
        for (const Json& bot : as_array(member(json, "bots"), "bots")) {
            const auto text = [&](const char* key) {
                return std::string(trimmed(as_text(member(bot, key), key)));
            };
            entries.push_back({lower_case(text("game")), text("name"), text("player")});
        }
        return entries;
    });
}

std::vector<PlayerSpec> MyBots::of(const GameKind& kind) const {
    std::vector<PlayerSpec> bots;
    for (const Entry& entry : entries_) {
        if (entry.game != kind.name) continue;
        try {
            bots.push_back(PlayerSpec::parse(kind, entry.player));
            bots.back().nickname = entry.name;
        } catch (const InputError&) {
            continue;
        }
    }
    return bots;
}

PlayerSpec MyBots::named(const GameKind& kind, PlayerSpec player) const {
    player.nickname.clear();
    if (entries_.empty() || (!player.is_external() && player.options.empty())) return player;
    const std::string text = with_absolute_paths(player);
    for (const Entry& entry : entries_) {
        if (entry.game == kind.name && (entry.player == text || entry.player == player.text()))
            player.nickname = entry.name;
    }
    return player;
}

PlayerSpec MyBots::parse(const GameKind& kind, std::string_view text) const {
    if (text.find(':') != std::string_view::npos || is_built_in(kind, text))
        return PlayerSpec::parse(kind, text);
    Names names = names_of(kind.bots, &BotKind::name);
    for (const Entry& entry : entries_) {
        if (entry.game != kind.name) continue;
        names.push_back(entry.name);
        if (match_form(entry.name) != match_form(text)) continue;
        PlayerSpec player =
            with_context(entry.name, [&] { return PlayerSpec::parse(kind, entry.player); });
        player.nickname = entry.name;
        return player;
    }
    names.insert(names.end(),
                 {std::string(PlayerSpec::kHuman), std::string(PlayerSpec::kExternal)});
    throw InputError(unknown_name("player", trimmed(text), names));
}

bool MyBots::is_taken(const GameKind& kind, std::string_view name,
                      const std::string& player) const {
    return is_built_in(kind, name) || std::ranges::any_of(entries_, [&](const Entry& entry) {
               return entry.game == kind.name && entry.player != player &&
                      match_form(entry.name) == match_form(name);
           });
}

void MyBots::set_name(const GameKind& kind, const PlayerSpec& player, std::string_view name) {
    name = trimmed(name);
    if (name.empty() || text_width(name) > kLongestNickname ||
        name.find(':') != std::string_view::npos)
        throw InputError(
            fmt::format("a bot's name has 1 to {} characters, and no colon", kLongestNickname));
    store(kind, player, std::string(name));
}

void MyBots::remember(const GameKind& kind, const PlayerSpec& player) {
    std::vector<std::filesystem::path> files = files_of(player);
    load();
    if (files.empty() || !named(kind, player).nickname.empty()) return;
    // An interpreter comes before its script.
    if (files.size() > 1 && files[0].extension().empty()) files.erase(files.begin());
    const std::string stem = join(split(files[0].stem().string(), ":"), " ");
    std::string name = stem;
    for (int number = 2; is_taken(kind, name, ""); ++number)
        name = fmt::format("{} {}", stem, number);
    store(kind, player, name);
}

void MyBots::forget(const GameKind& kind, const PlayerSpec& player) {
    store(kind, player, "");
}

void MyBots::store(const GameKind& kind, const PlayerSpec& player, const std::string& name) {
    std::optional<FileLock> lock;
    if (!file_.empty()) {
        std::error_code error;
        std::filesystem::create_directories(file_.parent_path(), error);
        lock.emplace(file_.parent_path() / "bots.lock", FileLock::Patience::Wait);
    }
    load();
    const std::string text = with_absolute_paths(player);
    if (!name.empty() && is_taken(kind, name, text))
        throw InputError("another bot is called " + in_quotes(name));
    std::vector<Entry> entries = entries_;
    std::erase_if(entries, [&](const Entry& entry) {
        return entry.game == kind.name && (entry.player == text || entry.player == player.text());
    });
    if (!name.empty()) entries.push_back({kind.name, name, text});
    Json json{{"format", kBotsFormat}, {"version", kBotsVersion}, {"bots", Json::array()}};
    for (const Entry& entry : entries)
        json["bots"].push_back(
            {{"game", entry.game}, {"name", entry.name}, {"player", entry.player}});
    if (lock) write_file_atomically(file_, json_text(json, 2) + '\n');
    entries_ = std::move(entries);
}

}  // namespace borough
