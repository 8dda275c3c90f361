#pragma once

#include <string>

#include "engine/content/content.h"
#include "engine/core/parameters.h"

namespace borough::liberatia {

/// No roll is certain either way.
inline constexpr int kLeastChance = 5;
inline constexpr int kMostChance = 95;

struct Rules {
    int followers = 20;
    int undecided = 40;
    int loyalists = 40;
    int rounds = 30;
    int sway = 30;
    int bonus = 20;
    int pressure = 10;
    int clue = 12;
    int wariness = 5;
    int player_edge = 0;
    int regime_edge = 0;
    std::string content{built_in_content("liberatia")};

    int population() const { return followers + undecided + loyalists; }
};

const ParameterTable<Rules>& parameter_table();

}  // namespace borough::liberatia
