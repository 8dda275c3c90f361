#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>

#include "engine/games/borough/state.h"

// Arithmetic on armies, for the bots and the analysis.

namespace borough::battle {

inline Army operator+(Army army, const Army& more) {
    for (int borough = 0; borough < kMaxBoroughs; ++borough)
        army[borough] = static_cast<std::int16_t>(army[borough] + more[borough]);
    return army;
}

inline Army operator-(Army army, const Army& fewer) {
    for (int borough = 0; borough < kMaxBoroughs; ++borough)
        army[borough] = static_cast<std::int16_t>(army[borough] - fewer[borough]);
    return army;
}

inline Army army_of(const Side& side) {
    return side.opening + side.reinforced + side.marched;
}

inline int soldiers_in(const Army& army) {
    return std::accumulate(army.begin(), army.end(), 0);
}

inline Army with_soldier(Army army, int borough) {
    ++army[borough];
    return army;
}

/// The borough with the fewest soldiers, the first of equals.
inline int weakest_borough(const Army& army, int boroughs) {
    return static_cast<int>(std::min_element(army.begin(), army.begin() + boroughs) - army.begin());
}

/// With that many more soldiers, each put in the weakest borough, as `even` puts them.
inline Army evened_out(Army army, int boroughs, int soldiers) {
    for (int soldier = 0; soldier < soldiers; ++soldier) ++army[weakest_borough(army, boroughs)];
    return army;
}

/// The same from no soldiers, in less time.
inline Army even_opening(int boroughs, int soldiers) {
    Army opening{};
    for (int soldier = 0; soldier < soldiers; ++soldier) ++opening[soldier % boroughs];
    return opening;
}

}  // namespace borough::battle
