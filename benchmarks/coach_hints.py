"""Whole games played by asking for a hint at every move, at the browser's speed.

Run it from the checkout: python -m benchmarks.coach_hints [--game GAME] [--first N] [--deals N] [--show]
"""

import argparse
import gc
from collections import Counter
from itertools import count, islice
from statistics import median
from typing import NamedTuple

from benchmarks.coach_clock import browser_time
from suitruns._coach.hints.hinter import HintAnswer, Hinter
from suitruns._coach.hints.knowledge import Knowledge
from suitruns._coach.hints.words import reason_words
from suitruns._coach.judge.principles import PRINCIPLES, principle_name
from suitruns._coach.judge.stretch import stretch_from
from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES
from suitruns._engine.position import Position
from suitruns._engine.rules import is_won, play
from suitruns._jobs import finish
from tests.coach.promises import is_kept

DEALING_SECONDS = 2


class Asked(NamedTuple):
    position: Position
    hint: HintAnswer
    seconds: float


def follow_hints(start: Position) -> list[Asked]:
    """None at all if the deal would have been skipped."""
    knowledge, positions = Knowledge(browser_time), [start]
    if finish(knowledge.judge(positions, knowledge.allow(DEALING_SECONDS))) != "winnable":
        return []
    hinter, game = Hinter(knowledge), []
    while not is_won(position := positions[-1]):
        started = browser_time()
        hint = finish(hinter.ask(positions))
        if hint.kind != "proved":
            raise RuntimeError("a hint left the winning line")
        game.append(Asked(position, hint, browser_time() - started))
        positions.append(play(position, hint.plan[0]))
    return game


def tally(game: list[Asked]) -> Counter[str]:
    counts, moves = Counter[str](), tuple(asked.hint.plan[0] for asked in game)
    for made, (position, hint, _seconds) in enumerate(game):
        is_blamed = finish(stretch_from(position).judge(hint.plan)).size is not None
        only_describes = not hint.rival and not hint.sound_move
        counts["only describe their move"] += only_describes
        words = reason_words(position, hint)
        counts["say only that another move is sound too"] += words.endswith("is a good move too.")
        counts["name a principle"] += any(principle_name(key) in words for key in PRINCIPLES)
        counts["name no gain"] += hint.aim.goal == "prepare"
        counts["count down"] += hint.aim.moves > 1
        counts["promise what the next hints do not bring"] += not is_kept(position, hint, moves[made:])
        counts["looked at the hidden cards, and say so"] += hint.sound_move is not None
        counts["would be blamed by the review, and do not say so"] += is_blamed and not hint.sound_move
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure hints in CPython.")
    parser.add_argument("--game", choices=GAMES, default="spider-4")
    parser.add_argument("--first", type=int, default=7001, help="the first deal (default: %(default)s)")
    parser.add_argument("--deals", type=int, default=10, help="how many that can be won (default: %(default)s)")
    parser.add_argument("--show", action="store_true", help="print every hint")
    options = parser.parse_args()
    gc.disable()

    lengths, waits, total = [], [], Counter[str]()
    games = ((number, follow_hints(deal(GAMES[options.game], number))) for number in count(options.first))
    for number, game in islice(((number, game) for number, game in games if game), options.deals):
        for position, hint, seconds in game if options.show else ():
            print(f"{seconds:5.2f} s  {hint.plan[0]!s:8} {reason_words(position, hint)}")
        print(f"deal {number}: won in {len(game)} moves")
        lengths.append(len(game))
        waits += [asked.seconds for asked in game]
        total.update(tally(game))
        gc.collect()
    print(f"{len(lengths)} games won, in a median of {median(lengths)} moves. Of {len(waits)} hints:")
    for label, hints in total.items():
        print(f"{hints:6} {hints / len(waits):6.1%}  {label}")
    print(f"Seconds to answer: median {median(waits):.2f}, longest {max(waits):.2f}")


if __name__ == "__main__":
    main()
