#pragma once

#include <atomic>
#include <cstdint>
#include <thread>

#include "app/sound/mixer.h"

namespace borough::ui {

/// The one part that knows SDL. It opens the sound device when there is first something to hear,
/// and with no device it does nothing.
class Speaker {
public:
    explicit Speaker(Mixer& mixer) : mixer_(mixer) {}
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// Starts or pauses the device to suit the mixer.
    void update();

private:
    Mixer& mixer_;
    /// Looking for a device can take seconds.
    std::jthread opener_;
    std::atomic<std::uint32_t> device_ = 0;
    bool playing_ = true;
};

}  // namespace borough::ui
