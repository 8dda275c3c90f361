#pragma once

#include <string>

#include "engine/content/content.h"
#include "engine/core/parameters.h"

namespace borough::purrs {

inline constexpr int kLargestHand = 7;
inline constexpr int kMostSwaps = 10;
inline constexpr int kMostLives = 9;

struct Rules {
    int hp = 10;
    int lives = 2;
    int hand = 4;
    int swaps = 3;
    /// In per cent of what the content gives.
    int cat_hp = 100;
    /// 0 is all of them.
    int cats = 0;
    std::string content{built_in_content("purrs")};
};

const ParameterTable<Rules>& parameter_table();

}  // namespace borough::purrs
