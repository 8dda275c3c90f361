#pragma once

#include <algorithm>
#include <deque>
#include <mutex>
#include <optional>

namespace borough::battle {

/// The newest few of something that is slow to make. Threads may share it.
template <class Item>
class Recent {
public:
    explicit Recent(std::size_t room) : room_(room) {}

    template <class Test>
    std::optional<Item> find(Test test) const {
        const std::scoped_lock lock(mutex_);
        const auto found = std::ranges::find_if(items_, test);
        return found == items_.end() ? std::nullopt : std::optional(*found);
    }
    /// Returns the item that passes the test: this one, unless another thread was first.
    template <class Test>
    Item keep(Item item, Test test) {
        const std::scoped_lock lock(mutex_);
        if (const auto found = std::ranges::find_if(items_, test); found != items_.end())
            return *found;
        if (items_.size() == room_) items_.pop_back();
        return items_.emplace_front(std::move(item));
    }

private:
    std::size_t room_;
    mutable std::mutex mutex_;
    std::deque<Item> items_;
};

}  // namespace borough::battle
