// Random bytes nearly always break a file's syntax, and so never reach what it means. Most changes
// here keep the syntax: another number, or a line dropped or repeated.

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#include "engine/core/random.h"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
    constexpr std::array kNumbers{"0",   "1",   "2",   "-1",   "9",     "30",    "99",
                                  "100", "300", "999", "9999", "-9999", "99999", "2147483647"};
    constexpr const char* kDigits = "0123456789";
    borough::Rng rng(borough::mix64(seed));
    const int change = rng.below(6);
    if (size == 0 || change < 2) return LLVMFuzzerMutate(data, size, room);
    std::string text(data, data + size);
    const auto anywhere = [&] {
        return static_cast<std::size_t>(rng.below(static_cast<int>(size)));
    };
    const auto line_start = [&] { return text.rfind('\n', anywhere()) + 1; };
    if (change < 4) {
        const std::size_t at = std::min(text.find_first_of(kDigits, anywhere()), size);
        text.replace(at, text.find_first_not_of(kDigits, at) - at,
                     kNumbers[rng.below(kNumbers.size())]);
    } else {
        const std::size_t at = line_start();
        const std::string line = text.substr(at, std::min(text.find('\n', at), size) + 1 - at);
        if (change == 4) {
            text.erase(at, line.size());
        } else {
            text.insert(line_start(), line);
        }
    }
    text.resize(std::min(text.size(), room));
    std::ranges::copy(text, data);
    return text.size();
}
