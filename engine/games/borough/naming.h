#pragma once

#include "engine/games/borough/rules.h"

namespace borough::battle {

/// Checks the boroughs' names, and fills in `keys`, `short_names` and `short_keys`. Throws an
/// InputError for a name that will not do.
void name_boroughs(Rules& rules);

}  // namespace borough::battle
