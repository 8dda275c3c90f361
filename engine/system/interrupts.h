#pragma once

#include <stop_token>
#include <thread>

namespace borough {

/// Turns Ctrl+C and a polite kill into a stop request, so that games are saved and external bots
/// are ended. The same signal again ends the program at once. A program has one of these, made
/// before all that needs cleaning up.
class Interrupts {
public:
    Interrupts();
    /// If a signal came, the program dies of it here. A shell stops its loop or script only then.
    ~Interrupts();
    Interrupts(const Interrupts&) = delete;
    Interrupts& operator=(const Interrupts&) = delete;

    std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::jthread watcher_;
};

}  // namespace borough
