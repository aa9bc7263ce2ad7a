"""Two plans from one table, cut down to the count that tells them apart."""

from collections.abc import Iterator
from typing import NamedTuple

from ..._engine.gains import Count, Counts, count_gains, gains_between, tables_along
from ..._engine.position import Line, Position
from ..._fair import Visible, advise, visible
from ..._fair.search import Effort
from ..._fair.sight import blind
from ..._jobs import Job
from ..._play.findings import Gain
from .judgement import Judgement, glance, is_mistake
from .lines import Goal, brought_forward, can_wait, changes_of, deeds_of, needed_moves, shortcut, without

# A line of more moves than this is hard to follow, so a smaller gain is shown if that takes fewer.
EASY_LENGTH = 8
_BEARABLE_LENGTH = 12
# Shallower searches find shorter plans, which often make the same point.
_SIMPLER = tuple(Effort(usual, most=usual) for usual in (150, 40, 12))


class Contrast(NamedTuple):
    played: Line
    better: Line
    gain: Gain


class _Claim(NamedTuple):
    kind: Count
    # The plans, less any moves that are beside the point, and what their lines are to reach.
    played: Line
    played_goal: Goal
    better: Line
    # From the largest gain to the least.
    better_goals: list[Goal]


def contrast(seen: Visible, judged: Judgement) -> Job[Contrast]:
    """The lines that show why a move was worse than the best plan."""
    start = blind(seen)
    played, best = (_in_sight(start, advice.whole) for advice in (judged.played, judged.best))
    found = yield from _by_a_count(start, played, best, judged)
    for effort in _SIMPLER:
        if found and len(found.better) <= EASY_LENGTH:
            break
        plan = _in_sight(start, (yield from advise(seen, effort)).whole)
        simpler = None if plan == best else (yield from _by_a_count(start, played, plan, judged))
        is_shorter = simpler and len(simpler.better) < (len(found.better) if found else EASY_LENGTH)
        if simpler and is_shorter and (yield from _is_sound(start, simpler.better, judged)):
            found = simpler
    if judged.is_dead_end:
        better = found.better if found and len(found.better) <= EASY_LENGTH else _to_first_turn(start, best)
        return Contrast(played[:1], better, Gain("alive"))
    return found or _by_shape(start, played, best)


def _by_shape(start: Position, played: Line, best: Line) -> Contrast:
    """Short lines in which no count favours the better one; failing that, the whole plans with whatever count does."""
    own, better = _less_shared_moves(start, played, best)
    length = EASY_LENGTH if max(len(own), len(better)) <= EASY_LENGTH else 1
    own, better = own[:length], better[:length]
    if own[:1] != better[:1] and _lead(start, own, better).kind == "shape":
        return Contrast(own, better, Gain("shape"))
    return Contrast(played, best, _lead(start, played, best))


def _lead(start: Position, played: Line, better: Line) -> Gain:
    own, best = count_gains(start, played), count_gains(start, better)
    kinds: tuple[Count, ...] = ("runs", "turns", "gaps", "joins")
    leads = (Gain(kind, own.of(kind), best.of(kind)) for kind in kinds if best.of(kind) > own.of(kind))
    return next(leads, Gain("shape"))


def _by_a_count(start: Position, played: Line, better: Line, judged: Judgement) -> Job[Contrast | None]:
    """By the count that matters most, unless its line is too long to follow."""
    found = []
    for claim in _claims(start, played, better):
        shown = yield from _shown(start, claim, judged)
        # After so many moves, a join more or less explains nothing.
        if shown and (claim.kind != "joins" or len(shown.better) <= _BEARABLE_LENGTH):
            found.append(shown)
            if len(shown.better) <= _BEARABLE_LENGTH:
                break
    return min(found, key=lambda shown: len(shown.better), default=None)


def _claims(start: Position, played: Line, better: Line) -> Iterator[_Claim]:
    """Each count in which the better plan is ahead, from the one that matters most."""
    if not better:
        return
    own, best = count_gains(start, played), count_gains(start, better)
    for count in ("runs", "turns"):
        yield from _plain_claim(count, played, own.of(count), better, best.of(count))
    if best.gaps > own.gaps:
        yield _gaps_claim(start, *_less_shared_moves(start, played, better, keep_gaps=True))
    own_peak, best_peak = (_most_gaps(start, line) for line in (played, better))
    # A column that is emptied only to be filled again is a gain too, but merely filling one later is not.
    if best_peak > max(own_peak, start.columns.count(())) and best.joins <= own.joins:
        yield from _plain_claim("gaps", played, own_peak, better, best_peak)
    played, better = _less_shared_moves(start, played, better)
    yield from _plain_claim("joins", played, count_gains(start, played).joins, better, count_gains(start, better).joins)


