#include "engine/bots/process.h"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <mutex>
#include <reproc++/reproc.hpp>
#include <tuple>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace borough {
namespace {

using std::chrono::milliseconds;

constexpr std::size_t kLongestLine = std::size_t{1} << 20U;
constexpr std::size_t kErrorsKept = 4096;
/// How soon a stop request is noticed.
constexpr milliseconds kPollSlice{20};
/// How long a healthy process gets to end by itself once its input is closed.
constexpr milliseconds kGrace{200};
constexpr int kCannotRun = 127;

using Buffer = std::array<std::uint8_t, 16384>;

bool would_block(std::error_code error) {
    return error == std::errc::resource_unavailable_try_again || error == std::errc::interrupted;
}

/// Looked up before forking, since the child of a threaded program may do little but exec.
std::string find_program(const std::string& name) {
    const char* path =
        std::getenv("PATH");  // NOLINT(concurrency-mt-unsafe): nothing sets variables
    const bool is_path = name.find('/') != std::string::npos;
    for (const std::string& folder :
         is_path ? std::vector<std::string>{"."} : split(path != nullptr ? path : "", ":")) {
        const std::filesystem::path file = std::filesystem::path(folder) / name;
        std::error_code error;
        if (!std::filesystem::is_regular_file(file, error)) continue;
        if (access(file.c_str(), X_OK) == 0) return file.string();
        if (is_path)
            throw ProcessFault(
                fmt::format("could not start: {} is not executable", in_quotes(name)));
    }
    throw ProcessFault(fmt::format("could not start: there is no program {}", in_quotes(name)));
}

}  // namespace

LineProcess::LineProcess(const std::vector<std::string>& words)
    : process_(std::make_unique<reproc::process>()) {
    // Writing to a process that has died must be an error, not the end of this program.
    static std::once_flag once;
    std::call_once(once, [] { static_cast<void>(std::signal(SIGPIPE, SIG_IGN)); });

    const std::string program = find_program(words.front());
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
        execv(program.c_str(), arguments.data());
        _exit(kCannotRun);
    }
    if (error) throw ProcessFault("could not start: " + lower_case(error.message()));
    const int id = process_->pid().first;
    setpgid(id, id);
}

LineProcess::~LineProcess() {
    const int id = process_->pid().first;
    std::ignore = process_->close(reproc::stream::in);
    if (!mid_exchange_) process_->poll(reproc::event::exit, kGrace);
    if (id > 0) kill(-id, SIGKILL);
    std::ignore = process_->kill();
    process_->wait(reproc::infinite);
}

std::string LineProcess::take_errors() {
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
    if (errors_.size() > kErrorsKept) errors_.erase(0, errors_.size() - kErrorsKept);
    return true;
}

void LineProcess::report_exit() {
    const auto [status, error] = process_->wait(kGrace);
    for (int reads = 0; reads < 8 && read_errors(); ++reads) {
    }
    if (error) throw ProcessFault("closed its input or output");
    throw ProcessFault(fmt::format("exited with status {} before it answered", status));
}

void LineProcess::write_some(std::string_view& unsent) {
    const auto [count, error] =
        process_->write(reinterpret_cast<const std::uint8_t*>(unsent.data()), unsent.size());
    if (error && !would_block(error)) report_exit();
    if (!error) unsent.remove_prefix(count);
}

void LineProcess::read_output() {
    Buffer buffer;
    const auto [count, error] = process_->read(reproc::stream::out, buffer.data(), buffer.size());
    if (error && !would_block(error)) report_exit();
    if (!error) output_.append(buffer.begin(), buffer.begin() + count);
    if (output_.size() > kLongestLine)
        throw ProcessFault("flooded its output: over 1 MiB in one answer");
}

std::string LineProcess::exchange(std::string_view line, milliseconds timeout,
                                  const std::stop_token& stop) {
    mid_exchange_ = true;
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    const std::string request = std::string(line) + '\n';
    std::string_view unsent = request;
    while (!unsent.empty() || trimmed(output_).empty() || !output_.ends_with('\n')) {
        if (stop.stop_requested()) throw Cancelled();
        if (std::chrono::steady_clock::now() > deadline) {
            throw ProcessFault(fmt::format(
                "gave no answer in {} ms; does it end the line and flush?", timeout.count()));
        }
        const int interests = reproc::event::out | (errors_open_ ? reproc::event::err : 0) |
                              (unsent.empty() ? 0 : reproc::event::in);
        const int events = process_->poll(interests, kPollSlice).first;
        if ((events & reproc::event::err) != 0) read_errors();
        if ((events & reproc::event::in) != 0) write_some(unsent);
        if ((events & reproc::event::out) != 0) read_output();
    }
    read_errors();
    std::string answer(trimmed(std::exchange(output_, {})));
    if (answer.find('\n') != std::string::npos) {
        throw ProcessFault(fmt::format(
            "answered with more than one line: {}. Other output belongs on standard error",
            in_quotes(answer)));
    }
    mid_exchange_ = false;
    return answer;
}

}  // namespace borough
