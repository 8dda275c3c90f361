// A program written against the first release's public headers. It must always compile.

#include <iostream>

#include "engine/catalog.h"
#include "engine/core/game_adapter.h"
#include "engine/games/borough/game.h"
#include "engine/match/advance.h"
#include "engine/match/replay.h"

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
    // A replay gives the seat of a bot that it does not know to a person.
    Match match(
        {.game = find_game("borough").make(), .players = {{"human"}, {"classic"}}, .seed = 7});
    Lineup lineup = make_lineup(match.setup());
    lineup[0] = make_player(typed_game<battle::BoroughBattle>(match.game()), LeafLover{});
    advance(match, lineup);
    const Outcome outcome = match.game().outcome(match.state());
    std::cout << "Leaf Lover " << outcome.scores[0] << ", classic " << outcome.scores[1] << '\n';
    if (argc > 1) save_replay(match, argv[1]);
    const Draw draw = Rng(kDrawnSeeds).draw();
    const Lens* lens = nullptr;
    return lens == nullptr && draw.below(1) == 0 && argc > 1 && load_replay(argv[1]).over() ? 0 : 1;
}
