#pragma once

#include <string>

#include "engine/content/content.h"
#include "engine/games/morix/content.h"

namespace borough::morix {

inline constexpr int kMostOrders = 12;

struct Rules {
    int turns = 36;
    int fortune = 1300;
    int orders = 6;
    int output = 100;
    int growth_food = 6;
    int high_morale = 75;
    int morale_bonus = 20;
    int hardship = 10;
    int event_chance = 35;
    int event_rise = 25;
    int event_rest = 8;
    int luck = 0;
    std::string content{built_in_content("morix")};
};

const ParameterTable<Rules>& parameter_table();

}  // namespace borough::morix
