#include "engine/games/borough/learning/choices.h"

#include <cassert>
#include <limits>

namespace borough::battle {
namespace {

constexpr float kUrnStart = 3;
/// Beside the likeliest move.
constexpr float kUnlikely = 0.02F;

/// Marches are many and few of them are good, so an untrained network must not prefer them.
float prior_of(Move move) {
    if (verb_of(move) == Verb::March) return -5;
    return verb_of(move) == Verb::Scout ? -2 : 0;
}

Choice choice_of(Move move) {
    const auto place = [](int borough, int output) {
        return static_cast<std::int16_t>(borough * kOutputs + output);
    };
    static_assert(kScoutOutput == static_cast<int>(Verb::Scout));
    if (verb_of(move) != Verb::March)
        return {move, place(target_of(move), static_cast<int>(verb_of(move)))};
    return {move, place(target_of(move), kLeaveOutput + soldiers_of(move) - 1),
            place(destination_of(move), kArriveOutput + soldiers_of(move) - 1)};
}

}  // namespace

void normalise(std::span<Choice> choices) {
    float total = 0;
    for (const Choice& choice : choices) total += choice.chance;
    const float share = 1 / total;
    for (Choice& choice : choices) choice.chance *= share;
}

std::span<Choice> add_choices(const BoroughBattle& game, const View& view, const float* outputs,
                              std::vector<Choice>& choices) {
    MoveList moves;
    game.legal_moves(view, moves);
    float highest = std::numeric_limits<float>::lowest();
    for (const Move move : moves) {
        Choice& choice = choices.emplace_back(choice_of(move));
        choice.chance = choice.logit(outputs) + prior_of(move);
        highest = std::max(highest, choice.chance);
    }
    const std::span added = std::span(choices).last(moves.size());
    for (Choice& choice : added)
        choice.chance = exponential(std::max(-20.0F, choice.chance - highest));
    // A Pólya urn: without it, a large opening would always come out nearly even.
    for (Choice& choice : view.phase == Phase::Placement ? added : std::span<Choice>())
        choice.chance *= kUrnStart + static_cast<float>(view.own.opening[target_of(choice.move)]);
    normalise(added);
    return added;
}

void drop_unlikely(std::span<Choice> choices) {
    const float least = kUnlikely * std::ranges::max(choices, {}, &Choice::chance).chance;
    for (Choice& choice : choices) choice.chance = choice.chance < least ? 0 : choice.chance;
    normalise(choices);
}

int pick(std::span<const Choice> choices, Rng& rng) {
    assert(!choices.empty());
    // Just under 1, so that rounding cannot carry it past the last move that has a chance.
    float left = 0.9999F * static_cast<float>(rng.fraction());
    int at = 0;
    while (at + 1 < std::ssize(choices) && (left -= choices[at].chance) >= 0) ++at;
    return at;
}

float value_logit(const float* outputs, int boroughs) {
    float logit = 0;
    for (int borough = 0; borough < boroughs; ++borough)
        logit += outputs[borough * kOutputs + kValueOutput];
    return logit;
}

}  // namespace borough::battle
