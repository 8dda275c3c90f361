#include "engine/system/diagnosis.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <fstream>

#include "engine/core/text.h"

namespace borough {
namespace {

/// A shell exits with this plus the signal that killed its command.
constexpr int kShellSignalBase = 128;

constexpr auto kSignalWords = std::to_array<std::pair<int, const char*>>({
    {SIGSEGV, "SIGSEGV (a segmentation fault: a bad memory access or a stack overflow)"},
    {SIGABRT, "SIGABRT (it aborted, as after a failed assertion or an uncaught exception)"},
    {SIGFPE, "SIGFPE (an arithmetic error, such as a division by zero)"},
    {SIGILL, "SIGILL (an illegal instruction)"},
    {SIGBUS, "SIGBUS (a bus error: a bad memory access)"},
    {SIGTRAP, "SIGTRAP (a breakpoint or a trap)"},
    {SIGSYS, "SIGSYS (a forbidden system call)"},
    {SIGKILL, "SIGKILL (sent by another program, or by the system when memory runs out)"},
    {SIGTERM, "SIGTERM (a request to terminate)"},
    {SIGINT, "SIGINT (an interrupt)"},
    {SIGQUIT, "SIGQUIT (a request to quit)"},
    {SIGHUP, "SIGHUP (a hang-up)"},
    {SIGPIPE, "SIGPIPE (a write to a closed pipe)"},
    {SIGALRM, "SIGALRM (an alarm that it did not handle)"},
    {SIGXCPU, "SIGXCPU (past its limit of processor time)"},
    {SIGXFSZ, "SIGXFSZ (past its limit of file size)"},
});

const char* known_signal(int signal) {
    const auto found = std::ranges::find(kSignalWords, signal, &std::pair<int, const char*>::first);
    return found != kSignalWords.end() ? found->second : nullptr;
}

bool is_program_path(const std::string& name) {
    return name.find('/') != std::string::npos;
}

bool is_plain_file(const std::filesystem::path& path) {
    std::error_code error;
    return std::filesystem::is_regular_file(path, error);
}

/// The files that the name may mean, in the order that a shell tries them.
std::vector<std::string> files_named(const std::string& name) {
    std::vector<std::string> files{name};
    if (!is_program_path(name)) {
        const char* path = std::getenv("PATH");  // NOLINT(concurrency-mt-unsafe): nothing sets it
        files = split(path != nullptr ? path : "", ":");
        for (std::string& file : files) file += '/' + name;
    }
    std::erase_if(files, [](const std::string& file) { return !is_plain_file(file); });
    return files;
}

std::string first_line_of(const std::string& file) {
    std::string start(256, '\n');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    return start.substr(0, start.find('\n'));
}

}  // namespace

std::string find_program(const std::string& name) {
    for (const std::string& file : files_named(name)) {
        if (access(file.c_str(), X_OK) == 0) return file;
    }
    return "";
}

std::string why_not_found(const std::string& name) {
    if (const std::vector<std::string> files = files_named(name); !files.empty())
        return in_quotes(files.front()) + " is not executable; chmod +x makes it so";
    std::error_code error;
    if (std::filesystem::is_directory(name, error)) return in_quotes(name) + " is a folder";
    std::string missing = "there is no program " + in_quotes(name);
    if (name.starts_with('~')) return missing + "; no shell runs the command, so write ~ in full";
    if (is_program_path(name)) return missing;
    missing += " on the PATH";
    if (is_plain_file(name)) missing += "; for the one here, write " + in_quotes("./" + name);
    return missing;
}

std::string interpreter_fault(const std::string& file) {
    const std::string line = first_line_of(file);
    if (line.starts_with("\xEF\xBB\xBF#!"))
        return "a byte-order mark hides its #! interpreter line; save it without one";
    if (!line.starts_with("#!")) return "";
    if (line.ends_with('\r'))
        return "its #! interpreter line has a Windows line ending (CRLF); save it with LF";
    const std::vector<std::string> words = split(line.substr(2));
    if (words.empty()) return "its #! line names no interpreter";
    const auto bad = [](const std::string& name) {
        return find_program(name).empty()
                   ? "its #! line names a bad interpreter: " + why_not_found(name)
                   : "";
    };
    // The system does not search the PATH for an interpreter, but env does.
    std::string fault = bad(is_program_path(words[0]) ? words[0] : "./" + words[0]);
    if (!fault.empty() || !words[0].ends_with("/env") || words.size() < 2 ||
        words[1].starts_with('-')) {
        return fault;
    }
    if (words.size() > 2) return "its #! interpreter line gives env several words, which needs -S";
    return bad(words[1]);
}

std::string why_not_started(const std::string& file, int error) {
    if (std::string fault = interpreter_fault(file); !fault.empty()) return fault;
    if (error == ENOEXEC) {
        return in_quotes(file) +
               " is not a program for this machine, and has no #! interpreter line; add one, or "
               "name the interpreter, as in exec:python3 my_bot.py";
    }
    if (error == ENOENT) return in_quotes(file) + " needs a loader that this machine lacks";
    return fmt::format("{}: {}", in_quotes(file),
                       lower_case(std::generic_category().message(error)));
}

std::string signal_in_words(int signal) {
    const char* words = known_signal(signal);
    return words != nullptr ? words : fmt::format("signal {}", signal);
}

std::string status_meaning(int status) {
    if (status == 126) return "a command could not be run";
    if (status == 127) return "a command or a library was not found";
    const char* words = known_signal(status - kShellSignalBase);
    return words != nullptr ? fmt::format("a command was killed by {}", words) : "";
}

}  // namespace borough
