#!/usr/bin/env python3
"""Plays one game through `heist engine`, and prints it as a spectator sees it.

Usage: client.py GAME [SEED]

It needs only Python 3 and the heist command, on the PATH or named by $HEIST.
The protocol is in heist/wire/README.md.
"""

import json
import os
import subprocess
import sys


class EngineError(Exception):
    """An error response. Its code is for programs, and its text for people."""

    def __init__(self, error: dict):
        super().__init__(error["reason"])
        self.code = error["code"]
        self.rule = error.get("rule")


class Engine:
    """A running `heist engine`. Leaving a with block ends it."""

    def __init__(self):
        self.process = subprocess.Popen(
            [os.environ.get("HEIST", "heist"), "engine"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate()

    def call(self, name: str, **keys) -> dict:
        request = {"protocol": 1, "call": name, **keys}
        print(json.dumps(request), file=self.process.stdin, flush=True)
        response = json.loads(self.process.stdout.readline())
        if "error" in response:
            raise EngineError(response["error"])
        return response["result"]


def play(engine: Engine, game: str, seed) -> None:
    status = engine.call("new", game=game, seed=seed)
    match, told = status["match"], 0

    # A refused move changes nothing, and says why.
    try:
        engine.call("play", match=match, seat=status["due"][0], move="dance")
    except EngineError as refusal:
        print(f"Refused as {refusal.code}: {refusal}")

    while True:
        for event in engine.call("events", match=match, since=told)["events"]:
            print(event["text"])
        told = status["turn"] + 1
        if status["over"]:
            break
        # A front end would show the seat its "view" and "moves" here.
        seat = status["due"][0]
        move = engine.call("suggest", match=match, seat=seat)["move"]
        status = engine.call("play", match=match, seat=seat, move=move["text"], turn=status["turn"])

    print(engine.call("view", match=match)["text"])
    winners = ", ".join(f"P{seat + 1}" for seat in status["winners"]) or "nobody"
    print(f"Over after {status['turn']} moves ({status['ending']}), won by {winners}.")


def main() -> None:
    arguments = sys.argv[1:]
    if len(arguments) not in (1, 2) or not all(seed.isdecimal() for seed in arguments[1:]):
        sys.exit("usage: client.py GAME [SEED]")
    try:
        with Engine() as engine:
            play(engine, arguments[0], int(arguments[1]) if arguments[1:] else None)
    except FileNotFoundError:
        sys.exit("client.py: put the heist command on the PATH, or set HEIST to its path")
    except EngineError as error:
        sys.exit(f"client.py: {error}")


if __name__ == "__main__":
    main()
