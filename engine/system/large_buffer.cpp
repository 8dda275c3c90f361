#include "engine/system/large_buffer.h"

#include <new>

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace borough {
namespace {

constexpr std::align_val_t kPage{4096};

}  // namespace

LargeBuffer::LargeBuffer(std::size_t bytes) : data_(operator new(bytes, kPage)) {
#if defined(__linux__)
    madvise(data_, bytes, MADV_HUGEPAGE);
#endif
}

LargeBuffer::~LargeBuffer() {
    operator delete(data_, kPage);
}

}  // namespace borough
