"""A bot for any game, in the protocol of `heist sim --bots exec:COMMAND`.

It remembers how often it has made each move, and makes one of the rarest.
Replace `Bot.choose` with your own reasoning about `view`.

    heist sim legocity --games 20 --bots 'exec:python3 examples/pybot/bot.py,smart'
"""

import json
import random
import sys
from collections import Counter
from typing import Literal, TypedDict


class Described(TypedDict):
    """A move or an event, in words and as the game's own JSON."""

    text: str
    json: object


class Start(TypedDict):
    type: Literal["start"]
    protocol: int
    game: str
    seats: int
    seat: int


class Choose(TypedDict):
    type: Literal["choose"]
    events: list[Described]
    view: object
    moves: list[Described]
    seed: int


class End(TypedDict):
    type: Literal["end"]
    events: list[Described]


class Bot:
    """One seat of one game: each gets a process of its own."""

    def __init__(self) -> None:
        self.made: Counter[str] = Counter()

    def choose(self, question: Choose) -> str:
        texts = [move["text"] for move in question["moves"]]
        fewest = min(self.made[text] for text in texts)
        rarest = [text for text in texts if self.made[text] == fewest]
        # All chance comes from the seed, so that a run repeats.
        choice = random.Random(question["seed"]).choice(rarest)
        self.made[choice] += 1
        return choice


def main() -> None:
    bot = Bot()
    for line in sys.stdin:
        message: Start | Choose | End = json.loads(line)
        if message["type"] == "choose":
            print(json.dumps({"move": bot.choose(message)}), flush=True)


if __name__ == "__main__":
    main()
