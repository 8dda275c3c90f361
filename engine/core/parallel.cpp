#include "engine/core/parallel.h"

#include <algorithm>
#include <chrono>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "engine/core/error.h"

namespace borough {
namespace {

// Small enough that a chunk's results stay in the cache.
constexpr int kLargestChunk = 8192;
constexpr std::chrono::milliseconds kChunkTime{4};

class Queue {
public:
    Queue(std::uint64_t first, std::uint64_t count, const Execution& execution)
        : next_(first), left_(count), total_(count), execution_(execution) {}

    void serve(const std::function<ChunkWork(const std::stop_token&)>& make_work) {
        try {
            drain(make_work(halt.get_token()));
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            if (!failure) failure = std::current_exception();
            halt.request_stop();
        }
    }

    std::stop_source halt;
    std::exception_ptr failure;

private:
    void drain(const ChunkWork& work) {
        int size = 1;
        std::unique_lock lock(mutex_);
        while (left_ > 0) {
            if (halt.stop_requested()) throw Cancelled();
            const auto count = static_cast<int>(std::min<std::uint64_t>(size, left_));
            const std::uint64_t first = next_;
            next_ += count;
            left_ -= count;
            lock.unlock();
            const auto began = std::chrono::steady_clock::now();
            const bool wants_more = work(first, count);
            const auto took = std::chrono::steady_clock::now() - began;
            if (took < kChunkTime) size = std::min(2 * size, kLargestChunk);
            if (took > 4 * kChunkTime) size = std::max(size / 4, 1);
            lock.lock();
            if (!wants_more) left_ = 0;
            done_ += count;
            if (execution_.progress) execution_.progress(done_, total_);
        }
    }

    std::mutex mutex_;
    std::uint64_t next_;
    std::uint64_t left_;
    std::uint64_t done_ = 0;
    std::uint64_t total_;
    const Execution& execution_;
};

}  // namespace

int thread_count(const Execution& execution) {
    if (execution.threads > 0) return execution.threads;
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void for_each_chunk(std::uint64_t first, std::uint64_t count, const Execution& execution,
                    const std::function<ChunkWork(const std::stop_token&)>& make_work) {
    const auto threads = std::min<std::uint64_t>(thread_count(execution), count);
    Queue queue(first, count, execution);
    const std::stop_callback forward(execution.stop, [&] { queue.halt.request_stop(); });
    {
        std::vector<std::jthread> helpers;
        try {
            while (helpers.size() + 1 < threads)
                helpers.emplace_back([&] { queue.serve(make_work); });
        } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): fewer threads will do
        }
        queue.serve(make_work);
    }
    if (queue.failure) std::rethrow_exception(queue.failure);
}

void for_each_block(std::size_t blocks, std::uint64_t each, const Execution& execution,
                    const std::function<BlockWork(const std::stop_token&)>& make_work) {
    if (each > 0 && blocks > INT64_MAX / each)
        throw InputError("that is more games than can be counted");
    for_each_chunk(0, blocks * each, execution, [&](const std::stop_token& stop) {
        return [each, stop, work = make_work(stop)](std::uint64_t first, int count) {
            for (const std::uint64_t end = first + count; first < end;) {
                if (stop.stop_requested()) throw Cancelled();
                const std::uint64_t here = std::min(end - first, each - first % each);
                work(first / each, first % each, static_cast<int>(here));
                first += here;
            }
            return true;
        };
    });
}

}  // namespace borough
