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

/// Says what the process did, as in "could not start: there is no program 'x'".
class ProcessFault : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A child process that answers one line with one line. Destroying it kills the process and all
/// that it started.
class LineProcess {
public:
    explicit LineProcess(const std::vector<std::string>& words);
    ~LineProcess();
    LineProcess(const LineProcess&) = delete;
    LineProcess& operator=(const LineProcess&) = delete;

    /// Until the next call, the exchanges may take that long in all. Time in which this program
    /// was suspended does not count.
    void allow(std::chrono::milliseconds timeout);
    /// Throws a ProcessFault, or Cancelled after a stop. The process is of no use after either.
    std::string exchange(std::string_view line, const std::stop_token& stop);
    /// Sends a line that gets no answer, without waiting. The next exchange meets any fault.
    void post(std::string_view line);
    /// Closes its input once all is sent, and says whether it has exited or used up its time. It
    /// does not wait.
    bool wind_down();
    /// What it has written to its standard error since the last call. Past 64 KiB it is the end,
    /// under a line that says so.
    std::string take_errors();

private:
    bool out_of_time();
    /// Returns false if its input is closed.
    bool write_some();
    void read_output();
    bool read_errors();
    void drain_errors();
    /// Throws a ProcessFault if it has ended, except with status 0 while `output_open`: what it
    /// started may yet answer.
    void check_running(bool output_open);
    [[noreturn]] void report_exit();

    std::string program_;
    std::unique_ptr<reproc::process> process_;
    std::chrono::milliseconds timeout_{};
    std::chrono::steady_clock::duration spent_{};
    std::chrono::steady_clock::time_point polled_;
    std::string unsent_;
    std::string output_;
    std::string errors_;
    bool errors_cut_ = false;
    bool errors_open_ = true;
};

}  // namespace borough
