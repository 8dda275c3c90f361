#include "engine/bots/stated_beliefs.h"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "engine/core/beliefs.h"
#include "engine/core/text.h"

namespace borough {
namespace {

/// A belief holds a chance for every value between its lowest and its highest.
constexpr std::int64_t kWidestBelief = 2000;

Belief read_belief(const Field& field, const Json& stated) {
    Belief belief{field.name(), 0, {}};
    double total = 0;
    const auto count = [&](int value, double weight) {
        if (weight < 0) throw InputError("a chance is below 0");
        if (total > 0 && std::abs(std::int64_t{value} - belief.lowest) > kWidestBelief)
            throw InputError(fmt::format("its values are over {} apart", kWidestBelief));
        if (weight > 0) count_case(belief, value, weight);
        total += weight;
    };
    if (stated.is_object()) {
        for (const auto& [value, weight] : stated.items())
            count(field.parse(value), as_number(weight, "a chance"));
    } else if (stated.is_number() && field.labels.empty()) {
        // A mean is shared between the whole numbers on either side.
        const double mean = stated.get<double>();
        for (const double whole : {std::floor(mean), std::ceil(mean)})
            count(field.parse(fmt::format("{:.0f}", whole)), 1 - std::abs(mean - whole));
    } else {
        count(field.parse(stated.is_string() ? stated.get<std::string>() : json_text(stated)), 1);
    }
    if (total <= 0 || std::isinf(total))
        throw InputError("its chances must add up to a number above 0");
    return normalised(std::move(belief));
}

}  // namespace

StatedBeliefs read_beliefs(const AnyGame& game, std::string_view text) {
    StatedBeliefs stated;
    Json json = Json::object();
    try {
        if (!text.empty()) json = parse_json(text);
    } catch (const InputError&) {
        return {{}, in_quotes(text) + " is not JSON, which has no NaN or infinity"};
    }
    if (!json.is_object()) return {{}, in_quotes(text) + " is not an object of fields"};
    for (const auto& item : json.items()) {
        try {
            const int place = field_place(game.fields(), item.key());
            if (place < 0) throw InputError("there is no such field");
            stated.beliefs.push_back(read_belief(game.fields()[place], item.value()));
        } catch (const InputError& error) {
            if (stated.complaint.empty())
                stated.complaint = in_quotes(item.key()) + ": " + error.what();
        }
    }
    return stated;
}

}  // namespace borough
