#include "tools/cli/positions_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <sstream>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/files/text_file.h"

namespace borough::cli {

void for_each_position(const std::string& path, const std::stop_token& stop,
                       const std::function<void(int, const Json&)>& use) {
    constexpr std::size_t kLargestFile = 64 * kMebibyte;
    std::istringstream lines(read_text_file(path, kLargestFile));
    int number = 0;
    bool any = false;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        if (stop.stop_requested()) throw Cancelled();
        if (trimmed(line).empty()) continue;
        with_context(fmt::format("{}: line {}", path, number), [&] {
            if (trimmed(line) == "{") {
                throw InputError(
                    "each position must be on one line. If this is a replay, use the replay or the "
                    "review command");
            }
            use(number, parse_json(line));
        });
        any = true;
    }
    if (!any) throw InputError(path + ": it holds no position");
}

}  // namespace borough::cli
