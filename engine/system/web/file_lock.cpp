#include "engine/system/file_lock.h"

#include <atomic>
#include <chrono>
#include <cstdint>
#include <thread>

// locks.js has these. The answer comes later: 1 if the lock is held, and 0 if another has it.
extern "C" int web_lock(const char* path, bool waits, std::atomic<std::int32_t>* answer);
extern "C" void web_unlock(int descriptor);

namespace borough {

FileLock::FileLock(const std::filesystem::path& path, Patience patience) : descriptor_(-1) {
    std::atomic<std::int32_t> answer = -1;
    descriptor_ = web_lock(path.c_str(), patience == Patience::Wait, &answer);
    while (answer < 0) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    held_ = answer == 1;
}

FileLock::~FileLock() {
    web_unlock(descriptor_);
}

}  // namespace borough
