"""Positions and lines that tests play from."""

from collections import Counter
from functools import cache

import suitruns
from suitruns._engine.cards import card_text
from suitruns._engine.games import GAMES
from suitruns._engine.notation import parse_moves
from suitruns._engine.position import Line

RANKS = "KQJT98765432A"


def run(suit: str, high: str = "K", low: str = "A") -> str:
    return " ".join(rank + suit for rank in RANKS[RANKS.index(high) : RANKS.index(low) + 1])


def position_text(game: str, *columns: str, **piles: str) -> str:
    """The columns that are not given are empty."""
    empty = [""] * (len(GAMES[game].heights) - len(columns))
    lines = {"game": game, **piles, **{str(number): cards for number, cards in enumerate([*columns, *empty], 1)}}
    return "".join(f"{label}: {cards}\n" for label, cards in lines.items())


# 2-1 wins.
ONE_MOVE_LEFT = position_text("spider-1", run("S", "K", "2"), "AS", foundations="KS " * 7)
# Three joins win, with nothing to think about.
PLAIN_ENDING = position_text(
    "spider-1", run("S", "K", "T"), run("S", "9", "6"), run("S", "5", "3"), "2S AS", foundations="KS " * 7
)
# 2-1 lifts a run too soon, and leaves too few cards to deal on. Any one move before it keeps the game winnable.
TRAP = position_text(
    "spider-1",
    run("S", "K", "2"),
    "AS",
    "KS QS JS",
    stock=run("S", "T", "A"),
    foundations="KS " * 6,
)
WITH_FOUNDATIONS = position_text("how-they-run", run("H", "K", "3"), "AH", cells="2H -", foundations="KS KC KD")
LONG_COLUMN = position_text(
    "wasp", f"{run('S', 'K', '2')} {run('H', 'K', '2')} {run('C', 'K', '3')}", "AS", "AH", "2C AC", foundations="KD"
)


@cache
def winnable_deal(game: str) -> int:
    return next(number for number in range(1, 100) if _solution(suitruns.deal(game, number)).verdict == "winnable")


def winning_line(game: str, number: int) -> Line:
    return line_from(suitruns.deal(game, number))


def line_from(position: suitruns.Position) -> Line:
    solution = _solution(position)
    assert solution.verdict == "winnable"
    return parse_moves(" ".join(solution.moves))


@cache
def _solution(position: suitruns.Position) -> suitruns.Solution:
    return suitruns.solve(position, seconds=120)


def with_the_rest(*columns):
    """Four suits, with every other card face down in the last column, under a king."""
    named = Counter(" ".join([*columns, "KS"]).replace("<", "").replace(">", "").split())
    rest = Counter(map(card_text, GAMES["spider-4"].pack)) - named
    return position_text("spider-4", *columns, " ".join(f"<{card}>" for card in rest.elements()) + " KS")


# The mixed pile in column 1 can be carried to column 2.
ONE_GAP = with_the_rest("KD 9S 8S 7S 6H", "TC", "", "AC", "AC", "AD", "AD", "AH", "AH")
