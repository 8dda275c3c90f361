#pragma once

#include <chrono>
#include <memory>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <vector>

namespace reproc {
class process;
}

namespace borough {

/// Says what the process did, as in "exited with status 3".
class ProcessFault : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A child process that answers one line with one line. Destroying it ends the process and all that
/// it started.
class LineProcess {
public:
    explicit LineProcess(const std::vector<std::string>& words);
    ~LineProcess();
    LineProcess(const LineProcess&) = delete;
    LineProcess& operator=(const LineProcess&) = delete;

    /// Throws a ProcessFault, or Cancelled after a stop. The process is of no use after either.
    std::string exchange(std::string_view line, std::chrono::milliseconds timeout,
                         const std::stop_token& stop);
    /// The end of what it has written to its standard error since the last call.
    std::string take_errors();

private:
    void write_some(std::string_view& unsent);
    void read_output();
    bool read_errors();
    [[noreturn]] void report_exit();

    std::unique_ptr<reproc::process> process_;
    std::string output_;
    std::string errors_;
    bool errors_open_ = true;
    bool mid_exchange_ = false;
};

}  // namespace borough
