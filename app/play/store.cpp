#include "app/play/store.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "app/settings/set_aside.h"
#include "engine/files/stored_file.h"
#include "engine/files/text_file.h"
#include "engine/lab/playtests.h"
#include "engine/match/replay.h"

namespace borough::ui {
namespace {

namespace fs = std::filesystem;

constexpr int kVersion = 2;
constexpr const char* kSaveFormat = "borough-save";
constexpr const char* kRecordFormat = "borough-record";
constexpr int kLongestSeries = 1'000'000;

Json read_versioned(const fs::path& path, const char* format, std::size_t limit) {
    return parse_versioned(read_text_file(path, limit), path, format, kVersion);
}

std::string record_text(const Record& record) {
    Json json{{"format", kRecordFormat}, {"version", kVersion}};
    json.update(record_json(record));
    return json_text(json, 2) + '\n';
}

SavedGame parse_save(const Json& json, const std::string& id) {
    SavedGame game{parse_replay(json_text(member(json, "replay"))), "", read_names(json, "aids"),
                   id};
    const Setup& setup = game.match.setup();
    if (!setup.has_human()) throw InputError("no person plays in it");
    game.difficulty =
        present_name(setup.game->kind().name, as_text(member(json, "level"), "level"));
    // Version 1 has no more.
    if (optional_member(json, "names") != nullptr) game.names = read_names(json, "names");
    if (!game.names.empty() && (game.names.size() != 2 || setup.players.size() != 2))
        throw InputError("names must have one name for each of two seats");
    if (const Json* day = optional_member(json, "day")) game.day = as_text(*day, "day");
    if (const Json* series = optional_member(json, "series")) {
        const auto count = [&](const char* key) {
            return static_cast<int>(as_integer(member(*series, key), key, 0, kLongestSeries));
        };
        game.series = {{count("first"), count("second")}, count("drawn")};
    }
    return game;
}

}  // namespace

void PlayStore::add_trouble(const std::string& words) {
    if (trouble_.find(words) == std::string::npos)
        trouble_ += (trouble_.empty() ? "" : "\n") + words;
}

fs::path PlayStore::game_file(const std::string& id, const char* extension) const {
    return *folder_ / "games" / (id + extension);
}

std::optional<SavedGame> PlayStore::load(const std::string& id) {
    if (unsaved_.contains(id)) return unsaved_.at(id);
    const fs::path path = game_file(id, ".json");
    std::error_code error;
    if (!fs::exists(path, error)) return std::nullopt;
    try {
        const Json json = read_versioned(path, kSaveFormat, 64 * kMebibyte);
        return with_context(path.string(), [&] { return parse_save(json, id); });
    } catch (const NewerFile& failure) {
        add_trouble(failure.what());
    } catch (const InputError& failure) {
        add_trouble("A file is damaged. " + set_aside(path, failure.what()));
    }
    return std::nullopt;
}

std::vector<SavedGame> PlayStore::unfinished() {
    if (!folder_) return {};
    std::error_code error;
    std::vector<std::pair<fs::file_time_type, std::string>> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(*folder_ / "games", error)) {
        const std::string id = entry.path().stem().string();
        if (entry.path().extension() == ".json" && !unsaved_.contains(id))
            files.emplace_back(entry.last_write_time(error), id);
    }
    std::ranges::sort(files, std::greater{});
    std::vector<SavedGame> games;
    for (const auto& [id, game] : unsaved_) {
        if (id != open_id_) games.push_back(game);
    }
    for (const auto& [time, id] : files) {
        const FileLock lock(game_file(id, ".lock"), FileLock::Patience::GiveUp);
        if (!lock.held()) continue;
        if (std::optional<SavedGame> game = load(id)) games.push_back(std::move(*game));
    }
    return games;
}

std::optional<SavedGame> PlayStore::claim(const std::string& id) {
    release();
    if (!folder_) return std::nullopt;
    auto lock = std::make_unique<FileLock>(game_file(id, ".lock"), FileLock::Patience::GiveUp);
    std::optional<SavedGame> game = lock->held() || unsaved_.contains(id) ? load(id) : std::nullopt;
    if (!game) {
        if (trouble_.empty()) add_trouble("Another window has taken that game.");
        return std::nullopt;
    }
    open_id_ = id;
    open_lock_ = std::move(lock);
    return game;
}

