#include "engine/system/process.h"

#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <reproc++/reproc.hpp>
#include <thread>
#include <tuple>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/system/diagnosis.h"

namespace borough {
namespace {

using std::chrono::milliseconds;

constexpr std::size_t kLongestLine = std::size_t{1} << 20U;
constexpr std::size_t kErrorsKept = std::size_t{64} << 10U;
/// How soon a stop request is noticed.
constexpr milliseconds kPollSlice{20};
/// How long one that has closed its output gets to finish dying, so that the cause is known.
constexpr milliseconds kLastWords{2000};
/// A poll that took longer than this was suspended, as by Ctrl+Z.
constexpr milliseconds kLongestPoll = 5 * kPollSlice;
constexpr int kCannotRun = 127;
/// A child whose exec failed writes this byte and the errno to its standard error.
constexpr char kExecFailed = '\0';

using Buffer = std::array<std::uint8_t, 16384>;

bool would_block(std::error_code error) {
    return error == std::errc::resource_unavailable_try_again || error == std::errc::interrupted;
}

/// Its `si_pid` is 0 while it runs. reproc's own wait cannot tell a signal from a status above 128.
siginfo_t end_of(reproc::process& process) {
    siginfo_t end{};
    waitid(P_PID, process.pid().first, &end, WEXITED | WNOHANG | WNOWAIT);
    return end;
}

[[noreturn]] void cannot_start(const std::string& cause) {
    throw ProcessFault("could not start: " + cause);
}

}  // namespace

LineProcess::LineProcess(const std::vector<std::string>& words)
    : program_(find_program(words.front())), process_(std::make_unique<reproc::process>()) {
    if (program_.empty()) cannot_start(why_not_found(words.front()));
    // Writing to a process that has died must be an error, not the end of this program.
    static std::once_flag once;
    std::call_once(once, [] { static_cast<void>(std::signal(SIGPIPE, SIG_IGN)); });

    // The child of a threaded program may do little but exec, so all is made ready first.
    std::vector<char*> arguments;
    for (const std::string& word : words) arguments.push_back(const_cast<char*>(word.c_str()));
    arguments.push_back(nullptr);
    reproc::options options;
    options.redirect.err.type = reproc::redirect::pipe;
    options.nonblocking = true;
    const auto [is_child, error] = process_->fork(options);
    if (is_child) {
        // A group of its own lets one signal end whatever it goes on to start.
        setpgid(0, 0);
        execv(program_.c_str(), arguments.data());
        const std::array<char, 2> report{kExecFailed, static_cast<char>(errno)};
        [[maybe_unused]] const auto written = write(STDERR_FILENO, report.data(), report.size());
        _exit(kCannotRun);
    }
    if (error) cannot_start(lower_case(error.message()));
    const int id = process_->pid().first;
    setpgid(id, id);
}

LineProcess::~LineProcess() {
    const int id = process_->pid().first;
    if (id > 0) kill(-id, SIGKILL);
    std::ignore = process_->kill();
    process_->wait(reproc::infinite);
}

void LineProcess::allow(milliseconds timeout) {
    timeout_ = timeout;
    spent_ = {};
    polled_ = std::chrono::steady_clock::now();
}

bool LineProcess::out_of_time() {
    const auto before = std::exchange(polled_, std::chrono::steady_clock::now());
    if (polled_ - before < kLongestPoll) spent_ += polled_ - before;
    return spent_ > timeout_;
}

std::string LineProcess::take_errors() {
    if (std::exchange(errors_cut_, false))
        errors_.insert(0, fmt::format("[only the last {} KiB are kept]\n", kErrorsKept >> 10U));
    return std::exchange(errors_, {});
}

bool LineProcess::read_errors() {
    if (!errors_open_) return false;
    Buffer buffer;
    const auto [count, error] = process_->read(reproc::stream::err, buffer.data(), buffer.size());
    if (error) {
        errors_open_ = would_block(error);
        return false;
    }
    errors_.append(buffer.begin(), buffer.begin() + count);
    if (errors_.size() > kErrorsKept) {
        errors_.erase(0, errors_.size() - kErrorsKept);
        errors_cut_ = true;
    }
    return true;
}

void LineProcess::drain_errors() {
    // Enough to empty a pipe, and no more, since the writer may never stop.
    for (int reads = 0; reads < 8 && read_errors(); ++reads) {
    }
}

void LineProcess::check_running(bool output_open) {
    const siginfo_t end = end_of(*process_);
    if (end.si_pid == 0 || (output_open && end.si_status == 0)) return;
    drain_errors();
    if (end.si_code != CLD_EXITED) {
        throw ProcessFault(
            fmt::format("was killed by {} before it answered", signal_in_words(end.si_status)));
    }
    if (end.si_status == kCannotRun) {
        if (errors_.size() == 2 && errors_[0] == kExecFailed)
            cannot_start(why_not_started(program_, static_cast<std::uint8_t>(take_errors()[1])));
        if (const std::string fault = interpreter_fault(program_); !fault.empty())
            cannot_start(fault);
    }
    std::string cause = fmt::format("exited with status {} before it answered", end.si_status);
    if (const std::string meaning = status_meaning(end.si_status); !meaning.empty())
        cause += ", which usually means that " + meaning;
    throw ProcessFault(cause);
}

void LineProcess::report_exit() {
    for (allow(kLastWords); !out_of_time(); std::this_thread::sleep_for(milliseconds(2))) {
        drain_errors();
        check_running(false);
    }
    throw ProcessFault("closed its input or output");
}

bool LineProcess::write_some() {
    const auto [count, error] =
        process_->write(reinterpret_cast<const std::uint8_t*>(unsent_.data()), unsent_.size());
    if (!error) unsent_.erase(0, count);
    return !error || would_block(error);
}

void LineProcess::post(std::string_view line) {
    unsent_.append(line) += '\n';
    write_some();
}

bool LineProcess::wind_down() {
    if (unsent_.empty() || !write_some()) std::ignore = process_->close(reproc::stream::in);
    // A full pipe would keep it from ending.
    Buffer unwanted;
    std::ignore = process_->read(reproc::stream::out, unwanted.data(), unwanted.size());
    const bool has_exited = end_of(*process_).si_pid != 0;
    drain_errors();
    return has_exited || out_of_time();
}

void LineProcess::read_output() {
    Buffer buffer;
    const auto [count, error] = process_->read(reproc::stream::out, buffer.data(), buffer.size());
    if (error && !would_block(error)) report_exit();
    if (!error) output_.append(buffer.begin(), buffer.begin() + count);
    if (output_.size() > kLongestLine)
        throw ProcessFault("flooded its output: over 1 MiB in one answer");
}

std::string LineProcess::exchange(std::string_view line, const std::stop_token& stop) {
    unsent_.append(line) += '\n';
    while (!unsent_.empty() || trimmed(output_).empty() || !output_.ends_with('\n')) {
        if (stop.stop_requested()) throw Cancelled();
        if (out_of_time()) {
            throw ProcessFault(fmt::format(
                "gave no answer in {} ms; does it end the line and flush?", timeout_.count()));
        }
        const int interests = reproc::event::out | (errors_open_ ? reproc::event::err : 0) |
                              (unsent_.empty() ? 0 : reproc::event::in);
        const int events = process_->poll(interests, kPollSlice).first;
        if ((events & reproc::event::err) != 0) read_errors();
        if ((events & reproc::event::in) != 0 && !write_some()) report_exit();
        if ((events & reproc::event::out) != 0) read_output();
        // What it started may hold its output open after it has crashed.
        if (events == 0) check_running(true);
    }
    drain_errors();
    std::string answer(trimmed(std::exchange(output_, {})));
    if (answer.find('\n') != std::string::npos) {
        throw ProcessFault(fmt::format(
            "answered with more than one line: {}. Other output belongs on standard error",
            in_quotes(answer)));
    }
    return answer;
}

}  // namespace borough
