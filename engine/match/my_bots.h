#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "engine/match/setup.h"

namespace borough {

/// The bots that the user has named, which are kept in a file.
class MyBots {
public:
    static constexpr const char* kFileName = "bots.json";

    /// With no path, they last only as long as this does.
    explicit MyBots(std::filesystem::path file = {}) : file_(std::move(file)) {}
    /// The file that both programs use.
    static std::filesystem::path usual_file();

    /// Throws an InputError if the file is damaged or from a later release. It is then left alone.
    void load();

    /// Each has its nickname. One whose built-in bot or option is gone is left out.
    std::vector<PlayerSpec> of(const GameKind& kind) const;
    /// The same player, with its nickname if it has one.
    PlayerSpec named(const GameKind& kind, PlayerSpec player) const;
    /// As PlayerSpec::parse, but it takes a nickname too.
    PlayerSpec parse(const GameKind& kind, std::string_view text) const;

    // These read the file again first, so that two windows keep each other's changes. They throw
    // an InputError if the name is taken or the file cannot be written.
    void set_name(const GameKind& kind, const PlayerSpec& player, std::string_view name);
    /// Names it after its program or policy, unless it has a name or names no file.
    void remember(const GameKind& kind, const PlayerSpec& player);
    void forget(const GameKind& kind, const PlayerSpec& player);

private:
    struct Entry {
        std::string game;
        std::string name;
        /// Its files have absolute paths, so that it runs from any folder.
        std::string player;
    };

    bool is_taken(const GameKind& kind, std::string_view name, const std::string& player) const;
    /// An empty name forgets it.
    void store(const GameKind& kind, const PlayerSpec& player, const std::string& name);

    std::filesystem::path file_;
    std::vector<Entry> entries_;
};

}  // namespace borough
