#include <fmt/format.h>

#include "engine/core/text.h"
#include "engine/games/liberatia/game.h"
#include "engine/games/liberatia/words.h"

namespace borough::liberatia {
namespace {

std::string list_actions(const Liberatia& game, const std::vector<Action>& actions) {
    const Ledger& ledger = game.content().ledger;
    Names lines;
    for (const Action& action : actions) {
        Names parts{fmt::format("{}: {} {}, base chance {}", action.name, name_of(action.kind),
                                action.kind == Kind::Depose
                                    ? fmt::format("and divide {}", action.magnitude)
                                    : std::to_string(action.magnitude),
                                action.chance)};
        for (const Effect& effect : action.effects) parts.push_back(ledger.words(effect));
        if (const std::string price = price_words(game, action); !price.empty())
            parts.push_back(price);
        // The last requirements are those that a cost or an overlord adds.
        const std::size_t implied = action.cost.size() + (action.overlord == kNone ? 0 : 1);
        for (std::size_t at = 0; at + implied < action.requirements.size(); ++at)
            parts.push_back("Needs " + ledger.words(action.requirements[at]));
        if (action.overlord != kNone)
            parts.push_back("Ends with " + game.content().overlords[action.overlord].name);
        lines.push_back(join(parts, ". ") + ".");
    }
    return join(lines, "\n");
}

std::string edge_words(int edge, const char* whose) {
    if (edge == 0) return "";
    return fmt::format(" The difficulty {} {} chances by {}.", edge > 0 ? "raises" : "lowers",
                       whose, std::abs(edge));
}

}  // namespace

Rulebook Liberatia::rulebook() const {
    return {
        {"The aim", fmt::format("Depose every overlord ({}) within {}. You lose when the "
                                "Lid shuts after the last, or as soon as the "
                                "regime holds everyone who is left.",
                                join(names_of(content().overlords, &Overlord::name)),
                                counted(rules_.rounds, "round"))},
        {"The people",
         fmt::format("At the start {} follow you, {} are loyal to the regime and {} are "
                     "undecided. Either side can recruit the undecided, "
                     "divide the other side so that its people become undecided, or remove "
                     "them from the game.",
                     rules_.followers, rules_.loyalists, rules_.undecided)},
        {"A round",
         fmt::format("One kind of action is drawn for a bonus of {}, which helps both "
                     "sides. The regime shows its plan. You try one action, and "
                     "the regime then tries its plan. A cost is paid either way; people at "
                     "risk are gone if you fail.",
                     rules_.bonus)},
        {"Chances",
         fmt::format("Each action has a base chance. Your share of the people left adds that share "
                     "of {0}, and the regime's takes off its share of {0}; "
                     "for the regime it is the other way round.{1}{2} No chance is below {3}% or "
                     "above {4}%.",
                     rules_.sway, edge_words(rules_.player_edge, "your"),
                     edge_words(rules_.regime_edge, "the regime's"), kLeastChance, kMostChance)},
        {"Pressure", fmt::format("The regime's chance grows by {} every round. Any success "
                                 "of yours sets that back to 0 before it answers.",
                                 rules_.pressure)},
        {"The overlords",
         fmt::format("Investigating one finds clues, and each adds {} to your chance to depose him "
                     "for the rest of the game. His guard lowers that chance, and "
                     "grows by {} for each overlord who has fallen. Once he falls, his own answers "
                     "are no longer drawn.",
                     rules_.clue, rules_.wariness)},
        {"Your actions", list_actions(*this, content().actions)},
        {"The regime's answers", list_actions(*this, content().answers)}};
}

}  // namespace borough::liberatia
