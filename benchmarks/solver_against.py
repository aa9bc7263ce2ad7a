"""Sets the solver beside a release's, on every game's deals and on hard positions. It counts positions, not seconds.

Run it from the checkout: python -m benchmarks.solver_against RELEASE [SET ...] [--deals N] [--most POSITIONS]
It fails if, in any set, this solver decides fewer, or examines half as many positions again.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from shutil import unpack_archive
from tempfile import TemporaryDirectory

from suitruns import Position, format_position
from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES
from suitruns._engine.notation import parse_moves
from suitruns._engine.position import DEAL
from suitruns._engine.rules import replay

ROOT = Path(__file__).parents[1]
# Each of these once became much harder, unseen.
HARD_DEALS = (("spider-4-relaxed", 210), ("spiderette", 1), ("spiderette", 17))
SETS = (*GAMES, "hard-deals", "lost-games")
TOLERANCE = 1.5


def positions_of(name: str, deals: int) -> Iterator[tuple[str, Position]]:
    if name == "lost-games":
        for game in json.loads((ROOT / "tests" / "data" / "lost-games.json").read_text(encoding="utf-8")):
            moves = parse_moves(game["moves"])
            positions = replay(deal(GAMES[game["game"]], game["deal"]), moves)[1:]
            dealt = (position for position, move in zip(positions, moves, strict=True) if move == DEAL)
            yield from ((f"{game['deal']} after deal {count}", each) for count, each in enumerate(dealt, 1))
    else:
        numbers = HARD_DEALS if name == "hard-deals" else [(name, number) for number in range(1, deals + 1)]
        yield from ((f"{game} {number}", deal(GAMES[game], number)) for game, number in numbers)


def counts(package: Path, texts: list[str], most: int) -> list[tuple[str, int]]:
    command = [sys.executable, str(ROOT / "benchmarks" / "solver_counter.py"), str(most)]
    environment = {**os.environ, "PYTHONPATH": str(package)}
    answer = subprocess.check_output(command, input=json.dumps(texts), env=environment, text=True)
    return [(verdict, examined) for verdict, examined in json.loads(answer)]


def is_worse(name: str, release: Path, deals: int, most: int) -> bool:
    """Prints the set's row, and under it the positions that have become much harder."""
    positions = dict(positions_of(name, deals))
    texts = [format_position(position) for position in positions.values()]
    then, now = (counts(package, texts, most) for package in (release, ROOT / "py"))
    undecided = [sum(verdict == "unknown" for verdict, _ in results) for results in (then, now)]
    totals = [sum(examined for _, examined in results) for results in (then, now)]
    print(f"{name:20}{len(texts):6}{undecided[0]:10}{undecided[1]:6}{totals[0]:12,}{totals[1]:12,}", flush=True)
    for label, (old, before), (new, after) in zip(positions, then, now, strict=True):
        if {old, new} == {"winnable", "lost"}:
            raise SystemExit(f"{label}: the solvers contradict each other")
        if after > max(3 * before, 10_000):
            print(f"    {label}: {old} in {before:,}, now {new} in {after:,}")
    return undecided[1] > undecided[0] or totals[1] > TOLERANCE * totals[0]


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare the solver with a release's, in positions.")
    parser.add_argument("release", help="a commit")
    parser.add_argument("sets", nargs="*", metavar="SET", help=f"any of {', '.join(SETS)} (default: all)")
    parser.add_argument("--deals", type=int, default=50, help="of each game, from deal 1 (default: %(default)s)")
    parser.add_argument("--most", type=int, default=100_000, help="positions for each (default: %(default)s)")
    options = parser.parse_args()
    if unknown := set(options.sets) - set(SETS):
        parser.error(f"there is no set {min(unknown)!r}")
    with TemporaryDirectory() as folder:
        archive = Path(folder, "release.zip")
        subprocess.run(["git", "archive", "-o", archive, options.release, "py"], cwd=ROOT, check=True)
        unpack_archive(archive, folder)
        print(f"{'set':20}{'size':>6}{'undecided':>10}{'now':>6}{'examined':>12}{'now':>12}")
        worse = [
            name for name in options.sets or SETS if is_worse(name, Path(folder, "py"), options.deals, options.most)
        ]
    if worse:
        raise SystemExit(f"worse than {options.release}: {', '.join(worse)}")


if __name__ == "__main__":
    main()