def _plain_claim(count: Count, played: Line, own: int, better: Line, best: int) -> Iterator[_Claim]:
    def at_least(number: int) -> Goal:
        return lambda counts: counts.of(count) >= number

    if best > own:
        goals = [at_least(number) for number in range(best, own, -1)]
        yield _Claim(count, played, lambda counts: counts.of(count) == own, better, goals)


def _gaps_claim(start: Position, played: Line, better: Line) -> _Claim:
    """An empty column can always be kept by doing nothing, so both lines go on until they have turned their cards."""
    own, best = count_gains(start, played), count_gains(start, better)

    def played_goal(counts: Counts) -> bool:
        return counts.gaps == own.gaps and counts.turns >= own.turns

    def better_goal(counts: Counts) -> bool:
        return counts.gaps > own.gaps and counts.turns >= min(own.turns, best.turns)

    return _Claim("gaps", played, played_goal, better, [better_goal])


def _shown(start: Position, claim: _Claim, judged: Judgement) -> Job[Contrast | None]:
    played = needed_moves(start, claim.played, claim.played_goal, kept=1) or ()
    played = yield from shortcut(start, played, claim.played_goal, kept=1)
    better: Line = ()
    for goal in claim.better_goals:
        line = needed_moves(start, claim.better, goal) or ()
        shorter = yield from shortcut(start, line, goal)
        if shorter != line and shorter[:1] != played[:1] and (yield from _is_sound(start, shorter, judged)):
            line = shorter
        if line[:1] != played[:1] and (not better or len(line) < len(better)):
            better = line
        if 0 < len(better) <= EASY_LENGTH:
            break
    if not better:
        return None
    own, best = (count_gains(start, line).of(claim.kind) for line in (played, better))
    return Contrast(played, _point_first(start, played, better), Gain(claim.kind, own, best)) if best > own else None


def _is_sound(start: Position, line: Line, judged: Judgement) -> Job[bool]:
    """Whether a line keeps half of what the best plan has over the played one, and does not begin with a mistake."""
    advice = yield from glance(visible(tables_along(start, line)[-1]))
    if 2 * advice.chance < judged.best.chance + judged.played.chance:
        return False
    return not (yield from is_mistake(visible(start), line[0]))


def _point_first(start: Position, played: Line, better: Line) -> Line:
    """The better line in an order that comes soonest to where it parts from the played one."""
    own, deeds = deeds_of(start, played), deeds_of(start, better)
    at_stake = {played[0].source, played[0].target} if played else set()
    touching = (index for index, move in enumerate(better) if {move.source, move.target} & at_stake)
    new = (index for index, deed in enumerate(deeds) if deed not in own)
    line = brought_forward(better, next(touching, next(new, 0)))
    return better if line[:1] == played[:1] else line


def _less_shared_moves(start: Position, played: Line, better: Line, *, keep_gaps: bool = False) -> tuple[Line, Line]:
    """Both plans without the moves that each could as well make last, to the same effect."""

    def last_moves(line: Line, first: int) -> dict[object, int]:
        effects = enumerate(zip(deeds_of(start, line), changes_of(start, line), strict=True))
        return {
            (deed, change): index
            for index, (deed, change) in effects
            if index >= first and can_wait(line, index) and not (keep_gaps and change.gaps)
        }

    while len(better) > 1:
        own, best = last_moves(played, 1), last_moves(better, 0)
        shared = next((effect for effect in own if effect in best), None)
        if shared is None:
            break
        played, better = without(played, own[shared]), without(better, best[shared])
    return played, better


def _most_gaps(start: Position, line: Line) -> int:
    return max(table.columns.count(()) for table in tables_along(start, line)[bool(line) :])


def _to_first_turn(start: Position, line: Line) -> Line:
    tables = tables_along(start, line)
    turned = next((made for made, table in enumerate(tables) if gains_between(start, table).turns), len(line))
    return line[: min(turned, EASY_LENGTH)]


def _in_sight(start: Position, line: Line) -> Line:
    return line[: len(tables_along(start, line)) - 1]
