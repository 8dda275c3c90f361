#include "app/platform/speaker.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include "app/platform/sound_server.h"
#include "app/platform/window.h"
#include "app/sound/synth.h"

namespace borough::ui {
namespace {

SDL_AudioDeviceID open_device(Mixer& mixer) {
    SDL_AudioSpec wanted{};
    wanted.freq = kSampleRate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 1;
    wanted.samples = 1024;
    wanted.userdata = &mixer;
    wanted.callback = [](void* source, Uint8* bytes, int size) {
        static_cast<Mixer*>(source)->fill({reinterpret_cast<float*>(bytes), size / sizeof(float)});
    };
    const SDL_AudioDeviceID device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device != 0) SDL_PauseAudioDevice(device, 0);
    return device;
}

}  // namespace

Speaker::~Speaker() {
    if (!started_) return;
    if (opener_.joinable()) opener_.join();
    if (device_ != 0) SDL_CloseAudioDevice(device_);
    SDL_Quit();
}

void Speaker::update() {
    const bool audible = mixer_.audible();
    if (audible && !prober_.joinable()) {
        prober_ = std::jthread([this](const std::stop_token& stop) {
            server_answers_ = wait_for_sound_server(stop);
            Window::wake();
        });
    }
    if (server_answers_ && !started_) {
        started_ = true;
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        if (SDL_Init(SDL_INIT_AUDIO) == 0)
            opener_ = std::jthread([this] { device_ = open_device(mixer_); });
    }
    if (device_ == 0 || audible == playing_) return;
    playing_ = audible;
    SDL_PauseAudioDevice(device_, audible ? 0 : 1);
}

}  // namespace borough::ui
