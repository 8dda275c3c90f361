#pragma once

#include <string>

// Why a program did not start, or how it ended, in words for its author.

namespace borough {

/// The file that a command's first word names, or empty if there is none that may be run.
std::string find_program(const std::string& name);
std::string why_not_found(const std::string& name);

/// `error` is the errno of the failed exec.
std::string why_not_started(const std::string& file, int error);
/// What is wrong with a script's `#!` line, or empty if nothing is.
std::string interpreter_fault(const std::string& file);

/// "SIGSEGV (a segmentation fault)"
std::string signal_in_words(int signal);
/// What shells mean by that exit status, or empty.
std::string status_meaning(int status);

}  // namespace borough
