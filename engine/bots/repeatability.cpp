#include "engine/bots/repeatability.h"

#include <fmt/format.h>

#include <iostream>
#include <map>
#include <mutex>
#include <vector>

#include "engine/core/random.h"

namespace borough {
namespace {

constexpr std::size_t kAnswersKept = 1U << 16U;

struct AnswerBook {
    static AnswerBook& instance() {
        static AnswerBook book;
        return book;
    }

    std::mutex mutex;
    /// A request's hash picks its place, where it replaces whatever was there.
    std::vector<std::pair<std::uint64_t, std::string>> answers;
    std::map<std::pair<std::string, std::uint64_t>, std::string> warnings;
};

}  // namespace

void note_answer(const AnswerGiven& answer) {
    const std::uint64_t key =
        mix64(text_hash(answer.command) + answer.code_stamp) ^ answer.request_hash;
    AnswerBook& book = AnswerBook::instance();
    const std::scoped_lock lock(book.mutex);
    book.answers.resize(kAnswersKept);
    const auto [earlier_key, earlier_move] =
        std::exchange(book.answers[key % kAnswersKept], {key, answer.move});
    if (earlier_key != key || earlier_move == answer.move) return;
    const auto [warning, is_new] = book.warnings.try_emplace(
        {answer.command, answer.code_stamp},
        fmt::format("It answered one request with '{}' and later with '{}'. Its answers depend on "
                    "its past, or on randomness that is not from the request's seed, so its games "
                    "may not repeat.",
                    earlier_move, answer.move));
    if (is_new)
        std::clog << fmt::format("Warning about the bot exec:{}. {}\n", answer.command,
                                 warning->second);
}

std::string repeatability_warning(const std::string& command, std::uint64_t code_stamp) {
    AnswerBook& book = AnswerBook::instance();
    const std::scoped_lock lock(book.mutex);
    const auto found = book.warnings.find({command, code_stamp});
    return found == book.warnings.end() ? "" : found->second;
}

}  // namespace borough
