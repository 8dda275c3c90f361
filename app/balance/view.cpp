#include "app/balance/view.h"

#include "engine/core/text.h"
#include "engine/lab/comparison.h"
#include "engine/lab/find.h"

namespace borough::ui {

void Lab::open_game(const Setup& batch, std::uint64_t index) {
    session.open_batch_game(batch, index, kWholeGame);
    wants_sandbox = true;
}

std::uint64_t Lab::learning_games(bool wanted) const {
    return wanted && setup.game->kind().balance.learning != nullptr
               ? session.workers().learning_games
               : 0;
}

std::string LabView::rules_caption(const Lab& lab) const {
    const Variant* variant = lab.shelf.with_rules(*lab.setup.game);
    return (variant != nullptr ? variant->name + ": " : "") +
           capitalised(rules_in_brief(*lab.setup.game));
}

bool is_new(const Setup& setup, Setup& seen) {
    if (setup.game == seen.game && setup.seed == seen.seed && setup.players == seen.players)
        return false;
    seen = setup;
    return true;
}

bool same_rules_and_seed(const Setup& one, const Setup& other) {
    return one.seed == other.seed && same_rules(*one.game, *other.game);
}

bool same_setup(const Setup& one, const Setup& other) {
    return same_rules_and_seed(one, other) && one.players == other.players;
}

void Refusal::follow(const Setup& setup) {
    if (!reason_.empty() && !same_setup(setup_, setup)) clear();
}

}  // namespace borough::ui
