#pragma once

#include <atomic>
#include <cstdint>
#include <thread>

#include "app/sound/mixer.h"

namespace borough::ui {

/// On the desktop it is the one part that knows SDL. It opens the sound device when there is first
/// something to hear, and with no device it does nothing. It belongs to the main thread, as SDL
/// requires, and the window must outlive it.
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
    // SDL waits for the sound server both in starting and in opening a device. So one thread first
    // waits until the server is answering, and another opens the device.
    std::atomic<bool> server_answers_ = false;
    std::jthread prober_;
    bool started_ = false;
    std::atomic<std::uint32_t> device_ = 0;
    std::jthread opener_;
    bool playing_ = true;
};

}  // namespace borough::ui
