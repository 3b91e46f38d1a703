"""A client for `heist engine`, with the standard library alone.

Copy this file into your project, or put its folder on the PYTHONPATH:

    with Engine() as engine:
        match = engine.new("legocity", seed=1)
        step = match.step()
        while not step["over"]:
            step = match.step(step["seat"], step["moves"][0]["text"])

It needs Python 3.11, and the heist command on the PATH or named by $HEIST.
The protocol is in heist/wire/README.md.
"""

import json
import os
import subprocess
from collections.abc import Mapping, Sequence
from types import TracebackType
from typing import Literal, NotRequired, Self, TypeAlias, TypedDict, cast

JSON: TypeAlias = None | bool | int | float | str | Sequence["JSON"] | Mapping[str, "JSON"]
"""A value whose shape is a game's own. `heist schema GAME` describes it."""

Object: TypeAlias = dict[str, JSON]


class Status(TypedDict):
    """Who may move, or how the game ended."""

    match: int
    turn: int
    revision: int
    due: list[int]
    winners: list[int]
    over: bool
    ending: NotRequired[str]
    roles: NotRequired[list[str]]
    scores: NotRequired[list[int]]


class Move(TypedDict, total=False):
    """A legal move. Send back its text or its json."""

    text: str
    label: str
    json: JSON
    explained: Object


class Event(TypedDict, total=False):
    """One thing that happened."""

    turn: int
    text: str
    json: JSON
    explained: Object


class View(TypedDict, total=False):
    """What one seat knows."""

    text: str
    json: JSON
    summary: str
    items: list[Object]
    result: Object


class Played(Status):
    """The status after a move, with the events that its seat may see."""

    events: list[Event]


class Step(Played):
    """Played, with the view and the moves of the seat that moves next."""

    seat: int
    view: View
    moves: list[Move]
    prompt: NotRequired[Object]
    default: NotRequired[str]


class Events(TypedDict):
    """Drop the events that you hold from turn `since` on, and add these."""

    turn: int
    revision: int
    since: int
    events: list[Event]


class Outcome(TypedDict):
    """One way that a move can turn out."""

    odds: str
    chance: float
    draws: list[int]
    due: list[int]
    winners: list[int]
    ending: NotRequired[str]
    events: list[Event]


class EngineError(Exception):
    """An error response. Its code is for programs, and its text for people."""

    def __init__(self, error: Object) -> None:
        super().__init__(error["reason"])
        self.code = str(error["code"])
        self.rule = cast(str | None, error.get("rule"))
        self.details = error


class Engine:
    """A running `heist engine`. Leaving a with block ends it."""

    def __init__(self, command: str | None = None) -> None:
        program = command or os.environ.get("HEIST", "heist")
        self._process = subprocess.Popen([program, "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.close()

    def close(self) -> None:
        """Ends the engine, and with it every match."""
        self._process.communicate()

    def call(self, call: str, /, **keys: JSON) -> Object:
        """Makes any call, and returns its result. A key that is None is left out."""
        request = {key: value for key, value in keys.items() if value is not None}
        requests, responses = self._process.stdin, self._process.stdout
        assert requests is not None and responses is not None
        requests.write(json.dumps({"protocol": 1, "call": call, **request}).encode() + b"\n")
        requests.flush()
        line = responses.readline()
        if not line:
            raise BrokenPipeError("the engine has stopped")
        response: dict[str, Object] = json.loads(line)
        if "error" in response:
            raise EngineError(response["error"])
        return response["result"]

    def batch(self, requests: Sequence[Object]) -> list[Object | EngineError]:
        """Sends up to 1,000 requests on one line, and returns each one's result or error."""
        responses = cast(list[dict[str, Object]], self.call("batch", requests=requests)["responses"])
        return [EngineError(r["error"]) if "error" in r else r["result"] for r in responses]

    def guide(self, game: str, topic: str | None = None, config: JSON = None) -> Object:
        """Returns a game's manual, or one topic of it."""
        return self.call("guide", game=game, topic=topic, config=config)

    def new(self, game: str, config: JSON = None, seed: int | None = None, position: JSON = None) -> "Match":
        """Starts a match. Without a seed, nobody can foretell its dice."""
        return Match(self, self.call("new", game=game, config=config, seed=seed, position=position))

    def load(self, record: JSON, seed: int | None = None) -> "Match":
        """Opens a match at the end of a record."""
        return Match(self, self.call("load", record=record, seed=seed))


class Match:
    """One open match of an Engine. A seat that is left out is a spectator."""

    def __init__(self, engine: Engine, status: Object) -> None:
        self._engine = engine
        self.number = cast(int, status["match"])

    def call(self, call: str, /, **keys: JSON) -> Object:
        """Makes any call about this match."""
        return self._engine.call(call, match=self.number, **keys)

    def status(self) -> Status:
        """Says who may move, or how the game ended."""
        return cast(Status, self.call("status"))

    def view(self, seat: int | None = None, explain: bool | None = None) -> View:
        """Returns what the seat knows."""
        return cast(View, self.call("view", seat=seat, explain=explain))

    def moves(self, seat: int, explain: bool | None = None) -> list[Move]:
        """Lists the seat's legal moves."""
        return cast(list[Move], self.call("moves", seat=seat, explain=explain)["moves"])

    def play(self, seat: int, move: JSON, revision: int | None = None) -> Played:
        """Makes a move. With the revision at which it was chosen, a stale one is refused."""
        return cast(Played, self.call("play", seat=seat, move=move, revision=revision))

    def step(
        self,
        seat: int | None = None,
        move: JSON = None,
        revision: int | None = None,
        omit: Literal["text", "json"] | None = None,
        explain: bool | None = None,
    ) -> Step:
        """Makes a move, if one is given, and returns all that the next one needs."""
        return cast(Step, self.call("step", seat=seat, move=move, revision=revision, omit=omit, explain=explain))

    def events(self, seat: int | None = None, revision: int | None = None) -> Events:
        """Tells what the seat has seen since a revision, or from the start."""
        return cast(Events, self.call("events", seat=seat, revision=revision))

    def undo(self, revision: int | None = None) -> Status:
        """Takes back the last move, unless it showed something new."""
        return cast(Status, self.call("undo", revision=revision))

    def suggest(self, seat: int, bot: str | None = None, timeout_ms: int | None = None) -> Move:
        """Returns the move that a bot would make, from the seat's view."""
        return cast(Move, self.call("suggest", seat=seat, bot=bot, timeout_ms=timeout_ms)["move"])

    def sample(self, seat: int, seed: int | None = None) -> "Match":
        """Opens a match that the seat cannot tell from this one, for fair search."""
        return Match(self._engine, self.call("sample", seat=seat, seed=seed))

    def outcomes(self, seat: int, move: JSON, limit: int | None = None) -> list[Outcome]:
        """Lists every way that a move can turn out, with its odds."""
        return cast(list[Outcome], self.call("outcomes", seat=seat, move=move, limit=limit)["outcomes"])

    def position(self) -> JSON:
        """Returns the position, with every secret."""
        return self.call("position")["position"]

    def save(self) -> JSON:
        """Returns the record, with every secret."""
        return self.call("save")["record"]

    def close(self) -> None:
        """Makes the engine forget the match."""
        self.call("close")
