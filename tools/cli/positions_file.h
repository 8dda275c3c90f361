#pragma once

#include <functional>
#include <stop_token>
#include <string>

#include "engine/core/json_fields.h"

namespace borough::cli {

/// Calls `use(line, position)` for each position of a JSON Lines file. Any InputError, its own or
/// that of `use`, names the file and the line. A file with no position is an error too.
void for_each_position(const std::string& path, const std::stop_token& stop,
                       const std::function<void(int, const Json&)>& use);

}  // namespace borough::cli
