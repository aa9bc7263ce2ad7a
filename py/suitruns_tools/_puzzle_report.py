"""A puzzle for the command line."""

from collections.abc import Iterator

from suitruns._engine.cards import card_text
from suitruns._engine.notation import format_moves
from suitruns._engine.position_text import format_position
from suitruns._puzzles.catalogue import entries, shipped_puzzle
from suitruns._puzzles.puzzle import COUNTED, Puzzle
from suitruns._puzzles.words import goal_words


def as_json(puzzle: Puzzle) -> dict[str, object]:
    stock, (kind, count, gaps, free, run) = len(puzzle.position.stock), puzzle.goal
    sides = {"gaps": gaps, "free": card_text(free) if free else "", "run": [*map(card_text, run)]}
    options = [{"moves": [*map(str, option.line)], "wins": option.wins} for option in puzzle.options]
    extras = {name: value for name, value in (*sides.items(), ("options", options)) if value}
    return {
        "id": puzzle.id,
        "position": format_position(puzzle.position).replace(f"stock: {stock}", "stock:" + " ??" * stock),
        "goal": {"kind": kind, "count": count, **extras},
        "principle": puzzle.principle,
        "level": puzzle.level,
        "solution": [*map(str, puzzle.solution)],
    }


def listed(*, every_kind: bool) -> Iterator[Puzzle]:
    """Unless asked, only those with a goal that a program can count."""
    return (puzzle for puzzle in map(shipped_puzzle, entries()) if every_kind or puzzle.goal.kind in COUNTED)


def summary(puzzle: Puzzle) -> str:
    """Position text, which the other commands can read."""
    title = f"Puzzle {puzzle.id}, level {puzzle.level}. " if puzzle.level else ""
    answer = f"Solution ({puzzle.principle})" if puzzle.principle else "Solution"
    options = "".join(f"# Option: {format_moves(option.line)}\n" for option in puzzle.options)
    lines = f"# {title}{goal_words(puzzle)}\n{options}{format_position(puzzle.position)}"
    return f"{lines}# {answer}: {format_moves(puzzle.solution)}"


def row(puzzle: Puzzle) -> str:
    game = puzzle.position.game.id
    return f"{puzzle.id:>4}  level {puzzle.level}  {game:<16}  {puzzle.principle:<20}  {goal_words(puzzle)}"
