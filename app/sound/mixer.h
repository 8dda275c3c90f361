#pragma once

#include <array>
#include <mutex>
#include <span>
#include <vector>

#include "app/sound/cue.h"

namespace borough::ui {

/// What is sounding. The window's thread starts sounds, and the sound device's thread takes them.
class Mixer {
public:
    /// 0 is silence, in which cues are dropped.
    void set(float volume, bool tune);
    void play(Cue cue);
    bool audible() const;

    /// Gives the next samples, at kSampleRate.
    void fill(std::span<float> samples);

private:
    struct Sounding {
        Cue cue;
        std::size_t at = 0;
    };

    mutable std::mutex mutex_;
    float volume_ = 0;
    bool plays_tune_ = false;
    std::vector<Sounding> sounding_;
    // Only `fill` uses these, and makes every sound on its first call.
    std::array<std::vector<float>, kCues> cues_;
    std::vector<float> tune_;
    std::size_t tune_at_ = 0;
};

}  // namespace borough::ui
