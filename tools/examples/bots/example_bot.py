#!/usr/bin/env python3
"""A Borough Battle bot that speaks the external protocol.

It opens level, and then reinforces where one more soldier gains most.

    tools/dev cli play --player "exec:python3 tools/examples/bots/example_bot.py"
"""

import json
import random
import sys
from typing import Any

Request = dict[str, Any]


def lead(mine: float, theirs: float) -> float:
    """Roughly what a borough scores for the seat, or against it."""
    if mine == theirs:
        return 0
    return mine / max(1, theirs) if mine > theirs else -theirs / max(1, mine)


def score(request: Request, borough: str) -> float:
    """Higher is better. What the seat may not know is null in the view."""
    view = request["view"]
    own, other = view["first"], view["second"]
    if request["seat"] == 1:
        own, other = other, own
    mine: int = own["army"][borough]
    if view["phase"] == "placement":
        return -mine

    theirs: float | None = other["army"][borough]
    if theirs is None:
        announced: int = other["reinforced"][borough] or 0
        theirs = announced + other["placed"] / len(own["army"])
    if view["phase"] == "bases":
        return lead(mine, theirs)
    gain = lead(mine + 1, theirs) - lead(mine, theirs)
    return 2 * gain if borough == own.get("base") else gain


def decide(request: Request) -> dict[str, Any]:
    scores = {
        move: score(request, move.split()[1])
        for move in request["moves"]
        if move.split()[0] in ("place", "base", "reinforce")
    }
    best = [move for move in scores if scores[move] == max(scores.values())]
    # Taking all randomness from the request's seed makes games repeat.
    move = random.Random(request["seed"]).choice(best)
    return {"move": move, "scores": scores, "note": f"Best of {len(scores)} moves."}


def main() -> None:
    for line in sys.stdin:
        print(json.dumps(decide(json.loads(line))), flush=True)


if __name__ == "__main__":
    main()
