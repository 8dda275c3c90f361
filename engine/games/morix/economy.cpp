// What the colony makes and uses, and what follows from its holdings.

#include <algorithm>
#include <numeric>

#include "engine/games/morix/game.h"

namespace borough::morix {
namespace {

void settle_buildings(const Content& content, Colony& colony) {
    std::uint64_t bit = 1;
    for (const Building& building : content.buildings) {
        const bool stands = colony.has(building.flag);
        if (stands != ((colony.standing & bit) != 0)) {
            colony.standing ^= bit;
            for (Effect effect : building.effects) {
                if (!stands) effect.magnitude = (is_flag(effect.type) ? 1 : 0) - effect.magnitude;
                content.ledger.apply(effect, colony.holdings);
            }
        }
        bit <<= 1U;
    }
}

/// Newcomers go to the farm, and losses fall on the largest crew.
void settle_crews(Colony& colony) {
    int spare = colony[kColonists] - std::accumulate(colony.crews.begin(), colony.crews.end(), 0);
    for (; spare < 0; ++spare) --*std::ranges::max_element(colony.crews);
    colony.crews[kFarm] += spare;
}

bool promote(const Ledger& ledger, const std::vector<Milestone>& ladder, int& reached,
             Colony& colony) {
    if (reached + 1 == std::ssize(ladder) || !colony.meets(ladder[reached + 1].requirements))
        return false;
    colony.holdings.set(ladder[++reached].flag, 1);
    ledger.apply(ladder[reached].effects, colony.holdings);
    return true;
}

}  // namespace

void Morix::settle(Colony& colony) const {
    settle_buildings(content(), colony);
    do {
        settle_crews(colony);
        colony.holdings.set(kDefence,
                            colony[kWalls] + colony.crews[kGuard] * colony[kGuardStrength]);
        colony.holdings.set(kFortune, colony[kCredits] >= rules_.fortune ? 1 : 0);
    } while (promote(content().ledger, content().ranks, colony.rank, colony) ||
             promote(content().ledger, content().stages, colony.stage, colony));
}

void Morix::settle(State& state) const {
    const int rank = state.colony.rank;
    const int stage = state.colony.stage;
    settle(state.colony);
    state.new_rank = state.new_rank || state.colony.rank != rank;
    state.new_stage = state.new_stage || state.colony.stage != stage;
    if (state.port_turn == kNone && state.colony.has(kPortOpen)) state.port_turn = state.turn() + 1;
}

int Morix::output(const Colony& colony, int job, int workers) const {
    const int spirit = 100 + (colony[kMorale] >= rules_.high_morale ? rules_.morale_bonus : 0);
    return workers * colony[kFoodYield + job] * rules_.output * spirit / 10'000;
}

Harvest Morix::harvest(const Colony& colony) const {
    Harvest result{colony};
    Colony& next = result.colony;
    const auto add = [&](Quantity type, int amount) {
        content().ledger.apply(Effect{type, amount}, next.holdings);
    };
    // Returns whether the stock fell short.
    const auto use = [&](Quantity stock, int amount, Quantity streak) {
        const bool lacking = next[stock] < amount;
        add(stock, -amount);
        add(streak, lacking ? 1 : -next[streak]);
        if (lacking) add(kMorale, -rules_.hardship);
        return lacking;
    };
    for (int job = 0; job < kGuard; ++job) {
        result.made[job] = output(colony, job, colony.crews[job]);
        add(job, result.made[job]);
    }
    add(kMorale, colony[kCheer]);
    result.hungry = use(kFood, colony[kColonists], kHunger);
    result.dark = use(kEnergy, colony[kUpkeep], kBlackout);
    if (colony.has(kPortOpen) && !result.dark)
        result.sold = std::min(next[kCrystal], colony[kExports]);
    add(kCrystal, -result.sold);
    add(kCredits, result.sold * colony[kPrice] + colony[kIncome]);
    result.grew = colony[kColonists] < colony[kHousing] && !result.hungry &&
                  next[kFood] >= food_to_grow(colony);
    if (result.grew) {
        add(kFood, -rules_.growth_food);
        add(kColonists, 1);
    }
    add(kTurn, 1);
    return result;
}

Colony Morix::after_choosing(Colony colony, const Choice& choice) const {
    content().ledger.apply(choice.cost.spent, colony.holdings);
    content().ledger.apply(choice.effects, colony.holdings);
    settle(colony);
    return colony;
}

}  // namespace borough::morix
