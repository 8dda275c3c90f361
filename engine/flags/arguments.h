#pragma once

#include <cstdint>
#include <iosfwd>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Both programs declare their flags in these types, so that one file alone pays for including
// CLI11.

namespace borough::cli {

struct Flag {
    /// `--seed`, or `FILE` for a positional argument.
    std::string name;
    /// What stands for its value in the help. Empty for a switch.
    std::string value;
    std::string help;
    bool repeats = false;
    bool required = false;
};

using Flags = std::vector<Flag>;
Flags operator+(Flags flags, const Flags& more);

class Arguments {
public:
    bool has(std::string_view name) const { return !all(name).empty(); }
    const std::vector<std::string>& all(std::string_view name) const;
    std::optional<std::string> text(std::string_view name) const;
    /// Throws an InputError that names the flag and the range.
    std::optional<std::int64_t> integer(std::string_view name, std::int64_t min,
                                        std::int64_t max) const;

    std::map<std::string, std::vector<std::string>, std::less<>> values;
};

struct Usage {
    std::string name;
    std::string summary;
    std::string example;
    Flags flags;
};

/// Reads the words after the program's or the command's name. For `--help` and `--version` it
/// prints the answer and returns nothing. Throws an InputError for an unknown, missing or repeated
/// flag.
std::optional<Arguments> parse_arguments(const Usage& usage, std::span<const std::string> words,
                                         std::ostream& out);

}  // namespace borough::cli
