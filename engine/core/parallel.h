#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

namespace borough {

/// How long work runs. Nothing here changes a result.
struct Execution {
    /// 0 is every core.
    int threads = 0;
    std::stop_token stop = {};
    /// Called with the items done and their total, by one worker at a time.
    std::function<void(std::uint64_t, std::uint64_t)> progress = nullptr;
};

/// At least 1.
int thread_count(const Execution& execution);

/// Does `count` consecutive items from `first`. Returning false says that no later chunk is needed.
using ChunkWork = std::function<bool(std::uint64_t first, int count)>;

/// Shares out the items from `first` among threads, in rising order. Each thread calls `make_work`
/// once, with a token that also stops when another thread fails. Chunks are sized to take a few
/// milliseconds, so their bounds must not affect a result. The first exception of any thread is
/// thrown again here, as is Cancelled after a stop.
void for_each_chunk(std::uint64_t first, std::uint64_t count, const Execution& execution,
                    const std::function<ChunkWork(const std::stop_token&)>& make_work);

/// Does `count` items of one block, from its item `first`.
using BlockWork = std::function<void(std::size_t block, std::uint64_t first, int count)>;

/// The same for `blocks` blocks of `each` items, such as the cells of a sweep. A thread's blocks
/// rise.
void for_each_block(std::size_t blocks, std::uint64_t each, const Execution& execution,
                    const std::function<BlockWork(const std::stop_token&)>& make_work);

}  // namespace borough
