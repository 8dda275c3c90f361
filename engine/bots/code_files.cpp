#include "engine/bots/code_files.h"

#include <algorithm>

#include "engine/bots/external.h"

namespace borough {

std::vector<std::filesystem::path> code_files(std::string_view command) {
    const Names logs{".log", ".txt", ".jsonl", ".csv", ".out"};
    const Names words = command_words(command);
    std::vector<std::filesystem::path> files;
    for (const std::string& word : words) {
        std::filesystem::path path = word;
        const bool is_log =
            &word != words.data() && std::ranges::count(logs, path.extension().string()) > 0;
        std::error_code error;
        if (!is_log && std::filesystem::is_regular_file(path, error))
            files.push_back(std::move(path));
    }
    return files;
}

std::uint64_t code_stamp(std::string_view command) {
    std::uint64_t stamp = 0;
    for (const std::filesystem::path& file : code_files(command)) {
        std::error_code error;
        const auto written = std::filesystem::last_write_time(file, error).time_since_epoch();
        stamp = mix64(stamp + static_cast<std::uint64_t>(written.count())) +
                std::filesystem::file_size(file, error);
    }
    return stamp;
}

}  // namespace borough
