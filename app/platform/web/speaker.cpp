#include "app/platform/speaker.h"

#include <array>

#include "app/platform/web/page.h"
#include "app/sound/synth.h"

namespace borough::ui {
namespace {

constexpr int kBlock = 2048;

const float* next_block(void* mixer) {
    static std::array<float, kBlock> samples;
    static_cast<Mixer*>(mixer)->fill(samples);
    return samples.data();
}

}  // namespace

Speaker::~Speaker() {
    if (started_) page_play(false, kSampleRate, kBlock, next_block, &mixer_);
}

void Speaker::update() {
    const bool audible = mixer_.audible();
    if (audible == (started_ && playing_)) return;
    started_ = true;
    playing_ = audible;
    page_play(audible, kSampleRate, kBlock, next_block, &mixer_);
}

}  // namespace borough::ui
