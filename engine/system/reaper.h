#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <stop_token>

#include "engine/system/process.h"

// Processes that are no longer needed get time to save and exit, and nobody waits for them.

namespace borough {

/// Closes its input, and kills it if it has not exited in that time. What it writes to standard
/// error meanwhile is passed on.
void retire(std::unique_ptr<LineProcess> process, std::chrono::milliseconds patience);

/// Waits while dozens are retiring, so that a long run cannot fill the machine with them. Throws
/// Cancelled after a stop.
void await_room_for_process(const std::stop_token& stop);

/// Returns once none is retiring. After a stop, they get one second more. `on_slow` is called once
/// if it takes long.
void await_retired(const std::stop_token& stop = {},
                   const std::function<void()>& on_slow = nullptr);

}  // namespace borough
