"""Whole games played by asking for a hint at every move, at the browser's speed.

Run it from the checkout: python -m benchmarks.coach_hints [--game GAME] [--first N] [--deals N]
"""

import argparse
import gc
from collections import Counter
from statistics import median

from benchmarks.coach_clock import browser_time
from suitruns._coach.hints import Hinter
from suitruns._coach.knowledge import Knowledge
from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES
from suitruns._engine.position import Position
from suitruns._engine.rules import is_won, play
from suitruns._fair import finish

DEALING_SECONDS = 2


def follow_hints(start: Position, waits: list[float]) -> Counter[str] | None:
    """Counts the hints, and those of each kind. None if the deal would have been skipped."""
    knowledge, positions = Knowledge(browser_time), [start]
    if finish(knowledge.judge(positions, knowledge.allow(DEALING_SECONDS))) != "winnable":
        return None
    hinter, counts = Hinter(knowledge), Counter[str]()
    while not is_won(position := positions[-1]):
        asked = browser_time()
        hint = finish(hinter.ask(positions))
        waits.append(browser_time() - asked)
        if hint.kind != "proved" or hint.move is None:
            raise RuntimeError("a hint left the winning line")
        counts["hints"] += 1
        counts["fair"] += finish(hinter.advice(position)).moves[:1] == (hint.move,)
        counts["hidden"] += hint.purpose is None
        positions.append(play(position, hint.move))
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure hints in CPython.")
    parser.add_argument("--game", choices=GAMES, default="spider-4")
    parser.add_argument("--first", type=int, default=7001, help="the first deal (default: %(default)s)")
    parser.add_argument("--deals", type=int, default=10, help="how many (default: %(default)s)")
    options = parser.parse_args()
    gc.disable()

    games: list[Counter[str]] = []
    waits: list[float] = []
    for number in range(options.first, options.first + options.deals):
        if counts := follow_hints(deal(GAMES[options.game], number), waits):
            print(f"deal {number}: won in {counts['hints']} moves, {counts['fair']} of them the fair player's")
            games.append(counts)
        gc.collect()
    total = sum(games, Counter[str]())
    print(f"{len(games)} games won, in a median of {median(counts['hints'] for counts in games)} moves")
    print(f"The fair player's choice: {total['fair'] / total['hints']:.0%} of {total['hints']} hints")
    print(f"The reason lay in the hidden cards: {total['hidden'] / total['hints']:.0%}")
    print(f"Seconds to answer: median {median(waits):.2f}, longest {max(waits):.2f}")


if __name__ == "__main__":
    main()
