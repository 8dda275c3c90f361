#include "engine/games/morix/appraiser.h"

#include <algorithm>
#include <cstdlib>

namespace borough::morix {
namespace {

constexpr int kLongestHorizon = 16;
constexpr Worth kOreWorth = 3;
constexpr Worth kFatal = 100'000;

/// The first `enough` of a stock are worth the full price, and the rest a quarter.
Worth stocked(Worth amount, Worth enough, Worth price) {
    return (3 * std::min(amount, enough) + amount) * price / 4;
}

/// How far a requirement is from being met.
Worth gap(const Colony& colony, const Requirement& requirement) {
    if (requirement.met_by(colony.holdings) || requirement.type == kFortune) return 0;
    if (is_flag(requirement.type)) return requirement.below ? 700 : 400;
    // Guards can be posted on the day.
    const Worth held = requirement.type == kDefence
                           ? colony[kWalls] + colony[kGuardStrength] * colony[kColonists] / 5
                           : colony[requirement.type];
    const Worth lack =
        requirement.below ? held - requirement.magnitude + 1 : requirement.magnitude - held;
    return std::max<Worth>(lack, 0) * 450 / std::max(std::abs(requirement.magnitude), 1);
}

Worth distance(const Colony& colony, const Ending& ending) {
    Worth total = 0;
    for (const Requirement& requirement : ending.requirements) total += gap(colony, requirement);
    return total;
}

const Ending* nearest_win(const Content& content, const Colony& colony) {
    const Ending* best = nullptr;
    for (const Ending& ending : content.endings) {
        if (ending.win && (best == nullptr || distance(colony, ending) < distance(colony, *best)))
            best = &ending;
    }
    return best;
}

}  // namespace

Appraiser::Appraiser(const Morix& game, const Colony& now) : game_(game), now_(now) {
    const int sales = now.has(kPortOpen) ? now[kExports] * now[kPrice] : 0;
    const int turns_to_fortune =
        (game.rules().fortune - now[kCredits]) / std::max(sales + now[kIncome], 1);
    horizon_ =
        std::clamp(std::min(game.rules().turns - now[kTurn], turns_to_fortune), 0, kLongestHorizon);
    worth_now_ = worth(now);
}

/// A turn's income, in hundredths, if those not needed for food and energy mined and dug.
Worth Appraiser::earnings(const Colony& colony) const {
    const Worth room = std::clamp(colony[kHousing] - colony[kColonists], 0, horizon_ / 2);
    const Worth people = colony[kColonists] * 100 + room * 70;
    const Worth spare = people - people / std::max(colony[kFoodYield], 1) -
                        colony[kUpkeep] * 100 / std::max(colony[kEnergyYield], 1);
    const Worth miners = spare * horizon_ / (2 * kLongestHorizon + 4);
    const Worth dug = (spare - miners) * colony[kCrystalYield];
    // A stock that has piled up can be sold too, and spare capacity will find a use.
    const Worth supply = dug + colony[kCrystal] * 50 / std::max(horizon_, 1);
    const Worth capacity = colony.has(kPortOpen) ? colony[kExports] * 100 : 0;
    const Worth sales = (2 * std::min(supply, capacity) + dug + capacity) * colony[kPrice] / 4;
    return miners * colony[kOreYield] * kOreWorth + sales + spare * 3 + colony[kIncome] * 100;
}

/// Grows with the square of how near the colony is to a defeat.
Worth Appraiser::danger(const Colony& colony, const Ending& ending) const {
    if (colony.meets(ending.requirements)) return kFatal;
    Worth nearness = 100;
    for (const Requirement& requirement : ending.requirements) {
        if (requirement.met_by(colony.holdings)) continue;
        const int edge = requirement.magnitude - (requirement.below ? 1 : 0);
        const int usual = std::abs(game_.content().start.get(requirement.type) - edge);
        const Worth left = std::abs(colony[requirement.type] - edge);
        nearness = std::min(nearness, std::max<Worth>(0, 100 - left * 100 / std::max(usual, 1)));
    }
    return nearness * nearness / 10;
}

Worth Appraiser::prospects(const Colony& colony) const {
    const Ending* win = nearest_win(game_.content(), colony);
    // What a win still lacks matters more as the fortune comes near.
    Worth total = win == nullptr ? 0
                                 : -distance(colony, *win) * (2 * kLongestHorizon - horizon_) /
                                       kLongestHorizon;
    for (const Ending& ending : game_.content().endings) {
        if (!ending.win && ending.when == Ending::When::Met) total -= danger(colony, ending);
    }
    return total;
}

Worth Appraiser::worth(const Colony& colony) const {
    const Worth stocks = colony[kCredits] + stocked(colony[kFood], 3 * now_[kColonists], 2) +
                         stocked(colony[kEnergy], 10 + 2 * now_[kUpkeep], 2) +
                         stocked(colony[kOre], 3 * horizon_, kOreWorth) +
                         stocked(colony[kCrystal], 10 + now_[kExports], now_[kPrice]) * 2 / 3;
    const Worth morale = std::clamp(colony[kMorale] + colony[kCheer] * horizon_ / 2, 0,
                                    game_.rules().high_morale + 10);
    const Worth safety = std::min(colony[kWalls] + colony[kGuardStrength], 20) *
                         (now_.has(kPortOpen) ? horizon_ : 0);
    return stocks + earnings(colony) * horizon_ / 100 + morale * (4 + horizon_) / 4 + safety +
           colony[kPortOpen] * 700 + colony[kOnAir] * now_[kPortOpen] * horizon_ * 6 +
           colony[kReputation] + prospects(colony);
}

Worth Appraiser::worth_after(Colony colony, const Effects& effects) const {
    game_.content().ledger.apply(effects, colony.holdings);
    game_.settle(colony);
    return worth(colony);
}

Worth Appraiser::gain(const Effects& effects) const {
    return worth_after(now_, effects) - worth_now_;
}

Worth Appraiser::gain(const Choice& choice) const {
    const Colony chosen = game_.after_choosing(now_, choice);
    if (choice.chance == 0) return worth(chosen) - worth_now_;
    const int chance = game_.success_chance(chosen, choice);
    return (chance * worth_after(chosen, choice.success) +
            (100 - chance) * worth_after(chosen, choice.failure)) /
               100 -
           worth_now_;
}

const Ending* Appraiser::goal() const {
    return nearest_win(game_.content(), now_);
}

}  // namespace borough::morix
