"""`python -m tuning.course` writes the course's exercises."""

from pathlib import Path

from suitruns._engine.cards import UNSEEN, card_text
from suitruns._engine.notation import format_moves
from suitruns._puzzles.course import shipped
from suitruns._puzzles.course.lessons import LESSONS
from suitruns._puzzles.course.tables import read_table
from suitruns._puzzles.puzzle import Puzzle

from .real import search
from .small import SMALL
from .techniques import Exercise

_MOST_DEALS = 2000
_HEAD = '''"""Written by `python -m tuning.course`: each exercise's game, columns, foundations, goal and solution."""
# ruff: noqa: E501

from ..puzzle import Goal

SHIPPED: dict[str, tuple[str, str, str, Goal, str]] = {
'''


def _small(lesson: str, number: int) -> Puzzle:
    text, goal = list(SMALL[lesson].items())[number - 1]
    game = LESSONS[lesson].game if {"C", "D"} & {*text} else "spider-2"
    return _solved(Puzzle(f"{lesson}/{number}", read_table(game, text), goal, None, 0, ()))


def _solved(puzzle: Puzzle) -> Puzzle:
    exercise = Exercise(puzzle)
    if end := exercise.solved(exercise.start):
        return puzzle._replace(solution=exercise.tables.line(end))
    raise SystemExit(f"{puzzle.id} cannot be solved")


def _row(puzzle: Puzzle, remark: str = "") -> str:
    table, goal = puzzle.position, puzzle.goal
    columns = (" ".join("#" if card == UNSEEN else card_text(card) for card in cards) or "-" for cards in table.columns)
    foundations = " ".join(map(card_text, table.foundations))
    texts = f'"{table.game.id}", "{" | ".join(columns)}", "{foundations}"'
    wanted = f"Goal{tuple(goal)}".replace("'", '"')
    return f'    "{puzzle.id}": ({texts}, {wanted}, "{format_moves(puzzle.solution)}"),{remark}\n'


def main() -> None:
    real, rows = search(_MOST_DEALS), list[str]()
    for lesson, small in SMALL.items():
        rows += (_row(_small(lesson, number + 1)) for number in range(len(small)))
        find = real[lesson]
        rows.append(_row(find.exercise.puzzle._replace(id=f"{lesson}/{len(small) + 1}"), f"  # deal {find.deal}"))
    Path(shipped.__file__).write_text(f"{_HEAD}{''.join(rows)}}}  # fmt: skip\n")


if __name__ == "__main__":
    main()
