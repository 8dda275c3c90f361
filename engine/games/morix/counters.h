#pragma once

#include "engine/games/morix/content.h"

namespace borough::morix {

/// Opens the rules' own counters and flags, then the file's.
void open_accounts(const Entry& top, Content& content);

}  // namespace borough::morix
