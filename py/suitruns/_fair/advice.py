"""The best plan on what can be seen, the chance that it gives, and what another move would cost."""

from typing import NamedTuple

from .._engine.games import Game
from .._engine.position import DEAL, Line, Move
from .._engine.rules import is_won, settle, shift
from .purpose import Purpose, purpose_of
from .search import Effort, Found, Plan, search, value_as_it_lies
from .sight import Visible, blind, visible
from .thinking import Thinking
from .tuned import chance_of, vectors_for

QUICK = Effort(usual=150, most=600)
_CLOSER = Effort(usual=800, most=2400)


class Advice(NamedTuple):
    """The moves end with the first that turns a card, deals or wins. With none, the player gives up, or has won."""

    moves: Line
    purpose: Purpose
    chance: float
    # The plan to its end: past the first turn, with turned cards blank, and without the deal.
    whole: Line = ()


class Price(NamedTuple):
    """The best advice, and the chance after the move that was played, before whatever it turns or deals is seen."""

    best: Advice
    played: float

    @property
    def cost(self) -> float:
        return self.best.chance - self.played


def full_effort(game: Game) -> Effort:
    """Where tails move, a table has more moves, and takes longer."""
    return Effort(usual=2000, most=5000) if game.moves == "tail" else Effort(usual=15_000, most=15_000)


def advise(seen: Visible, effort: Effort | None = None) -> Thinking[Advice]:
    found = yield from search(seen, vectors_for(seen), effort or full_effort(seen.game))
    plan = found.plan or Plan((), 0)
    return _advice(seen, plan.moves, chance_of(seen, found), plan.whole)


def chance(seen: Visible) -> Thinking[float]:
    """How likely the fair player is to win, counting what its best plan will achieve."""
    return chance_of(seen, (yield from search(seen, vectors_for(seen), QUICK)))


def price(seen: Visible, move: Move) -> Thinking[Price]:
    """What a legal move costs, luck apart."""
    quick = yield from _price(seen, move, QUICK)
    return (yield from _price(seen, move, _CLOSER)) if _is_suspect(quick) else quick


def _is_suspect(priced: Price) -> bool:
    """Near certainty either way, even a small cost is large."""
    doubt = priced.played * (1 - priced.best.chance)
    return priced.cost > min(0.06, max(0.015, 0.4 * doubt))


def _price(seen: Visible, move: Move, effort: Effort) -> Thinking[Price]:
    best = yield from advise(seen, effort)
    if best.moves[:1] == (move,):
        return Price(best, best.chance)
    played = yield from advise_after(seen, move, effort)
    # The search from one move on may see further, and then that move is the best.
    return Price(played if played.chance > best.chance else best, played.chance)


def advise_after(seen: Visible, move: Move, effort: Effort) -> Thinking[Advice]:
    """The best plan that begins with a legal move, before whatever it turns or deals is seen."""
    if move == DEAL:
        plan = Plan((DEAL,), value_as_it_lies(seen, vectors_for(seen)))
        return _advice(seen, plan.moves, chance_of(seen, Found(plan, complete=True)))
    position = settle(shift(blind(seen), move))
    if is_won(position):
        return _advice(seen, (move,), 1.0, (move,))
    after = visible(position)
    # A column in which a card has turned is left as a blank.
    faces = (
        cards if now == was else () for cards, now, was in zip(after.columns, after.hidden, seen.hidden, strict=True)
    )
    rest = yield from advise(after._replace(columns=tuple(faces), hidden=seen.hidden), effort)
    return _advice(seen, (move, *rest.moves), rest.chance, (move, *rest.whole))


def _advice(seen: Visible, moves: Line, chance: float, whole: Line = ()) -> Advice:
    return Advice(moves, purpose_of(seen, moves), chance, whole)
