#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "engine/match/match.h"

namespace borough {

/// The whole match as JSON, a step to a line.
std::string replay_text(const Match& match);
/// Rebuilds a match from its recorded steps, asking no bot and starting no program. Throws an
/// InputError that names the cause if the text is damaged or from a newer version.
Match parse_replay(std::string_view text);

/// Tells a replay from a rules file, by its extension or else by how it begins.
bool is_replay_file(const std::filesystem::path& path);
void save_replay(const Match& match, const std::filesystem::path& path);
Match load_replay(const std::filesystem::path& path);

}  // namespace borough
