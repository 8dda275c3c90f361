#include <fmt/format.h>

#include <algorithm>
#include <bitset>

#include "engine/games/morix/game.h"
#include "engine/games/morix/words.h"

namespace borough::morix {
namespace {

using Quantities = std::bitset<kMostCounters + kMostFlags>;

/// Which way each quantity can ever move. It errs towards "can", so a flaw is never false.
class Reach {
public:
    explicit Reach(const Morix& game) : content_(game.content()), start_(game.start().colony) {
        for (const Quantity type : {kFood, kOre, kEnergy, kCrystal, kCredits, kColonists, kMorale,
                                    kHunger, kBlackout, kDefence, kTurn})
            rises_[type] = falls_[type] = true;
        rises_[kFortune] = falls_[kFortune] = true;
        for (std::size_t known = 0; known != rises_.count() + falls_.count();) {
            known = rises_.count() + falls_.count();
            spread();
        }
    }

    /// A requirement that can never hold together with the others, or null.
    const Requirement* obstacle(const Requirements& requirements) const {
        for (const Requirement& one : requirements) {
            const bool reachable =
                one.met_by(start_.holdings) || (one.below ? falls_ : rises_)[one.type];
            if (!reachable || is_contradicted(one, requirements)) return &one;
        }
        return nullptr;
    }
    bool can_hold(Quantity flag) const { return start_.has(flag) || rises_[flag]; }

private:
    void note(const Effects& effects, bool undone = false) {
        for (const Effect effect : effects)
            ((effect.magnitude > 0) != undone ? rises_ : falls_)[effect.type] = true;
    }

    void spread() {
        for (const Building& building : content_.buildings) {
            if (!building.offered && obstacle(building.requirements) == nullptr) {
                rises_[building.flag] = true;
                note(building.cost.spent);
            }
            if (rises_[building.flag]) note(building.effects);
            if (falls_[building.flag]) note(building.effects, true);
        }
        for (const auto* ladder : {&content_.ranks, &content_.stages}) {
            for (const Milestone& step : std::span(*ladder).subspan(1)) {
                if (obstacle(step.requirements) != nullptr) break;
                rises_[step.flag] = true;
                note(step.effects);
            }
        }
        for (const Event& event : content_.events) {
            if (obstacle(event.requirements) != nullptr) continue;
            for (const Choice& choice : event.choices) {
                if (obstacle(choice.requirements) != nullptr) continue;
                for (const Effects* effects :
                     {&choice.cost.spent, &choice.effects, &choice.success, &choice.failure})
                    note(*effects);
            }
        }
    }

    const Content& content_;
    Colony start_;
    Quantities rises_;
    Quantities falls_;
};

}  // namespace

std::vector<Flaw> Morix::flaws() const {
    const Content& content = *content_;
    const Reach reach(*this);
    std::vector<Flaw> flaws;
    Quantities asked;
    const auto check = [&](const char* what, const auto& items) {
        for (const Item& item : items) {
            for (const Requirement& requirement : item.requirements) asked[requirement.type] = true;
            if (const Requirement* obstacle = reach.obstacle(item.requirements)) {
                flaws.push_back(
                    {item.line, fmt::format("no play meets a requirement of the {} "
                                            "'{}': {}",
                                            what, item.id, requirement_words(*this, *obstacle))});
            }
        }
    };
    check("building", content.buildings);
    check("rank", content.ranks);
    check("stage", content.stages);
    check("repute", content.reputes);
    check("band", content.bands);
    check("event", content.events);
    check("ending", content.endings);
    for (const Event& event : content.events) check("choice", event.choices);
    for (const Advice& advice : content.advice) {
        for (const Requirement& requirement : advice.requirements) asked[requirement.type] = true;
    }

    for (const Building& building : content.buildings) {
        if (building.offered && !reach.can_hold(building.flag))
            flaws.push_back({building.line, fmt::format("no event offers '{}'", building.id)});
    }
    for (const auto& [flag, line] : content.declared_flags) {
        if (!asked[flag])
            flaws.push_back(
                {line, fmt::format("nothing requires the flag '{}'", content.ledger[flag].id)});
    }
    const Colony first = start().colony;
    for (const Ending& ending : content.endings) {
        if (ending.when != Ending::When::Time && first.meets(ending.requirements))
            flaws.push_back(
                {ending.line, fmt::format("the ending '{}' is met at the start", ending.id)});
    }
    if (std::ranges::none_of(content.endings, &Ending::win))
        flaws.push_back({content.endings.front().line, "no ending is a win"});
    return flaws;
}

}  // namespace borough::morix
