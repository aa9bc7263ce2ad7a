"""What a line cost beside the best plan, and whether that is a mistake, on what could be seen."""

from typing import NamedTuple

from ..._engine.gains import is_blank, play_blank, table_after
from ..._engine.position import DEAL, Line, Position
from ..._engine.rules import refusal
from ..._fair import QUICK, FairAdvice, Visible, advise, advise_after, is_all_known, visible
from ..._fair.search import Effort
from ..._fair.sight import blind
from ..._jobs import Job
from ..._play.findings import CERTAIN, Size
from .dead_ends import is_doomed

# Where tails move, a table takes twice as long, and the varied order finds no more.
_CLOSE = {"spider": Effort(usual=150, most=1500, varied=450), "scorpion": Effort(usual=300, most=1000)}
# What is left of a chance when every shuffle that was tried has lost. Only a proof leaves nothing.
_DOOMED = 0.0001

# A line is of a size if it costs so much of the chance, or a lesser amount and so large a share of the odds. The odds
# tell an error in a game that is nearly won or nearly lost, where the chance has little room to fall.
_SIZES: tuple[tuple[Size, int, int, float], ...] = (
    ("blunder", 200, 80, 0.7),
    ("mistake", 100, 40, 0.45),
    ("slip", 40, 15, 0.2),
)
# Added to both sides of the odds, since the last few thousandths are noise.
_BLUR = 10


class Judgement(NamedTuple):
    best: FairAdvice
    # The best plan that begins with the line.
    played: FairAdvice
    chance: int
    cost: int
    # For a slip that is let pass, since no count would show it.
    is_excused: bool = False

    @property
    def odds_lost(self) -> float:
        return odds_lost(self.chance, self.cost)

    @property
    def size(self) -> Size | None:
        """None unless the line is a mistake."""
        for size, clear_cost, least_cost, share in () if self.is_excused else _SIZES:
            if self.cost >= clear_cost or (self.cost >= least_cost and self.odds_lost >= share):
                return size
        return None

    @property
    def is_sound(self) -> bool:
        return self.size is None and not self.is_excused

    @property
    def is_dead_end(self) -> bool:
        return self.played.chance <= _DOOMED and self.cost > 0


def best_plan(seen: Visible, effort: Effort | None = None) -> Job[FairAdvice]:
    advice = yield from advise(seen, effort or _CLOSE[seen.game.family])
    return (yield from _checked(seen, advice.moves, advice))


def weigh(seen: Visible, line: Line, best: FairAdvice, only: Effort | None = None) -> Job[Judgement]:
    """Only the line's last move may show a card. A longer search can only clear it, so a sound line needs none."""
    if planned := _along(blind(seen), line, best):
        return compared(seen, best, planned)
    for effort in (only,) if only else (QUICK, _CLOSE[seen.game.family]):
        judged = compared(seen, best, (yield from _plan_after(seen, line, effort)))
        if judged.size is None:
            break
    return judged


def compared(seen: Visible, best: FairAdvice, played: FairAdvice) -> Judgement:
    chance = parts(max(best.chance, played.chance))
    # With every card known, a line wins or loses. An estimate says only that the search ran out.
    is_unsettled = played.chance > _DOOMED and is_all_known(seen)
    return Judgement(best, played, chance, 0 if is_unsettled or not best.moves else chance - parts(played.chance))


def odds_lost(chance: int, cost: int) -> float:
    return 1 - _odds(chance - cost) / _odds(chance)


def parts(chance: float) -> int:
    """Only what is certain becomes 0 or CERTAIN."""
    return int(chance) * CERTAIN if chance in (0, 1) else min(max(round(chance * CERTAIN), 1), CERTAIN - 1)


def _along(start: Position, line: Line, best: FairAdvice) -> FairAdvice | None:
    """The best plan in the line's order, if the rest of its moves can follow the line to the same table."""
    made, rest = _without_deal(line), list(_without_deal(best.whole))
    for move in made:
        if move in rest:
            rest.remove(move)
    table = table_after(start, made)
    if made != line and (best.moves[-1:] != (DEAL,) or rest):
        return None
    for move in rest:
        if is_blank(table, move.target) or refusal(table, move):
            return None
        table = play_blank(table, move)
    if not best.moves or table != table_after(start, best.whole):
        return None
    return best._replace(moves=line, whole=(*made, *rest))


def _plan_after(seen: Visible, line: Line, effort: Effort) -> Job[FairAdvice]:
    before = visible(table_after(blind(seen), line[:-1]))
    rest = yield from _checked(before, line[-1:], (yield from advise_after(before, line[-1], effort)))
    return rest._replace(moves=line[:-1] + rest.moves, whole=_without_deal(line[:-1] + rest.whole))


def _checked(seen: Visible, line: Line, advice: FairAdvice) -> Job[FairAdvice]:
    """The advice, with no chance left if the line is a dead end."""
    if _DOOMED < advice.chance < 1 and (yield from is_doomed(seen, line)):
        return advice._replace(chance=_DOOMED)
    return advice


def _without_deal(line: Line) -> Line:
    return tuple(move for move in line if move != DEAL)


def _odds(chance: int) -> float:
    return (chance + _BLUR) / (CERTAIN - chance + _BLUR)
