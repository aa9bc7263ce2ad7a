"""How many of the positions that careless play leads to are left undecided by the Spider solver.

Run it from the checkout: python -m benchmarks.hard_positions [--first DEAL] [--games N] [--seconds S]
Even deals are played in two suits and odd ones in four. Times are CPU seconds.
"""

import argparse
import gc
from collections import Counter
from contextlib import closing
from itertools import count, islice
from time import process_time

from suitruns._engine.games import GAMES
from suitruns._engine.position import Position
from suitruns._solver import search
from suitruns._solver.outcome import Verdict
from tuning.plain_player import positions_after_deals

# Reading the CPU clock costs as much as several positions.
PAUSES_PER_READING = 16
VERDICTS: tuple[Verdict, ...] = ("winnable", "lost", "unknown")


def main() -> None:
    parser = argparse.ArgumentParser(description="Count the positions of lost games that the solver leaves undecided.")
    parser.add_argument("--first", type=int, default=9001, help="the first deal (default: %(default)s)")
    parser.add_argument("--games", type=int, default=60, help="how many lost games (default: %(default)s)")
    parser.add_argument("--seconds", type=float, default=2, help="the limit for one position (default: %(default)s)")
    options = parser.parse_args()
    gc.disable()
    games = GAMES["spider-2"], GAMES["spider-4"]
    played = (positions_after_deals(games[deal % 2], deal) for deal in count(options.first))
    tally = Counter(
        (deals, verdict_within(position, options.seconds))
        for positions in islice(filter(None, played), options.games)
        for deals, position in enumerate(positions, 1)
    )
    print("after deal", *VERDICTS, sep="\t")
    for deals in sorted({deals for deals, _ in tally}):
        print(deals, *(tally[deals, verdict] for verdict in VERDICTS), sep="\t")
    undecided = sum(positions for (_, verdict), positions in tally.items() if verdict == "unknown")
    print(f"{undecided} of {tally.total()} undecided, in {process_time():.0f} s")


def verdict_within(position: Position, seconds: float) -> Verdict:
    deadline = process_time() + seconds
    with closing(search(position)) as steps:
        try:
            while process_time() < deadline:
                for _ in range(PAUSES_PER_READING):
                    next(steps)
        except StopIteration as stop:
            verdict: Verdict = stop.value.verdict
            return verdict
    return "unknown"


if __name__ == "__main__":
    main()
