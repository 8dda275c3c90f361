#pragma once

// For programs: all that is needed to write a game or a bot, and to add it to the catalog.

#include "engine/bots/kinds.h"
#include "engine/core/game_defaults.h"
#include "engine/core/registry.h"