bool PlayStore::holds(const std::string& id) const {
    std::error_code error;
    return unsaved_.contains(id) || (folder_ && fs::exists(game_file(id, ".json"), error));
}

void PlayStore::write(const SavedGame& game) const {
    const Series& series = game.series;
    std::string head = json_text(
        {{"format", kSaveFormat},
         {"version", kVersion},
         {"level", game.difficulty},
         {"aids", game.aids},
         {"names", game.names},
         {"series",
          {{"first", series.wins[0]}, {"second", series.wins[1]}, {"drawn", series.drawn}}},
         {"day", game.day}});
    head.pop_back();  // the replay goes in with its own layout, a step to a line
    write_file_atomically(game_file(game.id, ".json"),
                          fmt::format("{},\"replay\":\n{}}}\n", head, replay_text(game.match)));
}

void PlayStore::save_unsaved() {
    std::error_code error;
    for (; !unsaved_.empty(); unsaved_.erase(unsaved_.begin())) {
        fs::create_directories(*folder_ / "games", error);
        write(unsaved_.begin()->second);
    }
}

void PlayStore::save(const SavedGame& game) {
    if (!folder_) return;
    std::error_code error;
    fs::create_directories(*folder_ / "games", error);
    if (open_id_ != game.id) {
        open_id_ = game.id;
        open_lock_ =
            std::make_unique<FileLock>(game_file(game.id, ".lock"), FileLock::Patience::Wait);
    }
    try {
        write(game);
        unsaved_.erase(game.id);
    } catch (const InputError& failure) {
        // Told once, not at every move.
        if (unsaved_.insert_or_assign(game.id, game).second)
            add_trouble(
                std::string("The game is not saved, and lasts only while this window is open. ") +
                failure.what());
    }
}

void PlayStore::release() {
    open_id_.clear();
    open_lock_.reset();
}

void PlayStore::discard() {
    unsaved_.erase(open_id_);
    std::error_code error;
    if (folder_ && !open_id_.empty()) {
        for (const char* extension : {".json", ".lock"})
            fs::remove(game_file(open_id_, extension), error);
    }
    release();
}

bool PlayStore::load_record() {
    const fs::path path = *folder_ / "record.json";
    std::error_code error;
    record_ = {};
    if (!fs::exists(path, error)) return true;
    try {
        const Json json = read_versioned(path, kRecordFormat, kMebibyte);
        record_ = with_context(path.string(), [&] { return parse_record(json); });
        return true;
    } catch (const NewerFile& failure) {
        add_trouble(failure.what());
    } catch (const InputError& failure) {
        add_trouble("A file is damaged. " + set_aside(path, failure.what()));
    }
    return !fs::exists(path, error);
}

const Record& PlayStore::read_record() {
    if (folder_) {
        const FileLock lock(*folder_ / "record.lock", FileLock::Patience::Wait);
        load_record();
    }
    return record_;
}

void PlayStore::keep_as_playtest(const SavedGame& game) const {
    const fs::path folder = playtests_folder(*folder_, game.match.game().kind());
    std::error_code error;
    fs::create_directories(folder, error);
    save_replay(game.match, folder / fmt::format("game-{}{}.json", game.id,
                                                 game.aids.empty() ? "" : kAssistedEnding));
}

void PlayStore::finish(const SavedGame& game, Seat seat) {
    if (!folder_) {
        record_.count(game, seat);
        return;
    }
    // Saved first, so that a kill or a failure here leaves a game that is counted later.
    save(game);
    try {
        keep_as_playtest(game);
    } catch (const InputError& failure) {
        add_trouble(std::string("The finished game is not kept, and is not in the record. ") +
                    failure.what());
        return;
    }
    const FileLock lock(*folder_ / "record.lock", FileLock::Patience::Wait);
    if (!load_record()) return;
    record_.count(game, seat);
    try {
        write_file_atomically(*folder_ / "record.json", record_text(record_));
        discard();
    } catch (const InputError& failure) {
        add_trouble(std::string("The result is not in the record. ") + failure.what());
    }
}

}  // namespace borough::ui
