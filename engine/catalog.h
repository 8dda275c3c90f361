#pragma once

// For programs: `catalog` and `find_game`.

#include "engine/core/registry.h"
