"""A played line beside a better plan, which is cut down to the count that tells them apart."""

from typing import NamedTuple

from ..._engine.gains import COUNTS, Count, Counts, count_gains, table_after, tables_along
from ..._engine.position import DEAL, Line, Position
from ..._fair import QUICK, Visible, advise, visible
from ..._fair.search import Effort
from ..._fair.sight import blind
from ..._jobs import Job
from ..._play.findings import Gain, GainKind
from .judgement import Judgement, compared
from .lines import CountsTest, brought_forward, deeds_of, needed_moves, shortcut, up_to_first_turn

# A line of more moves than this is hard to follow, so a shorter one is sought.
EASY_LENGTH = 8
# Shallower searches find shorter plans, which often make the same point.
_SIMPLER = tuple(Effort(usual, most=usual) for usual in (100, 20))


class Contrast(NamedTuple):
    played: Line
    better: Line
    gain: Gain


def contrast(seen: Visible, line: Line, judged: Judgement) -> Job[Contrast]:
    """Why a line was worse than the best plan. The played line keeps every move that was made."""
    start = blind(seen)
    played, best = (_in_sight(start, advice.whole) for advice in (judged.played, judged.best))
    made = len(line) - (line[-1] == DEAL)
    found = _by_a_count(start, played, made, best)
    for effort in _SIMPLER:
        if found and len(found.better) <= EASY_LENGTH:
            break
        advice = yield from advise(seen, effort)
        simpler = _by_a_count(start, played, made, _in_sight(start, advice.whole))
        is_shorter = simpler and (not found or len(simpler.better) < len(found.better))
        if is_shorter and _is_nearly_best(seen, advice.chance, judged) and not judged.is_dead_end:
            found = simpler
    if judged.is_dead_end:
        better = found.better if found and len(found.better) <= EASY_LENGTH else up_to_first_turn(start, best)
        return Contrast(played[:made], better[:EASY_LENGTH], Gain("alive"))
    if not found:
        return Contrast(played, best, Gain("shape"))
    if len(found.better) > EASY_LENGTH:
        found = yield from _by_a_shortcut(start, found, judged)
    return found._replace(better=_point_first(start, found.played, found.better))


def lead(start: Position, played: Line, better: Line) -> Gain:
    """The count that matters most, of those in which the better line ends ahead."""
    own, best = count_gains(start, played), count_gains(start, better)
    leads = (Gain(count, own.of(count), best.of(count)) for count in COUNTS if best.of(count) > own.of(count))
    return next(leads, Gain("shape"))


def claim(start: Position, played: Line, plan: Line) -> tuple[GainKind, Counts]:
    """The count in which a plan gets ahead, and its counts at that point."""
    kind = lead(start, played, plan).kind
    # A column that is emptied only to be filled again is a gain too, but merely filling one later is not.
    if kind == "shape" and _most_gaps(start, plan) > max(_most_gaps(start, played), start.columns.count(())):
        return "gaps", Counts(0, _most_gaps(start, plan), 0, 0)
    return kind, count_gains(start, plan)


def _by_a_count(start: Position, played: Line, made: int, plan: Line) -> Contrast | None:
    kind, goal = claim(start, played, plan)
    if kind not in COUNTS:
        return None
    better = needed_moves(start, plan, _as_good_as(goal, kind)) or plan
    own = _as_good_as(count_gains(start, played), kind, exactly=True)
    played = needed_moves(start, played, own, kept=made) or played
    gain = lead(start, played, better)
    return None if gain.kind == "shape" else Contrast(played, better, gain)


def _as_good_as(goal: Counts, kind: Count, *, exactly: bool = False) -> CountsTest:
    """In one count, and in the runs and turns that outrank it, so that no line is shown to less advantage."""
    higher = COUNTS[: min(COUNTS.index(kind), 2)]

    def is_met(counts: Counts) -> bool:
        has_count = counts.of(kind) == goal.of(kind) if exactly else counts.of(kind) >= goal.of(kind)
        return has_count and all(counts.of(count) >= goal.of(count) for count in higher)

    return is_met


def _by_a_shortcut(start: Position, found: Contrast, judged: Judgement) -> Job[Contrast]:
    kind = next(count for count in COUNTS if count == found.gain.kind)
    line = yield from shortcut(start, found.better, _as_good_as(count_gains(start, found.better), kind))
    gain = lead(start, found.played, line)
    if line == found.better or gain.kind == "shape":
        return found
    advice = yield from advise(visible(table_after(start, line)), QUICK)
    return Contrast(found.played, line, gain) if _is_nearly_best(visible(start), advice.chance, judged) else found


def _is_nearly_best(seen: Visible, chance: float, judged: Judgement) -> bool:
    """Whether a plan with this chance would pass, and keeps most of what the best one has over the played line."""
    other = compared(seen, judged.best, judged.best._replace(chance=chance))
    return other.size is None and 3 * other.cost <= judged.cost


def _point_first(start: Position, played: Line, better: Line) -> Line:
    """The better line in an order that comes soonest to where it parts from the played one."""
    own, deeds = deeds_of(start, played), deeds_of(start, better)
    at_stake = {played[0].source, played[0].target} if played else set()
    touching = (index for index, move in enumerate(better) if {move.source, move.target} & at_stake)
    new = (index for index, deed in enumerate(deeds) if deed not in own)
    line = brought_forward(better, next(touching, next(new, 0))) if better else better
    return better if line[:1] == played[:1] else line


def _most_gaps(start: Position, line: Line) -> int:
    return max(table.columns.count(()) for table in tables_along(start, line)[bool(line) :])


def _in_sight(start: Position, line: Line) -> Line:
    return line[: len(tables_along(start, line)) - 1]
