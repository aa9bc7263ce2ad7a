"""One attempt at one deal. It alone changes a game: its moves, its state, its clock and its marks."""

from binascii import crc32
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from functools import lru_cache

from .._engine.errors import InputError
from .._engine.notation import format_moves, parse_moves
from .._engine.position import Line, Move, Position
from .._engine.position_text import format_position
from .._engine.rules import is_won, replay
from .clock import Clock
from .daily import is_on_time
from .findings import Coached, Findings
from .history import History
from .origin import Daily, Origin
from .saved_game import SavedGame, State
from .score import Part, score_parts, total


@lru_cache(maxsize=4)
def fingerprint(position: Position) -> int:
    return crc32(format_position(position).encode())


def _move_fingerprint(position: Position, move: Move) -> int:
    return crc32(str(move).encode(), fingerprint(position))


class Attempt:
    def __init__(self, saved: SavedGame) -> None:
        """Open a game as far as its moves are legal. `whole` says whether that is all of it."""
        self._facts = saved
        self.history = History(saved.origin.start())
        self.clock = Clock(saved.ms)
        self.whole = self._replay(saved)

    @classmethod
    def begin(cls, uid: str, origin: Origin, today: date) -> "Attempt":
        attempt = cls(SavedGame(uid, origin, clean=not origin.shows_hidden_cards))
        attempt._decide_lateness(today)
        return attempt

    @property
    def facts(self) -> SavedGame:
        """Its marks and counts. The moves, the clock and the score are brought up to date only by `saved`."""
        return self._facts

    @property
    def uid(self) -> str:
        return self._facts.uid

    @property
    def origin(self) -> Origin:
        return self._facts.origin

    @property
    def state(self) -> State:
        return self._facts.state

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def started(self) -> bool:
        return self._facts.effort > 0

    def seconds(self, tick: float) -> int:
        return self.clock.elapsed(tick) // 1000

    def score_parts(self, tick: float) -> dict[Part, int]:
        facts = self._facts
        return score_parts(self.position, moves=facts.move_count, seconds=self.seconds(tick), hints=len(facts.hinted))

    def score(self, tick: float) -> int:
        return total(self.score_parts(tick))

    def saved(self, tick: float, proofs: Mapping[int, Line]) -> SavedGame:
        return replace(
            self._facts,
            moves=format_moves(self.history.moves),
            carried=self.history.carried,
            mark=self.history.mark,
            ms=self.clock.elapsed(tick),
            score=self.score(tick),
            proofs={index: format_moves(line) for index, line in proofs.items()},
        )

    def play(self, move: Move, today: date) -> None:
        assert self.state == "playing"
        if not self.started:
            self._decide_lateness(today)
        facts, history = self._facts, self.history
        clean_until = facts.clean_until if move == history.upcoming else facts.clean_moves
        coached = facts.coached.until(history.at) if facts.coached and move != history.upcoming else facts.coached
        history.push(move)
        self._facts = replace(
            facts,
            coached=coached,
            effort=facts.effort + 1,
            state="won" if is_won(self.position) else "playing",
            clean_until=len(history.moves) if facts.clean else clean_until,
        )
        self._follow_history()

    def go_back_to(self, index: int) -> None:
        assert self.state == "playing"
        history, was_at = self.history, self.history.at
        history.go_to(min(index, was_at))
        if any(history.reveals(undone) for undone in range(history.at, was_at)):
            self.spoil()
        self._follow_history()

    def go_along(self, line: Line, today: date) -> None:
        """Reach the end of a line from the opening, undoing only what it does not share."""
        shared = 0
        while shared < min(len(line), self.history.at) and line[shared] == self.history.moves[shared]:
            shared += 1
        self.go_back_to(shared)
        for move in line[shared:]:
            self.play(move, today)

    def take_place_of(self, earlier: SavedGame) -> None:
        """To go back in an unfinished daily, though in a game of its own, keeps its count of moves and its date."""
        if isinstance(self.origin, Daily) and earlier.in_progress:
            self._facts = replace(self._facts, effort=max(self._facts.effort, earlier.effort), late=earlier.late)

    def pause(self) -> None:
        self._change_state("paused")

    def resume(self) -> None:
        self._change_state("playing")

    def end(self) -> None:
        self._change_state("ended")

    def show_hint(self, *moves: Move) -> None:
        """A hint has shown a move or a carry in the position on the table, whether or not it is paid for."""
        shown = map(_move_fingerprint, replay(self.position, moves), moves)
        self._facts = replace(self._facts, shown=self._facts.shown.union(shown))
        self.spoil()

    def was_hinted(self, position: Position, move: Move) -> bool:
        return bool(self._facts.shown) and _move_fingerprint(position, move) in self._facts.shown

    def hinted_moves(self) -> frozenset[int]:
        """Which of the moves on the table a hint had shown, each as the number of moves before it."""
        steps = zip(self.history.positions(), self.history.played, strict=False)
        return frozenset(index for index, step in enumerate(steps) if self.was_hinted(*step))

    def pay_for_hint(self) -> None:
        self._facts = replace(self._facts, hinted=self._facts.hinted | {fingerprint(self.position)})
        self.spoil()

    def mark_assisted(self) -> None:
        """Help that comes after the end takes nothing from a result."""
        if not self._facts.finished:
            self._facts = replace(self._facts, assisted=True)
            self.spoil()

    def mark_told_lost(self) -> None:
        self._facts = replace(self._facts, told_lost=True, went_back=False)

    def answer_challenge(self, fragment: str, to_beat: int | None) -> None:
        self._facts = replace(self._facts, challenge=fragment, to_beat=to_beat)

    def set_coached(self, coached: Coached) -> None:
        self._facts = replace(self._facts, coached=coached)

    def set_grade(self, grade: str) -> None:
        self._facts = replace(self._facts, grade=grade)

    def set_par(self, par: int) -> None:
        self._facts = replace(self._facts, par=par)

    def mark_reviewed(self) -> None:
        self._facts = replace(self._facts, reviewed=True)

    def set_findings(self, findings: Findings) -> None:
        self._facts = replace(self._facts, findings=findings, accuracy=findings.accuracy)

    def spoil(self) -> None:
        """The player knows something of the hidden cards from here on."""
        if self._facts.clean and not self._facts.finished:
            self._facts = replace(self._facts, clean=False)

    def _follow_history(self) -> None:
        """A review was of the moves that were on the table then."""
        facts, at = self._facts, self.history.at
        if at != facts.at:
            went_back = facts.told_lost and (facts.went_back or at < facts.at)
            self._facts = replace(facts, at=at, findings=None, accuracy=None, went_back=went_back)

    def _change_state(self, state: State) -> None:
        if not self._facts.finished:
            self._facts = replace(self._facts, state=state)

    def _decide_lateness(self, today: date) -> None:
        """Foreseen when the cards are dealt, and settled by the first move."""
        origin = self.origin
        self._facts = replace(self._facts, late=isinstance(origin, Daily) and not is_on_time(origin.day, today))

    def _replay(self, saved: SavedGame) -> bool:
        legal = True
        try:
            for word in saved.moves.split():
                for move in parse_moves(word):
                    self.history.push(move)
        except InputError:
            legal = False
        self.history.go_to(saved.at)
        self.history.carried, self.history.mark = saved.carried, saved.mark
        state, won = saved.state, is_won(self.position)
        if won != (state == "won"):
            state = "won" if won else "playing"
        self._facts = replace(saved, at=self.history.at, state=state)
        return legal and self._facts == saved
