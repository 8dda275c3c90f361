#pragma once

#include <cstddef>

namespace borough {

/// Uninitialised memory that asks for huge pages where the system has them. Faulting in hundreds of
/// megabytes a small page at a time takes as long as solving a game in them.
class LargeBuffer {
public:
    explicit LargeBuffer(std::size_t bytes);
    ~LargeBuffer();
    LargeBuffer(const LargeBuffer&) = delete;
    LargeBuffer& operator=(const LargeBuffer&) = delete;

    void* data() const { return data_; }

private:
    void* data_;
};

}  // namespace borough
