#pragma once

#include <cstdint>

#include "engine/core/parameters.h"

namespace borough::ui {

enum class Workspace : std::uint8_t { Sandbox, Balance, Play };
inline const Names kWorkspaceNames{"sandbox", "balance", "play"};

}  // namespace borough::ui
