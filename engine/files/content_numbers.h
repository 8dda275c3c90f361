#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/any_game.h"

// The numbers that a content file writes, each reached by its path: `content.card.pounce.cost`. An
// entry is named by its id, and one with no id by its place from 0, as in `choice[1]`.

namespace borough {

struct ContentNumber {
    std::string path;
    /// "Card · Pounce · Cost"
    std::string label;
    std::int64_t value = 0;
};

bool is_content_path(std::string_view key);
/// In the order of the text. These throw an InputError for text that is not TOML.
std::vector<ContentNumber> content_numbers(std::string_view content);
/// These also throw one, with the nearest path, if there is no such number.
ContentNumber find_content_number(std::string_view content, std::string_view path);
/// Nothing else in the text changes. The game has yet to check the new number.
std::string with_content_number(std::string content, std::string_view path, std::int64_t value);

/// The numbers of `content` that have another value in `base`.
std::vector<ContentNumber> changed_numbers(std::string_view base, std::string_view content);
/// Whether both say the same apart from their numbers.
bool differs_only_in_numbers(std::string_view one, std::string_view other);

}  // namespace borough
