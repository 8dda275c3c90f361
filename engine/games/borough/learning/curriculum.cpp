#include "engine/games/borough/learning/curriculum.h"

#include <fmt/format.h>

#include "engine/core/range_weights.h"

namespace borough::battle {
namespace {

constexpr std::size_t kRuleSets = 509;

template <class Item>
Item one_of(Rng& rng, std::initializer_list<Item> items) {
    return items.begin()[rng.below(static_cast<int>(items.size()))];
}

void vary_scoring(Rng& rng, Settings& settings) {
    const auto number = [&](const char* key, std::initializer_list<std::int64_t> values) {
        settings[key] = one_of(rng, values);
    };
    settings["scoring"] =
        one_of<std::string>(rng, {"ratio", "ratio", "ratio", "ratio", "difference", "majority"});
    number("ratio_offset", {0, 0, 0, 1, 2});
    number("points_cap", {0, 0, 0, 2, 3, 5});
    number("base_multiplier", {1, 2, 2, 2, 3, 4});
    number("capture_multiplier", {1, 1, 1, 1, 2, 3});
    if (rng.below(4) == 0) {
        settings["formula"] = one_of<std::string>(
            rng, {"if(mine > theirs, round(mine / max(1, theirs)) * (1 + home), 0) * weight",
                  "if(mine > theirs, floor(mine / max(1, theirs)) + 3 * home, mine > 0)",
                  "if(mine > theirs, 2 * sqrt(mine - theirs) * (1 + home), mine = theirs)",
                  "if(mine > theirs, floor(mine / max(1, theirs)) * (11 - seat) * (1 + home), 0)",
                  "if(mine > theirs, 10 - mine + theirs + 4 * away, 0)",
                  "if(mine > theirs, theirs + 1, 0) * weight", "if(mine < theirs, 2 + home, 0)",
                  "6 * (mine > theirs) - mine * mine / 12"});
    }
    if (rng.below(8) == 0) {
        settings["total"] = one_of<std::string>(
            rng, {"points + 3 * (held >= 3)", "points + 2 * row", "points * held"});
    }
}

Settings varied_rules(Rng& rng) {
    Settings settings;
    const int count = one_of(rng, {2, 3, 3, 4, 4, 5, 5, 5, 5, 5, 5, 5, 6, 7, 10});
    Names names;
    Integers weights;
    const bool weighted = rng.below(5) == 0;
    for (int borough = 1; borough <= count; ++borough) {
        names.push_back(fmt::format("Place {}", borough));
        weights.push_back(weighted ? rng.between(1, count) : 1);
    }
    settings["boroughs"] = names;
    settings["weights"] = weights;
    const int fewest = one_of(rng, {0, 1, 3, 5, 8, 10, 10, 10});
    const int most = fewest + one_of(rng, {0, 2, 5, 10, 15, 15});
    settings["turns_min"] = std::int64_t{fewest};
    settings["turns_max"] = std::int64_t{most};
    settings["opening_soldiers"] = std::int64_t{
        most == 0 ? rng.between(2, 6) * count : one_of(rng, {2, 4, 6, 7, 8, 10, 10, 10, 12, 15})};
    settings["handicap"] = one_of<std::int64_t>(rng, {0, 0, 0, 0, 1, 2, -1});
    settings["tie_winner"] = one_of<std::string>(rng, {"second", "second", "first", "draw"});
    settings["borough_tiebreak"] = rng.below(4) > 0;
    settings["setup"] = std::string(rng.below(10) == 0 ? "open" : "secret");
    settings["reinforcements"] =
        one_of<std::string>(rng, {"announced", "announced", "announced", "announced",
                                  "simultaneous", "simultaneous", "hidden"});
    if (rng.below(5) == 0) {
        settings["scouts"] = std::int64_t{rng.below(3)};
        settings["marches"] = std::int64_t{rng.below(3)};
    }
    if (most > fewest && rng.below(8) == 0) settings["turn_odds"] = bell_shape(most - fewest + 1);
    vary_scoring(rng, settings);
    return settings;
}

}  // namespace

Course adapting_course(std::uint64_t games, std::uint64_t seed) {
    // With a third of this entropy it punishes scripts more, but a long attack takes twice as much.
    return {.games = games,
            .seed = seed,
            .entropy = {0.02F, 0.02F},
            .exploring = 0.25F,
            .averaging = 0.2F};
}

Course countering_course(std::uint64_t games, std::uint64_t seed) {
    return {.games = games,
            .seed = seed,
            .shards = 8,
            .actor_rate = 0.002F,
            .critic_rate = 0.002F,
            .entropy = {0.004F, 0.0005F},
            .set_up_entropy = {0.01F, 0.0005F},
            .book_temperature = {0.03F, 0.002F},
            .book_rate = 0.03F,
            .exploring = 0.05F,
            .averaging = 0.03F,
            .book_averaging = 0.03F};
}

LearnedPolicy learn_any_rules(const GameKind& kind, std::uint64_t games, std::uint64_t seed,
                              const Execution& execution) {
    Rng rng(mix64(seed));
    std::vector<std::shared_ptr<const AnyGame>> pool;
    std::vector<Arena> arenas;
    while (arenas.size() < kRuleSets) {
        try {
            arenas.emplace_back(*pool.emplace_back(kind.make(varied_rules(rng))));
        } catch (const InputError&) {
            continue;  // the values are at odds
        }
    }
    const LearnedPolicy blank{Weights::random(rng), Weights::random(rng)};
    return train(arenas, blank, {},
                 {.games = games,
                  .seed = seed,
                  .actor_rate = 0.004F,
                  .critic_rate = 0.004F,
                  .entropy = {0.025F, 0.008F},
                  .set_up_entropy = {0.04F, 0.015F},
                  .averaging = 0.03F},
                 execution);
}

}  // namespace borough::battle
