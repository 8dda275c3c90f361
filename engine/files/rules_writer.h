#pragma once

#include <filesystem>
#include <string>

#include "engine/core/any_game.h"

namespace borough {

/// Content other than the built-in is written into it, so that it stands alone.
std::string rules_toml(const AnyGame& game);

/// Throws an InputError unless rules can go there at no loss: in a folder that exists, and over
/// nothing but other rules.
void check_place_for_rules(const std::filesystem::path& path);

/// What `save_rules` would write.
std::string rules_text_for(const AnyGame& game, const std::filesystem::path& path,
                           const std::filesystem::path& origin);
/// Writes the rules with the comments, order and spelling of the file that is there. If that has no
/// comments, they are taken from `origin`, the file that the rules came from. Throws an InputError.
void save_rules(const AnyGame& game, const std::filesystem::path& path,
                const std::filesystem::path& origin = {});

}  // namespace borough
