#pragma once

#include <filesystem>

#include "engine/core/registry.h"

namespace borough {

/// A program with games of its own keeps its files apart, since no other could read them.
inline std::filesystem::path own_part_of(const std::filesystem::path& folder) {
    return added_games().empty() ? folder : folder / "added" / default_game().name;
}

}  // namespace borough
