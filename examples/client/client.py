#!/usr/bin/env python3
"""Plays one game through heist_client, and prints it as a spectator sees it.

Usage: client.py GAME [SEED]
"""

import sys

from heist_client import Engine, EngineError


def play(engine: Engine, game: str, seed: int | None) -> None:
    match = engine.new(game, seed=seed)
    step = match.step()

    # A refused move changes nothing, and says why.
    try:
        match.play(step["seat"], "dance")
    except EngineError as refusal:
        print(f"Refused as {refusal.code}: {refusal}")

    told = None
    while True:
        news = match.events(revision=told)
        told = news["revision"]
        for event in news["events"]:
            print(event["text"])
        if step["over"]:
            break
        # A front end would show the seat step["view"] and step["moves"] here.
        move = match.suggest(step["seat"])
        step = match.step(step["seat"], move["text"], step["revision"])

    print(match.view()["text"])
    winners = ", ".join(f"P{seat + 1}" for seat in step["winners"]) or "nobody"
    print(f"Over after {step['turn']} moves ({step['ending']}), won by {winners}.")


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
