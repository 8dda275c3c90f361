#include "engine/games/clearance/smart.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

namespace borough::clearance {

Move SmartBot::choose(const Clearance& game, const View& view, Decision& decision) {
    // An edit can make a position that no play from the start reaches. In a story too large to
    // search, so can plain play, and move after move, so there the new survey is the least one.
    std::optional<Survey> own;
    if (!game.survey().covers(view.page, view.holdings)) {
        own.emplace(game.rules(), view.page, view.holdings,
                    game.survey().complete() ? Survey::kPool : 0);
    }
    const Survey& survey = own ? *own : game.survey();

    FixedList<Move, kMostChoices> best;
    std::int64_t most = -1;
    for (const Move move : game.moves_in(view)) {
        const std::int64_t worth = survey.worth(game.story().choices[move], view.holdings,
                                                view.seen, game.rules().patience - view.returns);
        if (worth > most) best.clear();
        if (worth >= most) best.push_back(move);
        most = std::max(most, worth);
        if (decision.why != nullptr) {
            decision.why->candidates.push_back(
                {move, std::min(1.0, static_cast<double>(worth) / Survey::kCertain)});
        }
    }
    if (decision.why != nullptr) {
        std::ranges::stable_sort(decision.why->candidates, std::greater{}, &Candidate::value);
        decision.why->unit = Explanation::Unit::Chance;
        decision.why->note =
            fmt::format("The chance of a winning ending with best play, {} {}.{}",
                        survey.complete() ? "worked out over all" : "estimated from a sample of",
                        counted(survey.positions(), "position"),
                        most > 0 ? "" : " It sees no way to win, so it picks at random.");
    }
    return best[decision.rng.below(best.size())];
}

}  // namespace borough::clearance
