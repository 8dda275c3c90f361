#pragma once

#include <cstdint>
#include <filesystem>

namespace borough {

/// Keeps other programs, and other locks in this one, from the same file for as long as it lives.
/// The system lets go of it when the program dies, however that happens.
class FileLock {
public:
    enum class Patience : std::uint8_t { Wait, GiveUp };

    /// Creates the file if it must. Where the folder takes no locks, it counts as held.
    FileLock(const std::filesystem::path& path, Patience patience);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    bool held() const { return held_; }

private:
    int descriptor_;
    bool held_ = true;
};

}  // namespace borough
