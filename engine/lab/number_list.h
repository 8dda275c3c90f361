#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "engine/core/parameters.h"

namespace borough {

/// A line of a list that has no header, like `2,2,2`, `[2, 2, 2]`, `Flat: 2-2-2` or pasted cells.
struct NumberList {
    /// The text beside the numbers, if any.
    std::string name;
    Integers numbers;
};

/// The reading of the line that gives `wanted` numbers, or else the one that gives the most.
NumberList read_number_list(std::string_view line, std::size_t wanted);

}  // namespace borough
