#!/usr/bin/env python3
"""A bot that searches, and knows no rule: flat Monte Carlo over sampled states.

    tools/dev cli tournament --player "exec:python3 tools/examples/bots/search_bot.py" \\
        --player greedy
"""

import borough

SAMPLES = 40


def decide(request: borough.Request) -> borough.Answer:
    if len(request.moves) == 1:
        return borough.Answer(request.moves[0])
    players = "greedy" if request.game == "borough" else "random"
    wins = dict.fromkeys(request.moves, 0.0)
    for _ in range(SAMPLES):
        # Every move meets the same secrets and the same luck, so few samples tell them apart.
        state = request.sample()
        for move in request.moves:
            wins[move] += state.playout(players, move)[request.seat]
    best = [move for move in wins if wins[move] == max(wins.values())]
    scores = {move: won / SAMPLES for move, won in wins.items()}
    return borough.Answer(request.rng.choice(best), scores, note=f"Played out by {players}.")


if __name__ == "__main__":
    borough.run(decide)
