"""A game as plain values: what storage keeps of it, and all that is needed to put it back on the table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from .findings import Coached, Findings
from .origin import Daily, Origin, OwnPosition

State: TypeAlias = Literal["playing", "paused", "won", "ended"]


@dataclass(frozen=True)
class SavedGame:
    uid: str
    origin: Origin
    state: State = "playing"
    # In move notation, and not replayed until the game is opened. The first `at` are on the table.
    moves: str = ""
    at: int = 0
    # As in `History`: the moves that go on with a carry, and the marked position.
    carried: frozenset[int] = frozenset()
    mark: int | None = None
    # Every move made or redone, undone or not.
    effort: int = 0
    ms: int = 0
    score: int = 0
    # Fingerprints of the positions in which a hint has been paid for.
    hinted: frozenset[int] = frozenset()
    # Fingerprints of the moves that a hint has shown, paid for or free, each with its position.
    shown: frozenset[int] = frozenset()
    assisted: bool = False
    # None for a game from before this was recorded.
    clean: bool | None = None
    # How many of `moves`, from the first, were made while the game was clean.
    clean_until: int = 0
    # The player has been told that it is lost or stuck, so leaving it counts as a loss.
    told_lost: bool = False
    # Since then they have gone back, to play on.
    went_back: bool = False
    # A daily whose first move was made after its date.
    late: bool = False
    # The challenge that this game answers: its score, and its link's fragment.
    to_beat: int | None = None
    challenge: str = ""
    # Empty, or None, until it has been worked out.
    grade: str = ""
    par: int | None = None
    # Winning lines, by the number of moves after which each starts.
    proofs: Mapping[int, str] = field(default_factory=dict)
    # Whether the player has seen its review, which tells of the hidden cards.
    reviewed: bool = False
    # What the review found in the moves on the table. An old game keeps only the accuracy.
    findings: Findings | None = None
    accuracy: int | None = None
    # None unless the coach has sat beside it.
    coached: Coached | None = None

    @property
    def finished(self) -> bool:
        return self.state in ("won", "ended")

    @property
    def at_dead_end(self) -> bool:
        return self.told_lost and not self.went_back

    @property
    def in_progress(self) -> bool:
        return not self.finished and bool(self.effort or self.hinted)

    @property
    def unfinished(self) -> bool:
        """In progress, or yet to be begun but not to be had again for the asking: a challenge or an own position."""
        brought = bool(self.challenge) or isinstance(self.origin, OwnPosition)
        return self.in_progress or (brought and not self.finished)

    @property
    def clean_moves(self) -> int:
        """How many of the moves on the table, from the first, were made while the game was clean."""
        return min(self.clean_until, self.at)

    @property
    def move_count(self) -> int:
        return self.effort if isinstance(self.origin, Daily) else self.at
