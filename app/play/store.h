#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/play/record.h"
#include "engine/system/file_lock.h"

namespace borough::ui {

/// The saved games and the record. Each game has a file of its own, locked while a window has it
/// open, and the record is changed under a lock, so windows lose nothing of each other's.
///
/// No failure throws: play goes on, and `take_trouble` says what happened.
class PlayStore {
public:
    /// With no folder nothing is read or written, and the record lasts as long as the store.
    explicit PlayStore(std::optional<std::filesystem::path> folder) : folder_(std::move(folder)) {}

    /// Those that no window has open, the latest first.
    std::vector<SavedGame> unfinished();
    /// Opens a game as it now stands. Empty if another window has taken or ended it.
    std::optional<SavedGame> claim(const std::string& id);
    /// Whether a game of that ID has been begun and not finished.
    bool holds(const std::string& id) const;
    /// Saves the game, which becomes the open one.
    void save(const SavedGame& game);
    /// Tries again the games whose last save failed. This alone throws an InputError.
    void save_unsaved();
    /// Leaves the open game for any window to take.
    void release();
    /// Deletes the open game.
    void discard();
    /// Counts the game, and keeps it as a replay in place of its save. `seat` is the person's.
    void finish(const SavedGame& game, Seat seat);

    const Record& read_record();
    const Record& record() const { return record_; }
    std::string take_trouble() { return std::exchange(trouble_, ""); }

private:
    std::filesystem::path game_file(const std::string& id, const char* extension) const;
    void write(const SavedGame& game) const;
    void keep_as_playtest(const SavedGame& game) const;
    void add_trouble(const std::string& words);
    std::optional<SavedGame> load(const std::string& id);
    /// Returns false if the file is there but must be left alone.
    bool load_record();

    std::optional<std::filesystem::path> folder_;
    std::string open_id_;
    std::unique_ptr<FileLock> open_lock_;
    /// Games whose last save failed, by ID. They are newer than their files.
    std::map<std::string, SavedGame> unsaved_;
    Record record_;
    std::string trouble_;
};

}  // namespace borough::ui
