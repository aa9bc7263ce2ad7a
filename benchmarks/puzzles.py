"""python -m benchmarks.puzzles [EVERY]: opening a puzzle, and the search for its goal after a move off the solution."""

import sys
from collections import Counter
from random import Random
from statistics import quantiles
from time import process_time

from suitruns._engine.gains import moves_in_sight, play_blank
from suitruns._jobs import finish
from suitruns._puzzles.catalogue import entries, shipped_puzzle
from suitruns._puzzles.search import line_to_goal


def spread(seconds: list[float]) -> str:
    cuts = quantiles(seconds, n=20)
    return f"median {1000 * cuts[9]:.1f} ms, p95 {1000 * cuts[18]:.0f} ms, most {1000 * max(seconds):.0f} ms"


def main(every: int = 8) -> None:
    random, verdicts, opening, searching = Random(0), Counter[str](), [], []
    for puzzle_id in list(entries())[::every]:
        started = process_time()
        puzzle = shipped_puzzle(puzzle_id)
        opening.append(process_time() - started)
        if strays := [move for move in moves_in_sight(puzzle.position) if move != puzzle.solution[0]]:
            table, started = play_blank(puzzle.position, random.choice(strays)), process_time()
            verdicts[finish(line_to_goal(puzzle, table)).verdict] += 1
            searching.append(process_time() - started)
    print(f"opening: {spread(opening)}\nsearching: {spread(searching)}; {dict(verdicts)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
