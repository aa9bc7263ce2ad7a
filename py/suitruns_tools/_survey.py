"""Surveying a range of deals, and summing up the results."""

import math
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, median
from time import process_time
from typing import Protocol

from tqdm import tqdm

from suitruns import Solution, deal, solve
from suitruns._fair import play_out
from suitruns._jobs import finish

from ._json_lines import as_json
from ._workers import Result, Workers


class Survey(Protocol[Result]):
    def heading(self, deals: str) -> str: ...
    def examine(self, number: int) -> Result: ...
    def summary(self, results: dict[int, Result]) -> dict[str, str]: ...


@dataclass
class SolverSurvey:
    game: str
    seconds: float
    shorten: bool

    def heading(self, deals: str) -> str:
        return f"{self.game}, {deals}, at most {self.seconds:g} s each"

    def examine(self, number: int) -> Solution:
        return solve(deal(self.game, number), seconds=self.seconds, shorten=self.shorten)

    def summary(self, results: dict[int, Solution]) -> dict[str, str]:
        total, solutions = len(results), results.values()
        counts = Counter(solution.verdict for solution in solutions)
        # The interval's low end takes every undecided deal as lost, and its high end as winnable.
        low, _ = wilson_interval(counts["winnable"], total)
        _, high = wilson_interval(counts["winnable"] + counts["unknown"], total)
        rows: dict[str, str] = {verdict: _share(counts[verdict], total) for verdict in ("winnable", "lost", "unknown")}
        rows["can be won"] = f"{low:.1%} to {high:.1%} (95% interval, with unknown deals counted both ways)"
        rows["seconds"] = _spread([solution.seconds for solution in solutions], ".3f")
        if lengths := [len(solution.moves) for solution in solutions if solution.verdict == "winnable"]:
            rows["moves"] = _spread(lengths, "g")
        if undecided := [str(number) for number, solution in results.items() if solution.verdict == "unknown"]:
            rows["undecided"] = " ".join(undecided[:20]) + (" ..." if len(undecided) > 20 else "")
        return rows


@dataclass
class FairGame:
    won: bool
    moves: tuple[str, ...]
    seconds: float


@dataclass
class FairSurvey:
    game: str

    def heading(self, deals: str) -> str:
        return f"{self.game}, {deals}, played with no undo and no sight of hidden cards"

    def examine(self, number: int) -> FairGame:
        started = process_time()
        played = finish(play_out(deal(self.game, number)))
        return FairGame(played.won, tuple(map(str, played.moves)), process_time() - started)

    def summary(self, results: dict[int, FairGame]) -> dict[str, str]:
        total, won = len(results), [game for game in results.values() if game.won]
        low, high = wilson_interval(len(won), total)
        seconds = [game.seconds for game in results.values()]
        rows = {
            "won": _share(len(won), total),
            "lost": _share(total - len(won), total),
            "win rate": f"{low:.1%} to {high:.1%} (95% interval)",
            "CPU seconds": f"mean {sum(seconds) / total:.3f}, {_spread(seconds, '.3f')}",
        }
        if won:
            rows["moves"] = _spread([len(game.moves) for game in won], "g")
        return rows


def run_survey(survey: Survey[Result], numbers: range, *, jobs: int, json: bool) -> None:
    """Print each result as JSON, or a summary. A survey that is stopped always sums up what it finished."""
    results: dict[int, Result] = {}
    deals = f"deals {numbers[0]}-{numbers[-1]}"
    with Workers(survey.examine, numbers, jobs) as workers:
        # `disable=None` shows the bar only on a terminal.
        for number, result in tqdm(workers, total=len(numbers), unit="deal", leave=False, disable=None):
            results[number] = result
            if json:
                with tqdm.external_write_mode():
                    print(as_json(result, deal=number), flush=True)
        if workers.stopped or not json:
            heading = survey.heading(f"{len(results)} of {deals}" if workers.stopped else deals)
            rows = [f"{label:<12}{text}" for label, text in survey.summary(results).items()] if results else []
            print(heading, *rows, sep="\n", file=sys.stderr if json else sys.stdout, flush=True)
    if workers.stopped:
        raise workers.stopped


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95% interval for a share. Unlike the normal approximation, it stays honest near 0 and 1."""
    z = NormalDist().inv_cdf(0.975)
    centre = successes + z * z / 2
    spread = z * math.sqrt(successes * (trials - successes) / trials + z * z / 4)
    return max(0, (centre - spread) / (trials + z * z)), min(1, (centre + spread) / (trials + z * z))


def _share(count: int, total: int) -> str:
    return f"{count} ({count / total:.1%})"


def _spread(values: Sequence[float], style: str) -> str:
    ninetieth = sorted(values)[math.ceil(0.9 * len(values)) - 1]
    return f"median {median(values):{style}}, 90% within {ninetieth:{style}}, most {max(values):{style}}"
