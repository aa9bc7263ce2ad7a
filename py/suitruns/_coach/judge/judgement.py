"""What a move cost, and whether it is a mistake, on what could be seen.

Every move gets a first look. A suspect one gets a closer look, and is blamed only if both agree.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from ..._engine.gains import gains_between, play_blank
from ..._engine.position import DEAL, Line, Move, Position
from ..._engine.rules import refusal, settle, shift
from ..._fair import QUICK, Advice, Visible, advise, advise_after, is_all_known, visible
from ..._fair.search import Effort
from ..._fair.sight import blind
from ..._jobs import Job
from ..._play.findings import CERTAIN, Size
from .dead_ends import SHUFFLES, is_doomed

_CLOSE = Effort(usual=800, most=3000, varied=800)
# A first look suspects a dead end if so many shuffles of the unseen cards all lose.
_FIRST_SHUFFLES = 3
# A closer look may raise a cost by no more than this factor. So the first looks tell where the costliest can be.
_MOST_GROWTH = 2
# What is left of a chance when every shuffle that was tried has lost. Only a proof leaves nothing.
_DOOMED = 0.0001

# A move is of a size if it costs so much of the chance, or a lesser amount and so large a share of the odds. The odds
# tell an error in a game that is nearly won or nearly lost, where the chance has little room to fall.
_SIZES: tuple[tuple[Size, int, int, float], ...] = (
    ("blunder", 200, 80, 0.7),
    ("mistake", 100, 40, 0.45),
    ("slip", 50, 15, 0.25),
)
# Added to both sides of the odds, since the last few thousandths are noise.
_BLUR = 10

Adviser: TypeAlias = Callable[[Visible], Job[Advice]]


class Judgement(NamedTuple):
    best: Advice
    # The best plan that begins with the move.
    played: Advice
    chance: int
    cost: int

    @property
    def odds_lost(self) -> float:
        return 1 - _odds(self.chance - self.cost) / _odds(self.chance)

    @property
    def size(self) -> Size | None:
        """None unless the move is a mistake."""
        for size, clear_cost, least_cost, odds_lost in _SIZES:
            if self.cost >= clear_cost or (self.cost >= least_cost and self.odds_lost >= odds_lost):
                return size
        return None

    @property
    def is_dead_end(self) -> bool:
        return self.played.chance <= _DOOMED and self.cost > 0

    @property
    def at_worst(self) -> "Judgement":
        """A first look, with the most that a closer one could make of it."""
        return self._replace(cost=min(_MOST_GROWTH * self.cost, self.chance))


def is_mistake(seen: Visible, move: Move) -> Job[bool]:
    """Whether the review would blame a legal move."""
    return (yield from judge(seen, move)).size is not None


def judge(seen: Visible, move: Move) -> Job[Judgement]:
    return (yield from closer_look(seen, move, (yield from first_look(seen, move))))


def glance(seen: Visible) -> Job[Advice]:
    return (yield from _checked(seen, (), (yield from advise(seen, QUICK)), _FIRST_SHUFFLES))


def first_look(seen: Visible, move: Move, adviser: Adviser = glance) -> Job[Judgement]:
    """`adviser` is `glance`, or a cache of it."""
    best = yield from adviser(seen)
    if best.moves[:1] == (move,) or way_back(blind(seen), move):
        return Judgement(best, best, parts(best.chance), 0)
    if after := _with_nothing_new(seen, move):
        rest = yield from adviser(after)
        played = rest._replace(moves=(move, *rest.moves), whole=(move, *rest.whole))
    else:
        played = yield from _checked(seen, (move,), (yield from advise_after(seen, move, QUICK)), _FIRST_SHUFFLES)
    return _compared(seen, best, played)


def closer_look(seen: Visible, move: Move, first: Judgement) -> Job[Judgement]:
    worst = first.at_worst
    if worst.size is None:
        return first
    closer = yield from close_look(seen, move)
    return closer._replace(chance=first.chance, cost=worst.cost if closer.is_dead_end else min(closer.cost, worst.cost))


def close_look(seen: Visible, move: Move) -> Job[Judgement]:
    best = yield from advise(seen, _CLOSE)
    best = yield from _checked(seen, best.moves, best, SHUFFLES)
    if best.moves[:1] == (move,) or way_back(blind(seen), move):
        return Judgement(best, best, parts(best.chance), 0)
    played = yield from _checked(seen, (move,), (yield from advise_after(seen, move, _CLOSE)), SHUFFLES)
    return _compared(seen, best, played)


def parts(chance: float) -> int:
    """Only what is certain becomes 0 or CERTAIN."""
    return int(chance) * CERTAIN if chance in (0, 1) else min(max(round(chance * CERTAIN), 1), CERTAIN - 1)


def way_back(position: Position, move: Move) -> Move | None:
    """The legal move that undoes this one, if any does."""
    if move == DEAL:
        return None
    after, back = settle(shift(position, move)), Move(move.target, move.source, move.size)
    return back if not refusal(after, back) and settle(shift(after, back)) == position else None


def _compared(seen: Visible, best: Advice, played: Advice) -> Judgement:
    chance = parts(max(best.chance, played.chance))
    # With every card known, a move wins or loses. An estimate says only that the search ran out.
    is_unsettled = played.chance > _DOOMED and is_all_known(seen)
    if not best.moves or is_unsettled:
        return Judgement(best, played, chance, 0)
    return Judgement(best, played, chance, chance - parts(played.chance))


def _checked(seen: Visible, line: Line, advice: Advice, shuffles: int) -> Job[Advice]:
    """The advice, with no chance left if the line is a dead end."""
    if _DOOMED < advice.chance < 1 and (yield from is_doomed(seen, line, shuffles)):
        return advice._replace(chance=_DOOMED)
    return advice


def _with_nothing_new(seen: Visible, move: Move) -> Visible | None:
    """The table after a move, unless that deals or turns a card."""
    if move == DEAL:
        return None
    after = play_blank(blind(seen), move)
    return None if gains_between(blind(seen), after).turns else visible(after)


def _odds(chance: int) -> float:
    return (chance + _BLUR) / (CERTAIN - chance + _BLUR)
