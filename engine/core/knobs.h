#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/parameters.h"

namespace borough {

/// A number that a designer has named. A parameter of the kind `Knobs` holds each as the text
/// "name=value", in order of name.
struct Knob {
    std::string name;
    double value = 0;
};

inline constexpr std::size_t kMostKnobs = 16;
inline constexpr double kLargestKnob = 1e6;

/// Throws an InputError that begins with `key` and names what is wrong with an item.
std::vector<Knob> read_knobs(std::string_view key, const Names& items);
Names knob_items(std::vector<Knob> knobs);
/// For a key like `knobs.bonus`, the parameter and the name. For any other, the parameter is null.
std::pair<const Parameter*, std::string> find_knob(std::span<const Parameter> parameters,
                                                   std::string_view key);
/// Adds or changes one, or throws as `read_knobs` does.
Names with_knob(std::string_view key, Names items, std::string_view name, std::string_view value);

}  // namespace borough
