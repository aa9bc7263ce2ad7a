"""A puzzle for the command line."""

from .._engine.notation import format_moves
from .._engine.position_text import format_position
from .puzzle import Puzzle
from .words import goal_words


def as_json(puzzle: Puzzle) -> dict[str, object]:
    stock = len(puzzle.position.stock)
    return {
        "id": puzzle.id,
        "position": format_position(puzzle.position).replace(f"stock: {stock}", "stock:" + " ??" * stock),
        "goal": {"kind": puzzle.goal.kind, "count": puzzle.goal.count},
        "principle": puzzle.principle,
        "level": puzzle.level,
        "solution": [*map(str, puzzle.solution)],
    }


def summary(puzzle: Puzzle) -> str:
    """Position text, which the other commands can read."""
    title = f"Puzzle {puzzle.id}, level {puzzle.level}. " if puzzle.level else ""
    answer = f"Solution ({puzzle.principle})" if puzzle.principle else "Solution"
    return (
        f"# {title}{goal_words(puzzle)}\n{format_position(puzzle.position)}# {answer}: {format_moves(puzzle.solution)}"
    )


def row(puzzle: Puzzle) -> str:
    game = puzzle.position.game.id
    return f"{puzzle.id:>4}  level {puzzle.level}  {game:<16}  {puzzle.principle:<20}  {goal_words(puzzle)}"
