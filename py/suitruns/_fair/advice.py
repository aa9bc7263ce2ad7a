"""The best plan on what can be seen, and the chance that it gives."""

from typing import NamedTuple

from .._engine.games import Game
from .._engine.position import DEAL, Line, Move
from .._engine.rules import is_short_of_cards, is_won, settle, shift
from .._jobs import Job
from .all_lines import all_lines, shows_or_wins
from .endings import Ending, study, up_to_news
from .search import Effort, Found, Plan, is_open, search, value_as_it_lies
from .sight import Visible, blind, visible
from .tuned import estimate, vectors_for

QUICK = Effort(usual=150, most=600)
# The most that the solver is given in an ending, and what it is given before the player gives up.
_ENDING_POSITIONS = 5000
_LAST_HOPE_POSITIONS = 60_000
# An estimate keeps this far from 0 and from 1.
_DOUBT = 0.001


class FairAdvice(NamedTuple):
    """The moves end with the first that turns a card, deals or wins. With none, the player gives up, or has won."""

    moves: Line
    chance: float
    # The plan to its end: past the first turn, with turned cards blank, and without the deal.
    whole: Line = ()


def full_effort(game: Game) -> Effort:
    """Where tails move, a table takes longer. The varied order pays where suits mix, and so shuffles are many."""
    if game.family == "scorpion":
        return Effort(usual=2000, most=5000)
    if len(set(game.suits)) == 1:
        return Effort(usual=15_000, most=15_000)
    if len(set(game.suits)) == 2:
        return Effort(usual=300, most=15_000, varied=4800, splitting=250)
    return Effort(usual=200, most=15_000, varied=9000, splitting=500)


def advise(seen: Visible, effort: Effort | None = None) -> Job[FairAdvice]:
    """The chance is 0 only for a certain loss, and 1 only for a certain win."""
    positions = min(effort.most, _ENDING_POSITIONS) if effort else _ENDING_POSITIONS
    found = yield from search(seen, vectors_for(seen), effort or full_effort(seen.game))
    plan, guess = found.plan or Plan((), 0), estimate(seen, found, is_full=not effort)
    if found.plan and is_open(seen):
        return FairAdvice(plan.moves, 1.0, plan.whole)
    if is_short_of_cards(blind(seen)):
        return FairAdvice((), 0.0)
    has_blank = any(hidden and not cards for cards, hidden in zip(seen.columns, seen.hidden, strict=True))
    ending = yield from study(seen, plan.moves, positions, is_decided=has_blank)
    if not found.plan and not ending.line and ending.most:
        if not effort:
            ending = yield from study(seen, (), _LAST_HOPE_POSITIONS, is_decided=False)
        if found.complete and not ending.line and ending.most:
            ending = yield from _any_line(seen, positions)
    moves = plan.moves if has_blank else up_to_news(blind(seen), ending.line) or plan.moves
    return FairAdvice(moves, _chance_in(ending, guess), plan.whole if moves == plan.moves else moves)


def advise_after(seen: Visible, move: Move, effort: Effort) -> Job[FairAdvice]:
    """The best plan that begins with a legal move, before whatever it turns or deals is seen."""
    if move == DEAL:
        plan = Plan((DEAL,), value_as_it_lies(seen, vectors_for(seen)))
        ending = yield from study(seen, plan.moves, min(effort.most, _ENDING_POSITIONS), is_decided=True)
        return FairAdvice(plan.moves, _chance_in(ending, estimate(seen, Found(plan, complete=True))))
    position = settle(shift(blind(seen), move))
    if is_won(position):
        return FairAdvice((move,), 1.0, (move,))
    after = visible(position)
    # A column in which a card has turned is left as a blank.
    faces = (
        cards if now == was else () for cards, now, was in zip(after.columns, after.hidden, seen.hidden, strict=True)
    )
    rest = yield from advise(after._replace(columns=tuple(faces), hidden=seen.hidden), effort)
    return FairAdvice((move, *rest.moves), rest.chance, (move, *rest.whole))


def _any_line(seen: Visible, positions: int) -> Job[Ending]:
    """The search leaves out moves that seldom help, so that it ran out of tables shows nothing."""
    for line in all_lines(blind(seen), shows_or_wins):
        if not isinstance(line, int):
            return Ending(line, 0, 1)
        yield line
        if (positions := positions - line) <= 0:
            return Ending((), 0, 1)
    return Ending((), 0, 0)


def _chance_in(ending: Ending, guess: float) -> float:
    _line, least, most = ending
    return float(least) if least == most else min(max(guess, least, _DOUBT), most, 1 - _DOUBT)
