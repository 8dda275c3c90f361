#include "engine/games/liberatia/smart.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/games/liberatia/words.h"

namespace borough::liberatia {
namespace {

// Worth is in hundredths of what a lead of one per cent of the people is worth.
constexpr int kPoint = 100;
/// What it costs to spend a round on an attempt to depose.
constexpr int kAttemptCost = 750;
/// Below this chance it would build up rather than keep trying, so the cost grows more slowly.
constexpr int kPoorChance = 45;
constexpr int kStockWorth = 400;
constexpr int kPressureWorth = 5;
/// The undecided can still be won, and keep the regime from holding everyone.
constexpr int kUndecidedWorth = 3;
/// For each person that an overlord's own answers move in a mean round.
constexpr int kThreatWorth = 280;
/// With fewer spare rounds than this for each overlord, building up loses its worth.
constexpr int kRoundsToBuild = 4;
/// Past this lead, more people count for a quarter.
constexpr int kAmpleLead = 40;
constexpr int kDefeatCost = 3000;

/// Of all the attempts that it takes to succeed once at that chance.
int cost_of_deposing(int chance) {
    const int cost = 100 * kAttemptCost / std::clamp(chance, kPoorChance, kMostChance);
    return cost + cost * std::max(0, kPoorChance - chance) / kPoorChance;
}

/// How much people and stock still count, in per cent.
int patience_in(const Liberatia& game, const Country& country) {
    const int standing = game.overlords() - country[kDeposed];
    const int spare = game.rules().rounds - country[kRound] + 1 - standing;
    return std::clamp(100 * spare / (kRoundsToBuild * standing), 1, 100);
}

}  // namespace

SmartBot::SmartBot(const Liberatia& game) {
    const std::vector<Action>& answers = game.content().answers;
    std::int64_t weights = 0;
    for (const Action& answer : answers) weights += answer.weight;
    for (const Action& answer : answers) {
        if (answer.overlord == kNone) continue;
        const std::int64_t people = std::int64_t{answer.weight} * answer.chance * answer.magnitude;
        threats_[answer.overlord] += kThreatWorth * people / (100 * weights);
    }
    for (const Action& action : game.content().actions) {
        if (action.kind == Kind::Depose) depose_chance_ = std::max(depose_chance_, action.chance);
        for (const Requirement& need : action.requirements) {
            if (need.below || !game.content().is_declared(need.type)) continue;
            auto want = std::ranges::find(wants_, need.type, &Want::type);
            if (want == wants_.end()) want = wants_.insert(want, {need.type, 0});
            want->enough = std::max(want->enough, 2 * need.magnitude);
        }
    }
}

std::int64_t SmartBot::worth(const Liberatia& game, const Country& country, int patience) const {
    const Rules& rules = game.rules();
    const int left = std::max(1, country.people_left());
    const int lead = 100 * kPoint * (country[kFollowers] - country[kLoyalists]) / left;
    std::int64_t assets = lead - std::max(0, lead - kAmpleLead * kPoint) * 3 / 4;
    assets += 100 * kUndecidedWorth * country[kUndecided] / left;
    assets -= kPressureWorth * country[kPressure];
    for (const Want& want : wants_)
        assets += kStockWorth * std::min(country[want.type], want.enough);

    // Wariness comes whatever the order, so its mean is taken: no fall may look like a setback.
    const int unguarded = depose_chance_ + rules.player_edge + rules.sway * lead / (100 * kPoint) -
                          rules.wariness * (game.overlords() - 1) / 2;
    std::int64_t debts = country.phase == Phase::Over && !country.won() ? kDefeatCost : 0;
    for (int overlord = 0; overlord < game.overlords(); ++overlord) {
        if (!country.stands(overlord)) continue;
        debts += cost_of_deposing(unguarded + rules.clue * country.clues[overlord] -
                                  game.content().overlords[overlord].guard);
        assets -= threats_[overlord];
    }
    return assets * patience - debts * 100;
}

std::int64_t SmartBot::expected_worth(const Liberatia& game, const Country& country,
                                      int patience) const {
    if (!country.awaits_roll()) return worth(game, country, patience);
    const int chance = game.pending_chance(country);
    std::int64_t total = 0;
    for (const Verb roll : {Verb::Success, Verb::Failure}) {
        Country next = country;
        game.apply(next, make_move(roll));
        total +=
            (roll == Verb::Success ? chance : 100 - chance) * expected_worth(game, next, patience);
    }
    return total / 100;
}

Move SmartBot::choose(const Liberatia& game, const View& view, Decision& decision) const {
    const Country& country = view.country;
    const int patience = patience_in(game, country);
    const std::int64_t now = worth(game, country, patience);
    Move best = kNoMove;
    std::int64_t best_gain = 0;
    for (const Move move : game.moves_in(view)) {
        Country next = country;
        game.apply(next, move);
        const std::int64_t gain = expected_worth(game, next, patience) - now;
        if (best == kNoMove || gain > best_gain) {
            best = move;
            best_gain = gain;
        }
        if (decision.why != nullptr)
            decision.why->candidates.push_back(
                {move, static_cast<double>(gain) / (100 * kPoint), 0});
    }
    if (decision.why == nullptr) return best;
    const Action& action = game.content().actions[item_of(best)];
    decision.why->unit = Explanation::Unit::Points;
    decision.why->note = fmt::format(
        "{}, at {}%{}. {}Each figure is the mean gain after the regime's answer; 1 is a lead of "
        "1% of the people.",
        promise_words(game, country, action, target_of(best)),
        game.chance(country, action, target_of(best)).total(),
        action.kind == country.bonus ? " with the round's bonus" : "",
        patience < 100 ? "Time is short, so building up counts for less. " : "");
    return best;
}

}  // namespace borough::liberatia
