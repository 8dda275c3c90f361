#include "app/platform/sound_server.h"

#if __has_include(<pulse/pulseaudio.h>)

#include <dlfcn.h>
#include <pulse/pulseaudio.h>

#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <mutex>
#include <string_view>

// The library is the host's and may be missing, so it is loaded as SDL loads it, and not linked.
#define BOROUGH_PULSE(name) reinterpret_cast<decltype(&(name))>(dlsym(library, #name))

namespace borough::ui {
namespace {

using std::chrono::milliseconds;

/// Starting SDL takes a few times as long as connecting does.
constexpr milliseconds kPrompt{150};
constexpr milliseconds kBetweenTries{1000};

bool answers_promptly(void* library) {
    const auto deadline = std::chrono::steady_clock::now() + kPrompt;
    const auto in_time = [&] { return std::chrono::steady_clock::now() < deadline; };
    pa_mainloop* loop = BOROUGH_PULSE(pa_mainloop_new)();
    if (loop == nullptr) return false;
    if (pa_context* context = BOROUGH_PULSE(pa_context_new)(
            BOROUGH_PULSE(pa_mainloop_get_api)(loop), "Borough Sandbox")) {
        BOROUGH_PULSE(pa_context_connect)(context, nullptr, PA_CONTEXT_NOFLAGS, nullptr);
        const auto connecting = [&] {
            const pa_context_state_t state = BOROUGH_PULSE(pa_context_get_state)(context);
            return state != PA_CONTEXT_READY && PA_CONTEXT_IS_GOOD(state);
        };
        while (connecting() && in_time()) {
            constexpr int kSliceMicroseconds = 10'000;
            BOROUGH_PULSE(pa_mainloop_prepare)(loop, kSliceMicroseconds);
            BOROUGH_PULSE(pa_mainloop_poll)(loop);
            BOROUGH_PULSE(pa_mainloop_dispatch)(loop);
        }
        BOROUGH_PULSE(pa_context_disconnect)(context);
        BOROUGH_PULSE(pa_context_unref)(context);
    }
    BOROUGH_PULSE(pa_mainloop_free)(loop);
    return in_time();
}

}  // namespace

bool wait_for_sound_server(const std::stop_token& stop) {
    const char* driver = std::getenv("SDL_AUDIODRIVER");  // NOLINT(concurrency-mt-unsafe)
    const std::string_view chosen = driver != nullptr ? driver : "";
    if (!chosen.empty() && chosen.find("pulse") == std::string_view::npos) return true;
    void* library = dlopen("libpulse.so.0", RTLD_NOW);
    std::mutex mutex;
    std::unique_lock lock(mutex);
    while (library != nullptr && !stop.stop_requested() && !answers_promptly(library))
        std::condition_variable_any().wait_for(lock, stop, kBetweenTries, [] { return false; });
    return !stop.stop_requested();
}

}  // namespace borough::ui

#else

bool borough::ui::wait_for_sound_server(const std::stop_token& /*stop*/) {
    return true;
}

#endif
