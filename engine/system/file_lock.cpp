#include "engine/system/file_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace borough {

FileLock::FileLock(const std::filesystem::path& path, Patience patience)
    : descriptor_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)) {
    const int operation = LOCK_EX | (patience == Patience::GiveUp ? LOCK_NB : 0);
    while (descriptor_ >= 0 && flock(descriptor_, operation) != 0) {
        if (errno == EINTR) continue;
        held_ = errno != EWOULDBLOCK;
        break;
    }
}

FileLock::~FileLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace borough
