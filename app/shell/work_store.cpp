#include "app/shell/work_store.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "app/settings/set_aside.h"
#include "engine/core/registry.h"
#include "engine/core/text.h"
#include "engine/files/stored_file.h"
#include "engine/files/text_file.h"
#include "engine/match/replay.h"
#include "engine/system/file_lock.h"

namespace borough::ui {
namespace {

namespace fs = std::filesystem;

constexpr const char* kWorkFormat = "borough-work";
constexpr int kWorkVersion = 1;
constexpr std::size_t kLargestWork = 80 * kMebibyte;
constexpr std::size_t kMostKept = 50;

std::size_t hash_of(const std::string& text) {
    return std::hash<std::string>{}(text);
}

std::string work_text(const KeptWork& kept) {
    const Origin& origin = kept.work.origin;
    const Json head{{"format", kWorkFormat},
                    {"version", kWorkVersion},
                    {"summary", work_summary(kept.work)},
                    {"rules_file", origin.rules_file.string()},
                    {"rules_as_read",
                     settings_json(kept.work.match.game().kind().parameters, origin.rules_as_read)},
                    {"content_file", origin.content_file.string()},
                    {"balance", choices_json(kept.balance)}};
    std::string text = json_text(head);
    text.pop_back();
    return text + ",\"replay\":\n" + replay_text(kept.work.match) + "}\n";
}

KeptWork read_work(const Json& json) {
    KeptWork kept{{parse_replay(json_text(member(json, "replay")))},
                  read_choices(member(json, "balance"))};
    const GameKind& kind = kept.work.match.game().kind();
    kept.work.origin = {as_text(member(json, "rules_file"), "rules_file"),
                        read_settings(kind.parameters, member(json, "rules_as_read")),
                        as_text(member(json, "content_file"), "content_file")};
    return kept;
}

bool still_holds(const fs::path& path, std::size_t hash) {
    try {
        return hash_of(read_text_file(path, kLargestWork)) == hash;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

std::vector<WorkStore::Entry> WorkStore::entries(const GameKind* kind) const {
    std::vector<Entry> found;
    if (!folder_) return found;
    std::error_code error;
    for (const GameKind& game : catalog()) {
        if (kind != nullptr && kind != &game) continue;
        for (const auto& file : fs::directory_iterator(*folder_ / game.name, error)) {
            if (file.path().extension() == ".json")
                found.push_back({file.last_write_time(error), file.path()});
        }
    }
    if (fs::exists(last_match_, error))
        found.push_back({fs::last_write_time(last_match_, error), last_match_});
    std::ranges::sort(found, std::greater{}, &Entry::saved);
    return found;
}

KeptWork WorkStore::load(const fs::path& path) {
    if (path == last_match_) {
        const Match match = load_replay(path);
        return {{match}, BalanceChoices::first_for(match.setup())};
    }
    const std::string text = read_text_file(path, kLargestWork);
    const Json json = parse_versioned(text, path, kWorkFormat, kWorkVersion);
    KeptWork kept = with_context(path.string(), [&] { return read_work(json); });
    for (const auto& [id, file] : known_) {
        if (file.path == path && file.hash == hash_of(text)) kept.work.id = id;
    }
    known_[kept.work.id] = {path, hash_of(text)};
    return kept;
}

bool WorkStore::try_reading(const fs::path& path, const std::function<void()>& read) {
    try {
        read();
        return true;
    } catch (const NewerFile& failure) {
        troubles_.emplace_back(failure.what());
    } catch (const InputError& failure) {
        troubles_.push_back("A file is damaged. " + set_aside(path, failure.what()));
    }
    return false;
}

std::optional<KeptWork> WorkStore::latest(const GameKind* kind) {
    std::optional<KeptWork> kept;
    for (const Entry& entry : entries(kind)) {
        if (try_reading(entry.path, [&] { kept = load(entry.path); }) &&
            (kind == nullptr || &kept->work.match.game().kind() == kind))
            return kept;
    }
    return std::nullopt;
}

std::vector<std::pair<WorkStore::Entry, std::string>> WorkStore::earlier(const GameKind& kind,
                                                                         std::uint64_t except) {
    std::vector<std::pair<Entry, std::string>> found;
    const auto open = known_.find(except);
    for (const Entry& entry : entries(&kind)) {
        try_reading(entry.path, [&] {
            if (entry.path == last_match_) {
                const Work work = load(entry.path).work;
                if (&work.match.game().kind() == &kind)
                    found.emplace_back(entry, work_summary(work));
                return;
            }
            const std::string text = read_text_file(entry.path, kLargestWork);
            if (open != known_.end() && open->second.path == entry.path &&
                open->second.hash == hash_of(text))
                return;
            const Json json = parse_versioned(text, entry.path, kWorkFormat, kWorkVersion);
            found.emplace_back(entry, as_text(member(json, "summary"), "summary"));
        });
    }
    return found;
}

void WorkStore::drop_oldest(const GameKind& kind) const {
    const std::vector<Entry> all = entries(&kind);
    std::error_code error;
    for (const Entry& entry : std::span(all).subspan(std::min(all.size(), kMostKept))) {
        if (entry.path != last_match_) fs::remove(entry.path, error);
    }
}

void WorkStore::save(const KeptWork& kept) {
    if (!folder_) return;
    const GameKind& kind = kept.work.match.game().kind();
    const std::string text = work_text(kept);
    if (text.size() > kLargestWork)
        throw InputError(fmt::format("it is over the limit of {} MiB", kLargestWork / kMebibyte));
    std::error_code error;
    fs::create_directories(*folder_ / kind.name, error);
    const FileLock lock(*folder_ / "work.lock", FileLock::Patience::Wait);
    const auto known = known_.find(kept.work.id);
    const bool is_mine =
        known != known_.end() && still_holds(known->second.path, known->second.hash);
    const fs::path path =
        is_mine ? known->second.path : *folder_ / kind.name / fmt::format("{}.json", fresh_seed());
    write_file_atomically(path, text);
    // The system's own time for a file is too coarse to order two saves in one frame.
    fs::last_write_time(path, fs::file_time_type::clock::now(), error);
    known_[kept.work.id] = {path, hash_of(text)};
    if (!is_mine) drop_oldest(kind);
}

std::string WorkStore::take_trouble() {
    return join(std::exchange(troubles_, {}), "\n");
}

}  // namespace borough::ui
