"""What the coach keeps: for a game, and for the position on the table."""

from dataclasses import dataclass, field

from ..._engine.position import Line, Move, Position
from ..._play.allowance import Allowance, Job, Timer
from ..._play.attempt import Attempt
from ..._play.history import History
from ..._play.knowledge import Knowledge
from ..._solver.outcome import Verdict
from ..protocol.coach import MarkedMove

POLISH_SECONDS = {"run": 1.2, "tail": 0.3}
_SOLUTION_POLISH_SECONDS = 1


@dataclass
class PositionNotes:
    marks: list[MarkedMove] = field(default_factory=list)
    inspected: bool = False


class Coaching:
    """What is proved about one game. The rest of the app uses only the methods."""

    def __init__(self, timer: Timer, attempt: Attempt) -> None:
        self._timer, self._start = timer, attempt.history.start
        self.knowledge = Knowledge(timer)
        # Time left for shortening the line that hints come from.
        self.polish = Allowance(timer, POLISH_SECONDS[attempt.origin.game.moves])
        # The hints since the player's last move of their own, so that none leads back there.
        self.hint_path: dict[Position, Move] = {}
        self.lamp_announced = ""
        snapshots = attempt.history.snapshots
        for index, proof in attempt.facts.proofs.items():
            if 0 <= index < len(snapshots):
                self.knowledge.recall(snapshots[index].position, proof)

    def for_next_attempt(self, attempt: Attempt) -> "Coaching":
        coaching = Coaching(self._timer, attempt)
        coaching.knowledge = self.knowledge
        return coaching

    def learn_opening(self, line: Line) -> None:
        """A line that may win from the opening; the engine replays it."""
        self.knowledge.learn(self._start, line, self.hint_path)

    def learn_opening_is_lost(self) -> None:
        self.knowledge.learn_lost(self._start)

    def opening_is_proved(self) -> bool:
        return self.knowledge.line(self._start) is not None

    def proofs_to_keep(self, history: History) -> dict[int, Line]:
        return self.knowledge.proofs_to_keep(history.positions())

    def note_move(self, position: Position, move: Move) -> None:
        if self.hint_path.get(position) != move:
            self.hint_path.clear()

    def note_undo(self) -> None:
        self.hint_path.clear()

    def solution(self, positions: list[Position], seconds: float) -> Job[tuple[Verdict, Line]]:
        """The verdict on the last of a game's positions, and a short line that wins from there."""
        knowledge, position = self.knowledge, positions[-1]
        verdict = yield from knowledge.judge(positions, Allowance(self._timer, seconds))
        if line := knowledge.line(position):
            allowance = Allowance(self._timer, _SOLUTION_POLISH_SECONDS)
            yield from allowance.shorten(position, line, lambda shorter: knowledge.learn(position, shorter))
        return verdict, knowledge.line(position) or ()
