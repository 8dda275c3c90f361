#include "engine/games/borough/learning/curriculum.h"

#include <fmt/format.h>

#include "engine/core/range_weights.h"

namespace borough::battle {
namespace {

constexpr std::size_t kRuleSets = 509;
/// In decisions.
constexpr int kShortGame = 40;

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

Course self_play_course(const Arena& arena, std::uint64_t games, std::uint64_t seed) {
    // In a short game one move swings the result, so a policy would settle on its first ideas.
    if (arena.decisions() <= kShortGame) {
        return {.games = games,
                .seed = seed,
                .learner = {.lambda = 0.92F,
                            .entropy = {0.1F, 0.015F},
                            .set_up_entropy = {0.12F, 0.015F},
                            .book_temperature = {0.08F, 0.012F},
                            .book_rate = 0.06F,
                            .exploring = 0.5F,
                            .averaging = 0.2F}};
    }
    // With a third of this entropy it punishes scripts more, but a long attack takes twice as much.
    return {.games = games,
            .seed = seed,
            .learner = {.entropy = {0.02F, 0.02F}, .exploring = 0.25F, .averaging = 0.2F}};
}

/// League play. Counters find the holes that less entropy opens, so they must learn faster than the
/// policy. With a low lambda, the critic's bias would leave twice as much to a new counter.
Course hardening_course(std::uint64_t games, std::uint64_t seed) {
    const auto counter = [](float committed, std::size_t passed_over) {
        return Hyperparameters{.critic_rate = 0.002F,
                               .final_rate = 0.7F,
                               .lambda = 0.95F,
                               .entropy = {0.005F, 0.005F},
                               .set_up_entropy = {0.004F, 0.004F},
                               .book_temperature = {0.008F, 0.008F},
                               .book_rate = 0.02F,
                               .committed = committed,
                               .passed_over = passed_over};
    };
    return {.games = games,
            .seed = seed,
            .shards = 40,
            .learner = {.actor_rate = 0.0007F,
                        .lambda = 0.92F,
                        .entropy = {0.014F, 0.007F},
                        .set_up_entropy = {0.01F, 0.01F},
                        .book_temperature = {0.01F, 0.01F},
                        .exploring = 0.25F,
                        .averaging = 0.4F},
            .counters = {counter(1, 0), counter(1, 1), counter(0, 0), counter(0, 0)},
            .counter_shards = 6,
            .countered_weight = 0.15F};
}

}  // namespace

LearnedPolicy learn_rules(const Arena& arena, const LearnedPolicy& start, std::uint64_t games,
                          std::uint64_t seed, const Execution& execution,
                          const LearningListener& listener) {
    const std::uint64_t had = games_behind(start, arena.game.rules());
    const std::uint64_t plain = std::min(games, kSelfPlayGames - std::min(had, kSelfPlayGames));
    LearnedPolicy policy = start;
    std::uint64_t before = 0;
    const Execution counting{execution.threads, execution.stop,
                             [&](std::uint64_t done, std::uint64_t /*total*/) {
                                 if (execution.progress)
                                     execution.progress(std::min(before + done, games), games);
                             }};
    for (const Course& course :
         {self_play_course(arena, plain, seed), hardening_course(games - plain, seed)}) {
        if (course.games == 0 || (before > 0 && execution.stop.stop_requested())) continue;
        policy = train({&arena, 1}, policy, {}, course, counting, listener);
        before += course.games;
    }
    return policy;
}

// There is little need to mix moves, so the entropy ends low.
LearnedPolicy learn_counter(const Arena& arena, const LearnedPolicy& start, const Rival& rival,
                            std::uint64_t games, std::uint64_t seed, const Execution& execution,
                            const LearningListener& listener) {
    return train({&arena, 1}, start, rival,
                 {.games = games,
                  .seed = seed,
                  .shards = 8,
                  .learner = {.actor_rate = 0.004F,
                              .critic_rate = 0.002F,
                              .lambda = 0.95F,
                              .entropy = {0.01F, 0.0005F},
                              .set_up_entropy = {0.01F, 0.0005F},
                              .book_temperature = {0.03F, 0.002F},
                              .book_rate = 0.03F,
                              .exploring = 0.05F,
                              .averaging = 0.03F,
                              .book_averaging = 0.03F,
                              .committed = 0.4F}},
                 execution, listener);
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
                  .learner = {.actor_rate = 0.004F,
                              .critic_rate = 0.004F,
                              .entropy = {0.025F, 0.008F},
                              .set_up_entropy = {0.04F, 0.015F},
                              .averaging = 0.03F}},
                 execution);
}

}  // namespace borough::battle
