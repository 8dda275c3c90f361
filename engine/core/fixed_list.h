#pragma once

#include <array>
#include <cassert>

namespace borough {

/// A list on the stack. Its spare room is left uninitialised, so making one costs nothing.
template <class T, int Capacity>
class FixedList {
public:
    FixedList() {}  // NOLINT(modernize-use-equals-default): a default would zero the spare room

    void push_back(const T& item) {
        assert(size_ < Capacity);
        items_[size_++] = item;
    }
    void clear() { size_ = 0; }

    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    const T& operator[](int index) const {
        assert(index >= 0 && index < size_);
        return items_[index];
    }
    const T* begin() const { return items_.data(); }
    const T* end() const { return items_.data() + size_; }

private:
    int size_ = 0;
    std::array<T, Capacity> items_;
};

}  // namespace borough
