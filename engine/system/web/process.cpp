// A browser starts no programs, and sends no signals.

#include "engine/system/process.h"

#include "engine/system/interrupts.h"

namespace reproc {
class process {};  // it stands in for the library's
}  // namespace reproc

namespace borough {

LineProcess::LineProcess(const std::vector<std::string>& /*words*/) {
    throw ProcessFault("could not start: a browser cannot run programs");
}

// None is ever made, so none of these is called.
LineProcess::~LineProcess() = default;
void LineProcess::allow(std::chrono::milliseconds /*timeout*/) {}
void LineProcess::post(std::string_view /*line*/) {}
std::string LineProcess::exchange(std::string_view /*line*/, const std::stop_token& /*stop*/) {
    return {};
}
bool LineProcess::wind_down() {
    return true;
}
std::string LineProcess::take_errors() {
    return {};
}

Interrupts::Interrupts() = default;
Interrupts::~Interrupts() = default;

}  // namespace borough
