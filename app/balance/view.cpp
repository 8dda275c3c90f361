#include "app/balance/view.h"

namespace borough::ui {

bool same_rules_and_seed(const Setup& one, const Setup& other) {
    return one.seed == other.seed &&
           (one.game == other.game || (&one.game->kind() == &other.game->kind() &&
                                       one.game->settings() == other.game->settings()));
}

bool same_setup(const Setup& one, const Setup& other) {
    return same_rules_and_seed(one, other) && one.players == other.players;
}

void Refusal::follow(const Setup& setup) {
    if (!reason_.empty() && !same_setup(setup_, setup)) clear();
}

}  // namespace borough::ui
