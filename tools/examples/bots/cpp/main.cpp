// A bot in a project of its own, which gets the whole command line. For the window instead, call
// `dashboard_main` and link Borough::dashboard, as the example game does.

#include "engine/game_kit.h"
#include "engine/games/borough/game.h"
#include "tools/cli/cli_main.h"

using namespace borough;

struct LeafLover {
    Move choose(const battle::BoroughBattle& game, const battle::View& view,
                Decision& decision) const {
        MoveList moves;
        game.legal_moves(view, moves);
        if (decision.why != nullptr)
            decision.why->note = "The first legal move, nine times in ten.";
        return decision.rng.below(10) > 0 ? moves[0] : moves[decision.rng.below(moves.size())];
    }
};

int main(int argc, char** argv) {
    add_bot("borough",
            bot_kind<battle::BoroughBattle, LeafLover>("leaf-lover", "Loves the first borough."));
    return cli_main(argc, argv);
}
