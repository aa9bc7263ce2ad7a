"""Prove that the daily deal of every date can be won. Exits with status 1 if any is not.

Run it from the checkout: python -m benchmarks.dailies [--suits 1|2|4] [--first YEAR] [--last YEAR] [--seconds S]
"""

import argparse
import gc
from datetime import date, timedelta

from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES
from suitruns._engine.position import Position
from suitruns._engine.rules import is_won, replay
from suitruns._jobs import finish
from suitruns._play.daily import SUBSTITUTED, daily_deal
from suitruns._solver.spider.beam import beam_search
from suitruns._solver.spider.weights import BOLD
from suitruns._solver.timed import solve_within

# Any win will do, however long, so a narrow bold beam has the first try. Its widths, by suits:
QUICK_WIDTHS = {1: (1, 2), 2: (2, 3, 4), 4: (6, 8, 12, 16, 24, 32, 48)}


def main() -> int:
    parser = argparse.ArgumentParser(description="Prove that every daily deal can be won.")
    parser.add_argument("--suits", type=int, choices=SUBSTITUTED, default=1, help="which daily (default: %(default)s)")
    parser.add_argument("--first", type=int, default=2026, help="the first year (default: %(default)s)")
    parser.add_argument("--last", type=int, default=2050, help="the last year (default: %(default)s)")
    parser.add_argument("--seconds", type=float, default=60, help="the limit for one deal (default: %(default)s)")
    options = parser.parse_args()
    gc.disable()
    years = range(options.first, options.last + 1)
    unproved = [day for year in years for day in prove_year(year, options.suits, options.seconds)]
    print(f"Not proved: {', '.join(map(str, unproved))}" if unproved else "Every date can be won.")
    return 1 if unproved else 0


def prove_year(year: int, suits: int, seconds: float) -> list[date]:
    """Print the year's figures, and return the dates that were not won."""
    first, game = date(year, 1, 1), GAMES[f"spider-{suits}"]
    days = [first + timedelta(offset) for offset in range((date(year + 1, 1, 1) - first).days)]
    starts = {day: deal(game, daily_deal(day, suits)) for day in days}
    hard = [day for day in days if not is_quickly_won(starts[day], QUICK_WIDTHS[suits])]
    solutions = {day: solve_within(starts[day], seconds, shorter=False) for day in hard}
    unproved = [day for day in hard if solutions[day].verdict != "winnable"]
    most = max((solution.positions for solution in solutions.values()), default=0)
    won = f"{len(days) - len(unproved)} of {len(days)} won"
    print(f"{year}: {won}; {len(hard)} needed the full search, and up to {most:,} positions", flush=True)
    for day in unproved:
        print(f"  {day} (deal {daily_deal(day, suits)}): {solutions[day].verdict}")
    return unproved


def is_quickly_won(start: Position, widths: tuple[int, ...]) -> bool:
    return is_won(replay(start, finish(beam_search(start, BOLD, widths)).line or ())[-1])


if __name__ == "__main__":
    raise SystemExit(main())
