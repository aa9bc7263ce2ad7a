"""Whole games by the fair player, and the grades that quick ones give a deal."""

from typing import Literal, NamedTuple, TypeAlias

from .._engine.games import Game
from .._engine.position import Line, Move, Position
from .._engine.rules import is_won, replay
from .advice import full_effort
from .network import SCALE
from .search import Effort, is_open, search
from .sight import visible
from .thinking import Thinking
from .tuned import grade_bounds, logistic, vectors_for

Grade: TypeAlias = Literal["easy", "medium", "hard"]

# Players that look this far play a deal quite differently.
GRADERS = tuple(Effort(usual, most=300) for usual in (15, 35, 70, 140))
# A win adds this to a deal's ease, and hope adds less than this in all, so an ease this high means a real win.
WIN = 1000


class Played(NamedTuple):
    won: bool
    moves: Line
    # The value of each plan that turned a card or dealt.
    values: tuple[int, ...]


def play_out(position: Position, effort: Effort | None = None) -> Thinking[Played]:
    """Follow the advice to the end, with no undo."""
    moves: list[Move] = []
    values = []
    while not is_won(position):
        seen = visible(position)
        plan, _complete = yield from search(seen, vectors_for(seen), effort or full_effort(position.game))
        if plan is None:
            break
        position = replay(position, plan.moves)[-1]
        moves += plan.moves
        if not is_open(seen):
            values.append(plan.value)
    return Played(is_won(position), tuple(moves), tuple(values))


def ease_of(won: bool, values: tuple[int, ...]) -> int:
    """What one grader's game adds to a deal's ease: much for a win, and a little for how hopeful it was."""
    hope = sum(int(logistic(value / SCALE) * WIN) for value in values) // (len(values) + 1)
    return WIN * won + hope // len(GRADERS)


def grade(position: Position) -> Thinking[Grade]:
    ease = 0
    for effort in GRADERS:
        played = yield from play_out(position, effort)
        ease += ease_of(played.won, played.values)
    return grade_of(position.game, ease)


def grade_of(game: Game, ease: int) -> Grade:
    medium, easy = grade_bounds(game)
    if ease >= max(easy, WIN):
        return "easy"
    return "medium" if ease >= medium else "hard"
