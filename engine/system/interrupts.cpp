#include "engine/system/interrupts.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>

namespace borough {
namespace {

std::atomic<int> first_signal = 0;
// A handler may do little more than write to a pipe, so a thread reads it and requests the stop.
std::array<int, 2> bell{-1, -1};

void ring() {
    [[maybe_unused]] const auto written = write(bell[1], "!", 1);
}

extern "C" void on_signal(int signal) {
    int none = 0;
    first_signal.compare_exchange_strong(none, signal);
    ring();
}

}  // namespace

Interrupts::Interrupts() {
    // Past a limit on file size, a write should fail and be reported, as it does on a full disk.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    if (pipe(bell.data()) != 0) return;
    for (const int end : bell) fcntl(end, F_SETFD, FD_CLOEXEC);
    struct sigaction action = {};
    action.sa_handler = on_signal;
    // Without SA_RESTART, a wait for a person's answer ends too.
    action.sa_flags = static_cast<int>(SA_RESETHAND);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction inherited = {};
        sigaction(signal, nullptr, &inherited);
        if (inherited.sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
    }
    watcher_ = std::jthread([this] {
        char byte = 0;
        while (read(bell[0], &byte, 1) < 0 && errno == EINTR) {
        }
        source_.request_stop();
    });
}

Interrupts::~Interrupts() {
    ring();
    const int signal = first_signal;
    if (signal == 0) return;
    static_cast<void>(std::fflush(stdout));
    // Its first delivery put back the default action.
    static_cast<void>(std::raise(signal));
}

}  // namespace borough
