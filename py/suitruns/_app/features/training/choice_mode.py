"""What the page shows during a puzzle that asks which plan is best."""

from collections.abc import Collection
from dataclasses import dataclass

from suitruns._coach.wording import move_words
from suitruns._engine.gains import tables_along
from suitruns._engine.position import DEAL, Line
from suitruns._engine.rules import cards_of
from suitruns._language import _, listed, translated
from suitruns._play.speech import card_sign
from suitruns._puzzles.words import choice_words, goal_words

from ...parts.marks import marked
from ...parts.widgets import button
from ...protocol.base import Intent
from ...protocol.coach import MarkedMove
from ...protocol.training import ChoosePlan, RetryPuzzle
from ...protocol.views import PageState
from ...state.modes.base import Context, Offer
from .exercises import SOLVING, panel_of
from .puzzle_mode import PuzzleMode


@dataclass(eq=False, kw_only=True)
class ChoiceMode(PuzzleMode):
    """The first plan that is played to its end is the answer."""

    @property
    def is_over(self) -> bool:
        return any(option.line == self.attempt.history.played for option in self.tried.puzzle.options)

    @property
    def is_right(self) -> bool:
        return self.attempt.history.played == self.tried.puzzle.solution

    @property
    def allowed(self) -> Collection[type[Intent]]:
        return (RetryPuzzle,) if self.is_over else (*SOLVING, ChoosePlan)

    @property
    def state(self) -> PageState:
        return "ended" if self.is_over and not self.is_right else super().state

    def rests(self) -> list[Line]:
        """What is left to play of each plan that the moves so far belong to."""
        played, options = self.attempt.history.played, self.tried.puzzle.options
        return [option.line[len(played) :] for option in options if option.line[: len(played)] == played]

    def marks(self) -> list[MarkedMove]:
        return [marked("hint", self.attempt.history, rest[0]) for rest in self.rests() if rest]

    def offer(self, context: Context) -> Offer:
        tried, puzzle = self.tried, self.tried.puzzle
        if self.is_over:
            title = _("Yes, that is the best.") if self.is_right else _("Another plan is better.")
            return self.outcome(context, title, *self._reasons())
        plans = (
            button(f"plan-{index}", self._name(option.line), ChoosePlan(index=index))
            for index, option in enumerate(puzzle.options)
        )
        skip = tried.series.onwards(tried, is_over=False)
        return panel_of(goal_words(puzzle), tried.series.notes(context, tried), *plans, more=skip)

    def _reasons(self) -> list[str]:
        puzzle = self.tried.puzzle
        best, *others = sorted(puzzle.options, key=lambda option: (option.line != puzzle.solution, -option.wins))
        rival = next((option for option in others if option.line == self.attempt.history.played), others[0])
        wins = _("In trial games it won {best} of 100, against {other}.", best=best.wins, other=rival.wins)
        reasons = [_("Best: {plan}.", plan=self._name(best.line)), choice_words(puzzle), wins if best.wins else ""]
        return list(filter(None, reasons))

    def _name(self, line: Line) -> str:
        if line == (DEAL,):
            return _("Deal now")
        tables = tables_along(self.tried.puzzle.position, line)
        if len(line) == 1 and len({option.line[0].target for option in self.tried.puzzle.options}) == 1:
            # They may be twins.
            card = card_sign(cards_of(tables[0], line[0].source)[-line[0].size])
            return _("{card} from column {column}", card=card, column=line[0].source + 1)
        return translated(listed(map(move_words, tables, line)))
