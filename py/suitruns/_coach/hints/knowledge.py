"""What has been proved about the positions of one deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import NamedTuple, TypeAlias

from ..._engine.position import Line, Move, Position
from ..._engine.rules import is_short_of_cards, is_won, legal_moves, play, replay
from ..._jobs import Job
from ..._play.allowance import Allowance, Timer
from ..._solver import rejoin, search
from ..._solver.outcome import UNKNOWN, Search, Verdict

# The positions of a game, from its opening onwards.
Positions: TypeAlias = Sequence[Position]

_MAX_POSITIONS = 30_000
# Of the paused searches, so many of the newest are kept, and as many again of the longest.
_KEPT_SEARCHES = 2
# From more moves away, a line back to a known win is found once in twenty, and the try takes a fifth of a glance.
_FURTHEST_STRAY = 3


class Bounds(NamedTuple):
    """All positions up to `won` are winnable, and all from `lost` are lost. With no proof, each lies off its end."""

    won: int
    lost: int


@dataclass
class _Pausable:
    steps: Search
    seconds: float = 0


class Knowledge:
    def __init__(self, timer: Timer) -> None:
        self.timer = timer
        # The shortest winning line known, and how far along it the position lies.
        self._wins: dict[Position, tuple[Line, int]] = {}
        self._lost: set[Position] = set()
        # The longest search, in seconds, that left the position undecided.
        self._tried: dict[Position, float] = {}
        # A move interrupts whatever is being thought about, so a few searches are kept to go on with.
        self._paused: dict[Position, _Pausable] = {}

    def allow(self, seconds: float) -> Allowance:
        return Allowance(self.timer, seconds)

    def line(self, position: Position) -> Line | None:
        if position not in self._wins:
            return () if is_won(position) else None
        line, offset = self._wins[position]
        return line[offset:]

    def verdict(self, position: Position) -> Verdict:
        if position in self._wins or is_won(position):
            return "winnable"
        return "lost" if position in self._lost or is_short_of_cards(position) else "unknown"

    def tried(self, position: Position) -> float:
        return self._tried.get(position, 0)

    def learn(self, position: Position, line: Line) -> None:
        """Keep a line if the engine replays it to a win."""
        positions = replay(position, line)
        if not is_won(positions.pop()):
            return
        for offset, along in enumerate(positions):
            known = self.line(along)
            if known is None or len(line) - offset < len(known):
                self._wins[along] = line, offset

    def carry_on(self, positions: Positions) -> Job[None]:
        """A game's last win holds through each later move that can be taken back."""
        while 0 <= (won := self.bounds(positions).won) < len(positions) - 1:
            back = move_between(positions[won + 1], positions[won])
            if back is None:
                # Now that a line passes nearby, it is worth starting its search afresh.
                self._paused.pop(positions[won + 1], None)
                self._tried.pop(positions[won + 1], None)
                return
            self.learn(positions[won + 1], (back, *(self.line(positions[won]) or ())))
            yield 0

    def learn_lost(self, positions: Positions) -> None:
        """The last position is lost, and so are those before it that one move leads back to."""
        later = positions[-1]
        self._lost.add(later)
        for earlier in reversed(positions[:-1]):
            if not move_between(later, earlier):
                return
            self._lost.add(later := earlier)

    def latest_proof(self, positions: Positions) -> tuple[int, Line] | None:
        """The last position of a game that has a winning line: its index, and the line."""
        for index in reversed(range(len(positions))):
            if positions[index] in self._wins:
                return index, self.line(positions[index]) or ()
        return None

    def bounds(self, positions: Positions) -> Bounds:
        if is_won(positions[-1]):
            return Bounds(len(positions) - 1, len(positions))
        won, _ = self.latest_proof(positions) or (-1, ())
        later = range(won + 1, len(positions))
        return Bounds(won, next((index for index in later if self.verdict(positions[index]) == "lost"), len(positions)))

    def judge(self, positions: Positions, allowance: Allowance, until: float = inf) -> Job[Verdict]:
        """Decide the last position of a game. Give up once it has had `until` seconds, earlier calls included."""
        position = positions[-1]
        if self.bounds(positions).lost < len(positions):
            self._lost.add(position)
        if self.verdict(position) != "unknown" or self.tried(position) >= until or allowance.left <= 0:
            return self.verdict(position)
        paused = self._paused.pop(position, None) or _Pausable(self._search(positions))
        granted = min(allowance.left, until - paused.seconds)
        share = self.allow(granted)
        try:
            outcome = (yield from share.resume(paused.steps)) or UNKNOWN
        finally:
            allowance.left -= granted - share.left
            paused.seconds += granted - share.left
            self._tried[position] = max(self.tried(position), paused.seconds)
            self._paused[position] = paused
            self._drop_searches()
        if outcome.verdict == "winnable":
            self._make_room(positions)
            self.learn(position, outcome.moves)
        elif outcome.verdict == "lost":
            self.learn_lost(positions)
        elif share.left > 0:
            # The solver gave up by itself, so more time would not help.
            self._tried[position] = inf
        self._drop_searches()
        return self.verdict(position)

    def shorten(self, position: Position, allowance: Allowance) -> Job[None]:
        if line := self.line(position):
            yield from allowance.shorten(position, line, lambda shorter: self.learn(position, shorter))

    def rest(self) -> None:
        """Free the memory of the paused searches."""
        self._paused.clear()

    def _search(self, positions: Positions) -> Search:
        near = positions[-_FURTHEST_STRAY - 1 :]
        if proof := self.latest_proof(near):
            index, line = proof
            return rejoin(positions[-1], near[index], line)
        return search(positions[-1])

    def _drop_searches(self) -> None:
        undecided = [position for position in self._paused if self.verdict(position) == "unknown"]
        older = sorted(undecided[:-_KEPT_SEARCHES], key=lambda position: -self._paused[position].seconds)
        kept = older[:_KEPT_SEARCHES] + undecided[-_KEPT_SEARCHES:]
        self._paused = {position: self._paused[position] for position in kept}

    def _make_room(self, positions: Positions) -> None:
        if len(self._wins) > _MAX_POSITIONS:
            self._wins = {position: self._wins[position] for position in positions if position in self._wins}


@lru_cache(maxsize=400)
def move_between(before: Position, after: Position) -> Move | None:
    return next((move for move in legal_moves(before) if play(before, move) == after), None)
