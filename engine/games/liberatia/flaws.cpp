#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.h"
#include "engine/games/liberatia/game.h"

namespace borough::liberatia {
namespace {

/// The least and the most that each counter and flag might ever be. It errs on the wide side.
class Bounds {
public:
    explicit Bounds(const Content& content)
        : content_(content), least_(content.start), most_(content.start) {
        for (const Ledger::Account& account : content.ledger.accounts()) {
            if (content.is_declared(account.type)) continue;
            least_.set(account.type, account.min);
            most_.set(account.type, account.max);
        }
        // With every overlord deposed there is no next action.
        most_.set(kDeposed, content.overlord_ids.size() - 1);
        for (const Overlord& overlord : content.overlords) widen(overlord.effects);
        for (int pass = 0; pass < kMostActions + kMostAnswers; ++pass) {
            for (const auto* list : {&content.actions, &content.answers}) {
                for (const Action& action : *list) {
                    if (never_met(action) != nullptr) continue;
                    widen(action.cost);
                    widen(action.effects);
                }
            }
        }
    }

    const Requirement* never_met(const Action& action) const {
        for (const Requirement& requirement : action.requirements) {
            if (!requirement.met_by(requirement.below ? least_ : most_) ||
                is_contradicted(requirement, action.requirements))
                return &requirement;
        }
        return nullptr;
    }

private:
    void widen(const Effects& effects) {
        for (const Effect& effect : effects) {
            if (effect.magnitude > 0) most_.set(effect.type, content_.ledger[effect.type].max);
            if (effect.magnitude < 0) least_.set(effect.type, 0);
        }
    }

    const Content& content_;
    Holdings least_;
    Holdings most_;
};

bool outclasses(const Action& one, const Action& other) {
    const bool no_worse = one.kind == other.kind && one.requirements.empty() &&
                          one.effects.empty() && other.effects.empty() &&
                          one.chance >= other.chance && one.magnitude >= other.magnitude &&
                          one.risk <= other.risk;
    return no_worse && (one.chance > other.chance || one.magnitude > other.magnitude ||
                        one.risk < other.risk || !other.requirements.empty());
}

bool has_kind(const std::vector<Action>& actions, Kind kind) {
    return std::ranges::count(actions, kind, &Action::kind) > 0;
}

}  // namespace

std::vector<Flaw> Liberatia::flaws() const {
    const Content& content = *content_;
    std::vector<Flaw> flaws;
    const Bounds bounds(content);
    for (const auto* list : {&content.actions, &content.answers}) {
        for (const Action& action : *list) {
            const std::string name = in_quotes(action.name);
            if (const Requirement* const unmet = bounds.never_met(action)) {
                flaws.push_back(
                    {action.line,
                     fmt::format("{} can never be taken: nothing can meet its requirement ({})",
                                 name, content.ledger.words(*unmet))});
            }
            if (!action.has_target() && action.magnitude == 0 && action.effects.empty())
                flaws.push_back({action.line, name + " moves nobody and has no effects"});
        }
    }
    for (const Action& action : content.actions) {
        const auto better = std::ranges::find_if(
            content.actions, [&](const Action& other) { return outclasses(other, action); });
        if (better == content.actions.end()) continue;
        flaws.push_back(
            {action.line, fmt::format("{} is never worth taking: {} is as good in every way",
                                      in_quotes(action.name), in_quotes(better->name))});
    }
    const int actions_line = content.actions.front().line;
    if (!has_kind(content.actions, Kind::Depose))
        flaws.push_back({actions_line, "no action is of the kind 'depose', so nobody can win"});
    if (!has_kind(content.actions, Kind::Investigate))
        flaws.push_back(
            {actions_line, "no action is of the kind 'investigate', so no dossier is read"});
    if (!has_kind(content.answers, Kind::Recruit)) {
        flaws.push_back(
            {content.answers.front().line,
             "no answer is of the kind 'recruit', so the regime never wins the undecided"});
    }
    return flaws;
}

}  // namespace borough::liberatia
