#include "engine/core/range_weights.h"

#include <algorithm>
#include <cmath>

namespace borough {

std::pair<int, int> weighed_range(std::span<const Parameter> parameters, const Parameter& list,
                                  const Settings& settings) {
    const auto end = [&](const std::string& key) {
        const Parameter& parameter = find_parameter(parameters, key);
        return static_cast<int>(
            std::get<std::int64_t>(checked_value(parameter, value_in(settings, parameter))));
    };
    return {end(list.weighs_range.first), end(list.weighs_range.second)};
}

Integers filled_weights(std::span<const Parameter> parameters, const Parameter& list,
                        const Settings& settings) {
    const auto [first, last] = weighed_range(parameters, list, settings);
    const auto weights = std::get<Integers>(checked_value(list, value_in(settings, list)));
    return weights.empty() ? Integers(std::max(0, last - first + 1), 1) : weights;
}

void refit_weights(std::span<const Parameter> parameters, const Settings& before, Settings& after) {
    for (const Parameter& list : parameters) {
        if (list.weighs_range.first.empty() || value_in(before, list) != value_in(after, list))
            continue;
        const auto& old = std::get<Integers>(value_in(before, list));
        const auto [first, last] = weighed_range(parameters, list, after);
        const std::int64_t count = last - first + 1;
        if (old.empty() || count < 1 || count == std::ssize(old)) continue;
        Integers stretched;
        for (std::int64_t at = 0; at < count; ++at)
            stretched.push_back(old[(2 * at + 1) * std::ssize(old) / (2 * count)]);
        after[list.key] = std::ranges::max(stretched) > 0 ? stretched : Integers{};
    }
}

Integers bell_shape(int count) {
    Integers weights;
    for (int at = 0; at < count; ++at) {
        // The biweight kernel: close to a normal curve, and the same on every machine.
        const double from_middle = (2.0 * at + 1 - count) / count;
        const double root = 1 - from_middle * from_middle;
        weights.push_back(std::llround(1 + 19 * root * root));
    }
    return weights;
}

}  // namespace borough
