"""What carrying costs: lighting the places in each position of some four-suit wins, and finding each carry's moves.

Run it from the checkout: python -m benchmarks.carrying
"""

from collections.abc import Callable
from functools import partial
from statistics import median, quantiles
from time import process_time

import suitruns
from suitruns._engine.notation import parse_moves
from suitruns._engine.rules import legal_moves, replay
from suitruns._play.carry import carry, possible_carries


def report(name: str, calls: list[Callable[[], object]]) -> None:
    times = []
    for call in calls:
        began = process_time()
        call()
        times.append(1000 * (process_time() - began))
    slow = quantiles(times, n=100)[-1]
    print(f"{name}, {len(times)} times: median {median(times):.2f} ms, 99% within {slow:.2f}, longest {max(times):.1f}")


def main() -> None:
    starts = [suitruns.deal("spider-4", number) for number in range(1, 6)]
    positions = [each for start in starts for each in replay(start, parse_moves(" ".join(suitruns.solve(start).moves)))]
    report("listing the plain moves", [partial(list, legal_moves(position)) for position in positions])
    report("listing the carries", [partial(possible_carries, position) for position in positions])
    wishes = [(position, move) for position in positions for move in possible_carries(position)]
    report("finding a carry's moves", [partial(carry, *wish) for wish in wishes])


if __name__ == "__main__":
    main()
