"""How soon the solver finds its first win in a new deal of Spider, and in how many moves.

Run it from the checkout: python -m benchmarks.first_line [--deals N]
Times are CPU seconds. To measure another checkout's solver, put its py/ on PYTHONPATH.
"""

import argparse
from statistics import median, quantiles
from time import process_time

import suitruns


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the solver's first win in new deals of Spider.")
    parser.add_argument("--deals", type=int, default=100, help="how many, from deal 1 (default: %(default)s)")
    deals = parser.parse_args().deals
    for game in "spider-1", "spider-2", "spider-4":
        seconds, lengths = [], []
        for number in range(1, deals + 1):
            start, started = suitruns.deal(game, number), process_time()
            solution = suitruns.solve(start, seconds=30)
            seconds.append(process_time() - started)
            if solution.verdict == "winnable":
                lengths.append(len(solution.moves))
        print(f"{game}: {len(lengths)} of {deals} won, in a median of {median(lengths)} moves", end="; ")
        print(f"median {median(seconds):.3f} s, 90% within {quantiles(seconds, n=10)[-1]:.3f} s")


if __name__ == "__main__":
    main()
