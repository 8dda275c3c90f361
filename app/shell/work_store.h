#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/balance/choices.h"
#include "app/session/work.h"

namespace borough::ui {

struct KeptWork {
    Work work;
    BalanceChoices balance;
};

/// The Sandbox's work on disk: a folder for each game, and a file for each piece of work. A window
/// writes over a file only if that is as the window last saw it, so it loses nothing of another's.
class WorkStore {
public:
    struct Entry {
        std::filesystem::file_time_type saved;
        std::filesystem::path path;
    };

    /// With no folder nothing is read or written. `last_match` is where earlier releases kept a
    /// match, which is only read.
    explicit WorkStore(std::optional<std::filesystem::path> folder = {},
                       std::filesystem::path last_match = {})
        : folder_(std::move(folder)), last_match_(std::move(last_match)) {}

    /// The work saved last, of that game or with null of any. A damaged file is set aside.
    std::optional<KeptWork> latest(const GameKind* kind);
    /// That game's work but for the piece with that ID, the latest first, each with its summary.
    std::vector<std::pair<Entry, std::string>> earlier(const GameKind& kind, std::uint64_t except);
    /// These two throw an InputError.
    KeptWork load(const std::filesystem::path& path);
    void save(const KeptWork& kept);

    /// What went wrong in reading. It comes back once.
    std::string take_trouble();

private:
    /// A file, and a hash of its text as this window last read or wrote it.
    struct Known {
        std::filesystem::path path;
        std::size_t hash = 0;
    };

    std::vector<Entry> entries(const GameKind* kind) const;
    /// Runs a reader of that file. Returns false if the file is damaged or too new.
    bool try_reading(const std::filesystem::path& path, const std::function<void()>& read);
    void drop_oldest(const GameKind& kind) const;

    std::optional<std::filesystem::path> folder_;
    std::filesystem::path last_match_;
    std::map<std::uint64_t, Known> known_;
    Names troubles_;
};

}  // namespace borough::ui
