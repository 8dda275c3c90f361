#pragma once

#include "engine/core/learning.h"

namespace borough::battle {

/// `master`, as the lab works with it.
const Learning& master_learning();

}  // namespace borough::battle
