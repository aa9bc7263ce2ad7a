"""With few cards unseen, the solver is asked about each order in which they could lie.

That every arrangement can be won does not make a certain win, since the player must move before seeing which it is. So
a line is credited only with the arrangements that are still won after it, and likewise at each card that it turns.
"""

from collections import defaultdict
from contextlib import closing
from itertools import chain
from typing import NamedTuple

from .._engine.cards import Cards
from .._engine.position import Line, Position
from .._engine.rules import is_won, settle, shift
from .._engine.unseen import filled
from .._jobs import Job, run_while
from .._solver import search
from .._solver.outcome import UNKNOWN, Outcome, Search
from .all_lines import all_lines, is_final, shows_or_wins
from .arrangements import arrangements, count_unseen
from .sight import Visible, blind, visible

_MOST_UNSEEN = 6
# Up to this many arrangements are played out. Of more, a sample is glanced at until a few are not plainly lost.
_MOST_ARRANGEMENTS = 6
_FEW = 3
_GLANCES = 20
# Starting the solver takes as long as so many positions.
_SETTING_UP = 20


class Ending(NamedTuple):
    """A line, the share of the arrangements that it is shown to win, and the most to hope for: 0 if all are lost."""

    line: Line
    least: float
    most: float


class _Strategy(NamedTuple):
    wins: int
    # As far as the first new card, or further where only one arrangement can be won.
    line: Line = ()


def study(seen: Visible, plan: Line, positions: int, *, is_decided: bool) -> Job[Ending]:
    """`plan` is tried first. If it `is_decided` on, or a blank is about to turn, it is the only line tried."""
    if count_unseen(seen) > _MOST_UNSEEN:
        return Ending((), 0, 1)
    table, orders = blind(seen), arrangements(seen)
    trial = _Trial(positions)
    if not is_played_out(seen):
        ending = yield from _sampled(table, orders, plan if is_decided else (), trial)
        # A line that suits one arrangement is better than no plan, but no better than one.
        return ending._replace(line=plan or ending.line)
    worlds = [settle(filled(table, order)) for order in orders]
    if is_decided:
        worlds = [_after(world, plan) for world in worlds]
    alive = []
    for world in worlds:
        if (yield from trial.solve(world)).verdict != "lost":
            alive.append(world)
    if is_decided:
        best = _Strategy((yield from trial.wins(alive)), plan)
    else:
        best = yield from trial.best(alive, plan)
        if best.wins and (best.wins < len(alive) or not is_final(table, _after(table, best.line[:1]))):
            steady = yield from _steadiest(table, alive, positions)
            best = steady if steady.wins >= best.wins else best
    # Where the solver always had an answer, a better line is unlikely.
    hoped = best.wins if best.wins and trial.is_conclusive() else len(alive)
    return Ending(best.line, best.wins / len(worlds), hoped / len(worlds))


def is_played_out(seen: Visible) -> bool:
    return count_unseen(seen) <= _MOST_UNSEEN and len(arrangements(seen)) <= _MOST_ARRANGEMENTS


def up_to_news(position: Position, line: Line) -> Line:
    """The line as far as its first move that turns a card or deals."""
    for count, move in enumerate(line, 1):
        before, position = position, settle(shift(position, move))
        if shows_or_wins(before, position):
            return line[:count]
    return line


def _sampled(table: Position, orders: tuple[Cards, ...], line: Line, trial: "_Trial") -> Job[Ending]:
    glance, tried, alive = trial.left // _GLANCES, 0, 0
    win: Line = ()
    while tried < len(orders) and alive < _FEW and trial.left > 0:
        world = _after(settle(filled(table, orders[tried])), line)
        verdict, moves = yield from trial.solve(world, glance)
        tried, alive, win = tried + 1, alive + (verdict != "lost"), win or moves
    # Half an arrangement stands for those that were not tried.
    doubt = 0.5 * (tried < len(orders))
    return Ending(() if line else win, 0, (alive + doubt) / (tried + doubt))


def _steadiest(table: Position, worlds: list[Position], positions: int) -> Job[_Strategy]:
    """The solver's lines from two tables may shuffle back and forth between them. These lines never do."""
    best, left = _Strategy(0), positions
    for line in all_lines(table, is_final):
        if isinstance(line, int):
            left -= line
            yield line
        else:
            trial, after = _Trial(positions), [_after(world, line) for world in worlds]
            if shows_or_wins(table, _after(table, line)):
                rest = _Strategy((yield from trial.wins(after)))
            else:
                rest = yield from trial.best(after)
            left -= positions - trial.left
            if rest.wins > best.wins:
                best = _Strategy(rest.wins, line + rest.line)
        if left <= 0 or best.wins == len(worlds):
            break
    return best


class _Trial:
    """What has been found out within a budget of positions. A world is one arrangement, with every card named."""

    def __init__(self, positions: int) -> None:
        self.left = positions
        self._outcomes: dict[Position, Outcome] = {}

    def solve(self, world: Position, most: int | None = None) -> Search:
        if is_won(world):
            return Outcome("winnable")
        if world not in self._outcomes:
            # One hard world must not take all that is left.
            self._outcomes[world] = yield from self._search(world, self.left // 2 if most is None else most)
        return self._outcomes[world]

    def is_conclusive(self) -> bool:
        return self.left > 0 and UNKNOWN not in self._outcomes.values()

    def best(self, worlds: list[Position], plan: Line = ()) -> Job[_Strategy]:
        """For worlds that look alike: the plan, the beginning of a world's win, or another line that wins more."""
        wins: dict[Position, Line] = {}
        for world in worlds:
            verdict, line = yield from self.solve(world)
            if verdict == "winnable":
                wins[world] = line
        best = _Strategy(min(len(wins), 1), next(iter(wins.values()), ()))
        if len(wins) <= 1:
            return best
        beginnings = {world: up_to_news(world, line) for world, line in wins.items()}
        for world, beginning in beginnings.items():
            self._outcomes[_after(world, beginning)] = Outcome("winnable", wins[world][len(beginning) :])
        suggested = dict.fromkeys(filter(None, [plan, *sorted(beginnings.values(), key=len)]))
        # A guess may be unavoidable, so other lines get only a part of the budget.
        kept = self.left * 2 // 3
        for tried in chain(suggested, all_lines(blind(visible(worlds[0])), shows_or_wins)):
            if isinstance(tried, int):
                self.left -= tried
                yield tried
            elif (won := (yield from self.wins([_after(world, tried) for world in wins]))) > best.wins:
                best = _Strategy(won, tried)
            if best.wins == len(wins) or self.left <= (kept if isinstance(tried, int) else 0):
                break
        return best

    def wins(self, worlds: list[Position]) -> Job[int]:
        """How many are won by a player who can tell worlds apart only by how they look."""
        by_look = defaultdict(list)
        for world in worlds:
            by_look[visible(world)].append(world)
        won = 0
        for alike in by_look.values():
            won += (yield from self.best(alike)).wins
        return won

    def _search(self, world: Position, most: int) -> Search:
        self.left -= _SETTING_UP
        floor = self.left - most

        def goes_on(visited: int) -> bool:
            self.left -= max(visited, 1)
            return self.left > floor

        with closing(search(world)) as steps:
            return (most > 0 and (yield from run_while(steps, goes_on))) or UNKNOWN


def _after(position: Position, line: Line) -> Position:
    for move in line:
        position = settle(shift(position, move))
    return position
