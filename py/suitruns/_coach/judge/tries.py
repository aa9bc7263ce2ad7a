"""Judging a try at "Find the better move": a whole stretch, set against what the review said of the position."""

from typing import NamedTuple

from ..._engine.gains import table_after
from ..._engine.position import DEAL, Line, Position
from ..._fair import FairAdvice, is_all_known, visible
from ..._fair.search import Effort
from ..._fair.sight import blind
from ..._jobs import Job
from ..._language import _
from ..._play.findings import CERTAIN, Mistake
from ..wording import chance_text
from .judgement import weigh
from .lines import up_to_first_turn

_THOROUGH = Effort(usual=800, most=5000, varied=800)


class TryVerdict(NamedTuple):
    is_right: bool
    # It gives away nothing of the answer.
    words: str


def judge_try(position: Position, mistake: Mistake, made: Line, line: Line) -> Job[TryVerdict]:
    """`position` is the one in which the mistake was made, by the moves `made`. The line ends a stretch from there."""
    seen = visible(position)
    start = blind(seen)
    if (table_after(start, line), DEAL in line) == (table_after(start, made), DEAL in made):
        return TryVerdict(False, _("That is what you played."))
    plan = up_to_first_turn(start, mistake.better_line) or (DEAL,)
    best = FairAdvice(plan, mistake.chance / CERTAIN, mistake.better_line)
    judged = yield from weigh(seen, line, best, _THOROUGH)
    if is_all_known(seen) and not judged.cost and judged.played.chance < best.chance:
        return TryVerdict(False, _("No win has been found from here."))
    if judged.size is None and 3 * judged.cost <= 2 * mistake.cost:
        return TryVerdict(True, _("Yes, that is a good plan."))
    before, after = chance_text(best.chance), chance_text((judged.chance - judged.cost) / CERTAIN)
    loss = _("Your chances would fall from {before} to {after}.", before=before, after=after)
    return TryVerdict(False, loss if before != after else _("There is a better plan here."))
