"""A game that is open in the page, with all that the coach has worked out about it."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from suitruns._coach.hints.hinter import Hinter
from suitruns._coach.hints.knowledge import Knowledge
from suitruns._coach.hints.way_out import Lookout
from suitruns._coach.judge.stretch import Stretch
from suitruns._engine.errors import InputError
from suitruns._engine.notation import parse_moves
from suitruns._engine.position import Line, Position
from suitruns._engine.rules import replay
from suitruns._jobs import Job
from suitruns._play.allowance import Timer
from suitruns._play.attempt import Attempt, fingerprint
from suitruns._play.history import History
from suitruns._play.origin import Daily
from suitruns._play.saved_game import SavedGame
from suitruns._play.settings import Settings
from suitruns._solver.outcome import Verdict

from ..protocol.base import Control
from ..protocol.coach import MarkedMove

_SOLUTION_POLISH_SECONDS = 1


class ShownPlan(NamedTuple):
    """A hint's plan, from where it was asked for."""

    start: Position
    moves: Line
    is_guess: bool = False

    def rest(self, position: Position) -> Line:
        """The moves still to be made; none from a position that is not along it."""
        along = replay(self.start, self.moves)
        return self.moves[along.index(position) :] if position in along else ()


@dataclass
class PositionNotes:
    marks: list[MarkedMove] = field(default_factory=list)
    plan: ShownPlan | None = None
    inspected: bool = False
    # The buttons that the position calls for, which no hint or nudge takes away.
    standing: tuple[Control, ...] = ()
    # The player has been told that the game is lost, or stuck.
    is_dead_end: bool = False
    # A guess is on show, and the search for a proof has yet to end.
    guessing: bool = False
    # The stretch that led here, with the moves that the coach let pass, until it has seen whether they deserve a word.
    passed: tuple[Stretch, Line] | None = None


def coach_needs_leave(facts: SavedGame) -> bool:
    """Whether a stop would cost a game that the player may not have meant for the coach."""
    is_dear = isinstance(facts.origin, Daily) or bool(facts.challenge or facts.effort)
    return is_dear and not (facts.coached or facts.assisted or facts.finished)


def has_coach(settings: Settings, facts: SavedGame) -> bool:
    return settings["coach"] and not (facts.finished or coach_needs_leave(facts))


class GameNotes:
    """What is proved about one game, and what its player has been shown."""

    def __init__(self, timer: Timer, attempt: Attempt, knowledge: Knowledge | None = None) -> None:
        self._start = attempt.history.start
        self.knowledge = knowledge or Knowledge(timer)
        self.hinter = Hinter(self.knowledge)
        self.lookout = Lookout(self.knowledge)
        # Time for shortening the line that hints come from. Each hint earns some.
        self.polish = self.knowledge.allow(0)
        self.par: Line | None = None
        self.lamp_announced = ""
        self.plan: ShownPlan | None = None
        # The stopped stretch whose idea the player has asked for.
        self.idea_at: int | None = None
        snapshots = attempt.history.snapshots
        for index, proof in sorted(attempt.facts.proofs.items(), reverse=True):
            if 0 <= index < len(snapshots):
                position = snapshots[index].position
                # A stored line that no longer replays is only a cache gone bad.
                with suppress(InputError):
                    self.knowledge.learn(position, parse_moves(proof))
                # A hint that was paid for stays the same after a reload, and a plan goes on.
                if fingerprint(position) in attempt.facts.hinted or index - 1 in attempt.hinted_moves():
                    self.hinter.name_a_win(position)

    def learn_opening(self, line: Line) -> None:
        """A line that may win from the opening; the engine replays it."""
        self.knowledge.learn(self._start, line)

    def opening_is_proved(self) -> bool:
        return self.knowledge.line(self._start) is not None

    def proofs_to_keep(self, history: History) -> dict[int, Line]:
        """The opening's line, so that there is always a way out, and the latest, so that hints stay instant."""
        positions = history.positions()
        proofs = filter(None, map(self.knowledge.latest_proof, (positions[:1], positions)))
        return {index: self.hinter.line_shown(positions[index]) or line for index, line in proofs}

    def learn_from_undone_moves(self, history: History) -> None:
        """A position wins through the moves that were played from it, if a later one does."""
        won, line = self.knowledge.latest_proof([snapshot.position for snapshot in history.snapshots]) or (0, ())
        if won > history.at and self.knowledge.verdict(history.position) == "unknown":
            self.knowledge.learn(history.position, (*history.moves[history.at : won], *line))

    def solution(self, positions: list[Position], seconds: float) -> Job[tuple[Verdict, Line]]:
        """The verdict on the last of a game's positions, and a short line that wins from there."""
        verdict = yield from self.knowledge.judge(positions, self.knowledge.allow(seconds))
        yield from self.knowledge.shorten(positions[-1], self.knowledge.allow(_SOLUTION_POLISH_SECONDS))
        return verdict, self.knowledge.line(positions[-1]) or ()


@dataclass(eq=False)
class OpenGame:
    attempt: Attempt
    coaching: GameNotes
    # The search for par has ended without a win.
    has_no_par: bool = False

    @classmethod
    def of(cls, attempt: Attempt, timer: Timer) -> "OpenGame":
        return cls(attempt, GameNotes(timer, attempt))
