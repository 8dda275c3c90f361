#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "engine/match/match.h"

namespace borough::ui {

/// The files that a match's rules and content came from. An empty path is none.
struct Origin {
    std::filesystem::path rules_file = {};
    /// What that file said when it was last read, which tells the window's changes from its own.
    Settings rules_as_read = {};
    std::filesystem::path content_file = {};

    /// The rules, but for any content, have just been read from that file or written to it.
    void note_rules(const std::filesystem::path& path, const GameKind& kind, const Settings& rules);
    void note_content(const std::filesystem::path& path);

    bool operator==(const Origin&) const = default;
};

/// What the user has in the Sandbox.
struct Work {
    Match match;
    Origin origin = {};
    /// Work that replaces other work has a new ID, so that it is not saved over it.
    std::uint64_t id = fresh_seed();
};

/// Whether the match holds nothing but what the bots set up by themselves.
bool is_untouched(const Match& match);
/// Whether `after` lacks a move, an edit or a branch that the user made in `before`.
bool loses_handwork(const Match& before, const Match& after);
/// Whether the rules are no preset, or the content is not the built-in.
bool has_own_rules(const AnyGame& game);
/// "Points cap 7 · 40 steps on 2 lines". It leaves the seed out, since a seat may be watching.
std::string work_summary(const Work& work);

}  // namespace borough::ui
