"""A lesson's example, whose moves the player makes one by one, after an arrow and a sentence."""

from collections.abc import Collection
from dataclasses import dataclass

from suitruns._coach.wording import next_move_words
from suitruns._engine.position import Move
from suitruns._language import _, translated
from suitruns._puzzles.course.lessons import RULES, Lesson

from ...parts.marks import marked
from ...parts.widgets import button, primary
from ...protocol.base import Intent
from ...protocol.coach import Hint, MarkedMove
from ...protocol.intents import Cancel, Undo
from ...protocol.training import NextPuzzle
from ...protocol.views import PageState
from ...state.modes.base import Context, Offer, panel_offer
from ...state.modes.overlay import Aside
from .exercises import SOLVING, panel_of


@dataclass(eq=False, kw_only=True)
class LessonMode(Aside):
    stands_apart = True
    lesson: Lesson

    @property
    def upcoming(self) -> Move | None:
        moves = self.lesson.script[self.attempt.history.at :]
        return moves[0][0] if moves else None

    @property
    def has_strayed(self) -> bool:
        played = self.attempt.history.played
        return played != tuple(move for move, _words in self.lesson.script[: len(played)])

    @property
    def allowed(self) -> Collection[type[Intent]]:
        return (*SOLVING, Hint) if self.upcoming else (Undo,)

    @property
    def is_live(self) -> bool:
        return self.upcoming is not None

    @property
    def state(self) -> PageState:
        return "playing" if self.upcoming else "won"

    def title(self) -> str:
        return _("Lesson")

    def subtitle(self, context: Context) -> str:
        return translated(self.lesson.name)

    def marks(self) -> list[MarkedMove]:
        return [marked("hint", self.attempt.history, self.upcoming)] if self.upcoming else []

    def offer(self, context: Context) -> Offer:
        lesson, at = self.lesson, self.attempt.history.at
        if self.upcoming:
            title = _("Move {at} of {length}.", at=at + 1, length=len(lesson.script))
            return panel_of(title, [translated(lesson.script[at][1])], button("clue", _("Move for me"), Hint()))
        name, idea = translated(lesson.name), [translated(lesson.idea)]
        if lesson.id == RULES:
            return panel_offer(name, idea, primary(button("next", _("Back to your game"), Cancel())))
        return panel_of(
            name, idea, primary(button("next", _("Your turn"), NextPuzzle(series="course", habit=lesson.id)))
        )

    def spoken(self, context: Context) -> str:
        """The ear has no arrow."""
        move = next_move_words(self.attempt.position, self.upcoming) if self.upcoming else ""
        return f"{super().spoken(context)} {move}".strip()
