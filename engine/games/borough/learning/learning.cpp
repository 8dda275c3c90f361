#include "engine/games/borough/learning/learning.h"

#include <fmt/format.h>

#include "engine/core/game_adapter.h"
#include "engine/core/text.h"
#include "engine/games/borough/bots/master.h"
#include "engine/games/borough/learning/curriculum.h"

namespace borough::battle {
namespace {

BotChoice learned_player(std::uint64_t games, std::uint64_t counter, bool afresh) {
    BotChoice bot{"master", {{"games", static_cast<std::int64_t>(games)}}};
    if (counter > 0) bot.options["counter"] = static_cast<std::int64_t>(counter);
    if (afresh) bot.options["afresh"] = true;
    return bot;
}

SharedPolicy policy_of(const AnyGame& game, const BotChoice& bot, const Execution& execution,
                       const LearningListener& listener) {
    const MasterBot::Options options = MasterBot::options().read(bot.options);
    return adapted_policy(
        game, MasterBot::starting_policy(typed_game<BoroughBattle>(game).rules(), options),
        options.games, options.counter, execution, listener);
}

SharedPolicy taught_policy(const Arena& arena, const LearnedPolicy& start, const Lesson& lesson,
                           const Execution& execution) {
    if (!lesson.any_rules && !lesson.rival)
        return practised_policy(arena.any, start, lesson.games, lesson.seed, execution);
    return std::make_shared<const LearnedPolicy>(
        lesson.any_rules ? learn_any_rules(arena.any.kind(), lesson.games, lesson.seed, execution)
                         : learn_counter(arena, start, {nullptr, lesson.rival}, lesson.games,
                                         lesson.seed, execution));
}

Learned take_lesson(const AnyGame& game, const Lesson& lesson, const Execution& execution) {
    const Arena arena(game);
    const SharedPolicy start =
        lesson.from ? load_policy(*lesson.from) : shipped_policy(arena.game.rules());
    const SharedPolicy policy = taught_policy(arena, *start, lesson, execution);
    const bool went_on = !lesson.any_rules && !lesson.rival;
    return {policy->games - (went_on ? games_behind(*start, arena.game.rules()) : 0),
            policy_text(*policy), [&game, policy](Seat /*seat*/) {
                return make_player(typed_game<BoroughBattle>(game), MasterBot(game, policy));
            }};
}

/// The critic's estimate. Its gradients go nowhere.
double share_of_costly_moves(const AnyGame& game, const BotChoice& bot, std::uint64_t games,
                             const Execution& execution) {
    constexpr int kAtOnce = 4;
    const SharedPolicy policy = policy_of(game, bot, execution, nullptr);
    const Arena arena(game);
    const auto unused = std::make_unique<std::array<Weights, 2>>();
    const Student student{(*unused)[0], (*unused)[1]};
    Contenders seats;
    for (const Seat seat : {kFirst, kSecond})
        seats[seat] = {&policy->actor, policy->books[seat].empty() ? nullptr : &policy->books[seat],
                       nullptr, &student};
    Episodes episodes;
    for (std::uint64_t first = 0; first < games && !execution.stop.stop_requested();
         first += kAtOnce)
        episodes.play(arena, seats, {policy->critic, (*unused)[0], (*unused)[1]},
                      {.first = first, .count = kAtOnce});
    return episodes.moves > 0 ? episodes.costly_moves / episodes.moves : 0;
}

std::string shape_words(const AnyGame& game, StateRef state, Seat seat) {
    const Rules& rules = typed_game<BoroughBattle>(game).rules();
    const Side& side = state.as<BoroughBattle>().sides[seat];
    Integers stacks(side.opening.begin(), side.opening.begin() + rules.count);
    const bool alike = boroughs_are_alike(rules);
    if (alike) std::ranges::sort(stacks, std::greater{});
    Names numbers;
    for (const std::int64_t stack : stacks) numbers.push_back(std::to_string(stack));
    if (side.base == kNoBorough) return join(numbers, "-");
    return fmt::format(
        "{}, base {}", join(numbers, "-"),
        alike ? fmt::format("on a {}", side.opening[side.base]) : rules.short_name(side.base));
}

}  // namespace

const Learning& master_learning() {
    static const Learning learning{
        .player = learned_player,
        .prepare =
            [](const AnyGame& game, const BotChoice& bot, const Execution& execution,
               const LearningListener& listener) {
                return policy_of(game, bot, execution, listener)->games;
            },
        .learn = take_lesson,
        .costly_moves = share_of_costly_moves,
        .set_up_words = shape_words};
    return learning;
}

}  // namespace borough::battle
