"""Write a bot for Borough Sandbox in Python. Copy this file beside your bot.

    import borough

    def decide(request: borough.Request) -> str:
        return request.rng.choice(request.moves)

    borough.run(decide)

Importing this module sends all ordinary output to standard error, so `print` does no harm.
`python3 my_bot.py --once FILE` makes one decision, for a debugger: FILE holds a copied request,
a position test or a replay.
"""

from __future__ import annotations

import json
import os
import random
import shutil
import subprocess
import sys
from dataclasses import asdict, dataclass, field
from typing import IO, Any, Callable, Sequence

Json = dict[str, Any]

# The engine's channel moves to a private descriptor, out of reach of libraries and children too.
_channel = os.fdopen(os.dup(1), "w", encoding="utf-8")
os.dup2(2, 1)
sys.stdout = sys.stderr


class ModelError(Exception):
    """The forward model refused a call, and changed nothing."""


class Model:
    """The forward model at the other end of two streams."""

    def __init__(self, reader: IO[str], writer: IO[str], in_decision: bool = False) -> None:
        self._reader, self._writer, self._in_decision = reader, writer, in_decision

    def call(self, op: str, **keys: Any) -> Json:
        call = {"op": op} | {key: value for key, value in keys.items() if value is not None}
        line = json.dumps({"call": call} if self._in_decision else call)
        print(line, file=self._writer, flush=True)
        answer: Json = json.loads(self._reader.readline() or '{"error": "the engine has gone"}')
        if "error" in answer:
            raise ModelError(answer["error"])
        return answer


class Server(Model):
    """`borough-cli serve`, for a program that runs games itself. Use it in a `with` block.

    The program is the one that BOROUGH_CLI names, or else the one on the PATH.
    """

    def __init__(self, *flags: str) -> None:
        command = [os.environ.get("BOROUGH_CLI", "borough-cli"), "serve", *flags]
        if not shutil.which(command[0]):
            raise SystemExit(f"{command[0]} was not found: set BOROUGH_CLI to its path")
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        assert self._process.stdout and self._process.stdin
        super().__init__(self._process.stdout, self._process.stdin)

    def start(
        self,
        game: str | None = None,
        rules: Json | None = None,
        seed: int | None = None,
    ) -> State:
        return State(self, self.call("start", game=game, rules=rules, seed=seed))

    def open(self, replay: str) -> State:
        return State(self, self.call("open", file=replay))

    def __enter__(self) -> Server:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.communicate()


@dataclass
class Result:
    """`winner` is None for a draw, or for a solo game that was lost."""

    finished: bool
    winner: int | None
    scores: list[int]


class State:
    """A whole game in progress, secrets included. The dice roll by themselves."""

    seat: int | None
    moves: list[str]
    result: Result | None

    def __init__(self, model: Model, status: Json) -> None:
        self._model, self._id = model, status["state"]
        self._take(status)

    def _take(self, status: Json) -> None:
        self.seat, self.moves = status["seat"], status["moves"]
        self.result = Result(**status["result"]) if status["result"] else None

    def _call(self, op: str, **keys: Any) -> Json:
        return self._model.call(op, state=self._id, **keys)

    def step(self, move: str) -> None:
        self._take(self._call("step", move=move))

    def clone(self, seed: int | None = None) -> State:
        """It has the same luck to come, unless it gets a seed."""
        return State(self._model, self._call("clone", seed=seed))

    def sample(self, seat: int | None = None) -> State:
        """Another state that looks the same to that seat, or to the one to move."""
        return State(self._model, self._call("sample", seat=seat))

    def view(self, seat: int | str | None = None) -> Json:
        """What a seat sees, or with "all" everything."""
        view: Json = self._call("read", seat=seat)["view"]
        return view

    def request(self) -> Request:
        """What a bot would be asked here."""
        return Request(self._call("request"), self.sample)

    def playout(
        self,
        players: str | Sequence[str] = "random",
        move: str | None = None,
        games: int = 1,
    ) -> list[float]:
        """Each seat's share of wins when built-in bots play on, after `move` if there is one."""
        wins = self._call("playout", players=players, move=move, games=games)["wins"]
        return [won / games for won in wins]

    def drop(self) -> None:
        """Frees it. Those made during a decision are freed when it ends."""
        self._model.call("drop", states=[self._id])


class Request:
    """One decision. `sample()` gives a whole state that fits the view, to search from."""

    def __init__(self, line: Json, sample: Callable[[], State]) -> None:
        self.game: str = line["game"]
        self.match: str = line["match"]
        self.seat: int = line["seat"]
        self.rules: Json = line["rules"]
        self.view: Json = line["view"]
        self.log: list[Json] = line["log"]
        self.moves: list[str] = line["moves"]
        self.seed: int = line["seed"]
        # Games repeat only if all randomness comes from here.
        self.rng = random.Random(self.seed)
        self.sample = sample


@dataclass
class Answer:
    """A move with its reasons, which the dashboard shows."""

    move: str
    scores: dict[str, float] = field(default_factory=dict)
    beliefs: Json = field(default_factory=dict)
    note: str = ""


Decide = Callable[[Request], Answer | str]


def _answer(decide: Decide, request: Request) -> Json:
    answer = decide(request)
    return asdict(Answer(answer) if isinstance(answer, str) else answer)


def _cannot_sample() -> State:
    raise ModelError("a copied request cannot be sampled from: save the position as a test")


def _decide_once(decide: Decide, path: str) -> Json:
    with open(path, encoding="utf-8-sig") as file:
        saved = json.load(file)
    if "protocol" in saved:
        return _answer(decide, Request(saved, _cannot_sample))
    with Server() as server:
        return _answer(decide, server.open(path).request())


def run(decide: Decide, on_end: Callable[[Json], None] | None = None) -> None:
    """Answers requests until the input closes. `on_end` hears the end of each game."""
    if sys.argv[-2:-1] == ["--once"]:
        print(json.dumps(_decide_once(decide, sys.argv[-1])), file=_channel, flush=True)
        return
    reader = open(0, encoding="utf-8", closefd=False)
    model = Model(reader, _channel, in_decision=True)
    for line in reader:
        message = json.loads(line)
        if "event" not in message:
            answer = _answer(decide, Request(message, lambda: State(model, model.call("sample"))))
            answer["subscribe"] = ["end"] if on_end else []
            print(json.dumps(answer), file=_channel, flush=True)
        elif on_end:
            on_end(message)
