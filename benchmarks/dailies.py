"""Prove that the daily deal of every date can be won. Exits with status 1 if any is not.

Run it from the checkout: python -m benchmarks.dailies [--suits 1|2|4] [--first YEAR] [--last YEAR] [--seconds S]
"""

import argparse
from datetime import date, timedelta
from statistics import median

from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES
from suitruns._play.daily import SUBSTITUTED, daily_deal
from suitruns._solver.timed import solve_within

# A date that takes more positions than this is listed.
HARD = 100_000


def main() -> int:
    parser = argparse.ArgumentParser(description="Prove that every daily deal can be won.")
    parser.add_argument("--suits", type=int, choices=SUBSTITUTED, default=1, help="which daily (default: %(default)s)")
    parser.add_argument("--first", type=int, default=2026, help="the first year (default: %(default)s)")
    parser.add_argument("--last", type=int, default=2050, help="the last year (default: %(default)s)")
    parser.add_argument("--seconds", type=float, default=60, help="the limit for one deal (default: %(default)s)")
    options = parser.parse_args()
    years = range(options.first, options.last + 1)
    unproved = [day for year in years for day in prove_year(year, options.suits, options.seconds)]
    print(f"Not proved: {', '.join(map(str, unproved))}" if unproved else "Every date can be won.")
    return 1 if unproved else 0


def prove_year(year: int, suits: int, seconds: float) -> list[date]:
    """Print the year's figures, and return the dates that were not won."""
    first, game = date(year, 1, 1), GAMES[f"spider-{suits}"]
    days = [first + timedelta(offset) for offset in range((date(year + 1, 1, 1) - first).days)]
    solutions = {day: solve_within(deal(game, daily_deal(day, suits)), seconds, shorter=False) for day in days}
    unproved = [day for day, solution in solutions.items() if solution.verdict != "winnable"]
    times = [solution.seconds for solution in solutions.values()]
    won = f"{len(days) - len(unproved)} of {len(days)} won"
    print(f"{year}: {won}, median {median(times):.3f} s, slowest {max(times):.2f} s", flush=True)
    for day, solution in solutions.items():
        if day in unproved or solution.positions > HARD:
            print(f"  {day} (deal {daily_deal(day, suits)}): {solution.verdict}, {solution.positions:,} positions")
    return unproved


if __name__ == "__main__":
    raise SystemExit(main())
