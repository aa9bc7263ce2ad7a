"""Puzzles in every game, made of random moves, and small ones written out."""

from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from suitruns import GAME_IDS, deal, parse_position
from suitruns._engine.gains import moves_in_sight, play_blank
from suitruns._engine.notation import parse_moves
from suitruns._engine.rules import legal_moves, play
from suitruns._fair.sight import blind, visible
from suitruns._puzzles.puzzle import Goal, Puzzle
from tests.harness.positions import WITH_FOUNDATIONS, position_text, run

quick = settings(max_examples=40, derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck])

# Runs lift here, from either end of a move, and cards come back from the foundations.
ENDINGS = [
    WITH_FOUNDATIONS,
    position_text("how-they-run", f"{run('H')} 2S", run("S", "K", "3"), cells="AS -", foundations="KC KD"),
    position_text("wasp", f"<AH> {run('S')} 2H", run("H", "K", "3"), foundations="KC KD"),
    position_text("spider-2", run("S", "K", "3"), "2H AS", "2S AH", run("H", "K", "3"), foundations="KS KH " * 3),
    position_text("applegate", f"{run('S')} {run('H')}", run("C"), run("D", "K", "3"), cells="2D AD -"),
]


@st.composite
def tables(draw):
    """With UNSEEN for what cannot be seen."""
    random = Random(draw(st.integers(0, 10_000)))
    source = random.choice([*GAME_IDS, *ENDINGS, *ENDINGS])
    position = deal(source, random.randint(1, 1000)) if source in GAME_IDS else parse_position(source)
    for _ in range(random.randrange(40 if source in GAME_IDS else 3)):
        if moves := list(legal_moves(position)):
            position = play(position, random.choice(moves))
    return blind(visible(position))


@st.composite
def puzzles(draw):
    """Its solution is legal, and has any length that may be packed. It need not reach the goal."""
    start = draw(tables().filter(lambda table: len(walk(table, 2, Random(0))) == 2))
    line = walk(start, draw(st.integers(2, 12)), Random(0))
    goal = Goal(draw(st.sampled_from(["turns", "gaps", "runs", "joins"])), draw(st.integers(1, 9)))
    return Puzzle("", start, goal, None, 0, line)


def walk(table, length, random):
    line = ()
    while len(line) < length and (moves := list(moves_in_sight(table))):
        line += (random.choice(moves),)
        table = play_blank(table, line[-1])
    return line


def written(text, goal, solution):
    return Puzzle("", blind(visible(parse_position(text))), Goal(*goal), None, 0, parse_moves(solution))


def opening(*cards):
    """A two-suit opening with these cards face up, and kings in the other columns."""
    rest = (["KS", "KH"] * 4)[: 10 - len(cards)]
    hidden = (5, 4, 4, 5, 4, 4, 5, 4, 4, 5)
    columns = ("<??> " * count + card for count, card in zip(hidden, [*cards, *rest], strict=True))
    return position_text("spider-2", *columns, stock="50")


# The 8 must move before the 7 covers it.
HIGHER_FIRST = written(opening("7S", "8H", "9S"), ("turns", 2), "2-3 1-3")
