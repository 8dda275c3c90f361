#include "app/sound/mixer.h"

#include <algorithm>

#include "app/sound/synth.h"

namespace borough::ui {

void Mixer::set(float volume, bool tune) {
    const std::scoped_lock lock(mutex_);
    volume_ = volume;
    plays_tune_ = tune;
    if (volume == 0) sounding_.clear();
}

void Mixer::play(Cue cue) {
    // With no device nothing ever ends, so the oldest make way.
    constexpr std::size_t kMostAtOnce = 8;
    const std::scoped_lock lock(mutex_);
    if (sounding_.size() == kMostAtOnce) sounding_.erase(sounding_.begin());
    if (volume_ > 0) sounding_.push_back({cue});
}

bool Mixer::audible() const {
    const std::scoped_lock lock(mutex_);
    return volume_ > 0;
}

void Mixer::fill(std::span<float> samples) {
    if (tune_.empty()) {
        tune_ = synthesise_tune();
        for (int cue = 0; cue < kCues; ++cue) cues_[cue] = synthesise(static_cast<Cue>(cue));
    }
    const std::scoped_lock lock(mutex_);
    for (float& sample : samples) {
        sample = plays_tune_ ? tune_[tune_at_] : 0;
        if (plays_tune_ && ++tune_at_ == tune_.size()) tune_at_ = 0;
    }
    std::erase_if(sounding_, [&](const Sounding& sound) {
        return sound.at >= cues_[static_cast<int>(sound.cue)].size();
    });
    for (Sounding& sound : sounding_) {
        const std::vector<float>& wave = cues_[static_cast<int>(sound.cue)];
        for (std::size_t at = 0; at < samples.size() && sound.at < wave.size(); ++at)
            samples[at] += wave[sound.at++];
    }
    // The square follows the ear better than the volume itself does.
    for (float& sample : samples) sample = std::clamp(sample * volume_ * volume_, -1.0F, 1.0F);
}

}  // namespace borough::ui
