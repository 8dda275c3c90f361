#include "engine/games/borough/analysis/spreads.h"

#include <cassert>

#include "engine/games/borough/bots/armies.h"

namespace borough::battle {

double count_spreads(int boroughs, int depth) {
    double count = 1;
    for (int borough = 1; borough < boroughs; ++borough)
        count = count * (depth + borough) / borough;
    return count;
}

Army first_spread(int boroughs, int depth) {
    assert(boroughs > 0 && boroughs <= kMaxBoroughs && depth >= 0);
    Army spread{};
    spread[boroughs - 1] = static_cast<std::int16_t>(depth);
    return spread;
}

bool next_spread(Army& spread, int boroughs) {
    for (int borough = 1; borough < boroughs; ++borough) {
        if (spread[borough] == 0) continue;
        const auto gathered = static_cast<std::int16_t>(spread[0] + 1);
        --spread[borough];
        spread[0] = 0;
        spread[borough - 1] = gathered;
        return true;
    }
    return false;
}

std::vector<Army> all_spreads(int boroughs, int depth) {
    std::vector<Army> spreads{first_spread(boroughs, depth)};
    for (Army spread = spreads[0]; next_spread(spread, boroughs);) spreads.push_back(spread);
    return spreads;
}

Ranks::Ranks(int boroughs, int greatest_depth)
    : boroughs_(boroughs), width_(greatest_depth + 2), terms_(boroughs * width_) {
    for (int borough = 0; borough < boroughs; ++borough) {
        for (int sum = 1; sum < width_; ++sum) {
            terms_[borough * width_ + sum] =
                term(borough, sum - 1) + (borough == 0 ? 1 : term(borough - 1, sum));
        }
    }
}

Runs::Runs(const Ranks& ranks, int boroughs, int depth) {
    const auto add = [this](std::size_t number) { table.push_back(static_cast<int>(number)); };
    for (const Army& spread : all_spreads(boroughs, depth)) {
        if (spread[0] > 0) continue;
        add(ranks.of(spread));
        add(spread[1] + 1);
        add(ranks.of(with_soldier(spread, 1)));
        for (int borough = 2; borough < boroughs; ++borough) {
            add(ranks.of(with_soldier(spread, borough)));
            add(spread[borough]);
        }
    }
}

}  // namespace borough::battle
