#pragma once

#include <cstdint>
#include <string>

// Notices an external bot that answers one request in two ways. It only listens, so no bot is sent
// anything for it. Threads may share it.

namespace borough {

struct AnswerGiven {
    const std::string& command;
    std::uint64_t code_stamp;
    std::uint64_t request_hash;
    const std::string& move;
};

/// Warns on standard error, the first time that it differs from an answer still remembered.
void note_answer(const AnswerGiven& answer);

/// That warning, or nothing.
std::string repeatability_warning(const std::string& command, std::uint64_t code_stamp);

}  // namespace borough
