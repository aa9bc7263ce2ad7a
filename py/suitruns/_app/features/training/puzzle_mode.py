"""What the page shows during a puzzle."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date

from suitruns._coach.review.words import HABITS, habit_name
from suitruns._coach.wording import as_sentence, next_move_words
from suitruns._engine.position import Move, Position
from suitruns._engine.rules import cards_of
from suitruns._language import _, ngettext, number, translated
from suitruns._play.guide import GUIDES
from suitruns._play.speech import card_sign
from suitruns._puzzles import Puzzle, Reach, daily_ids, goal_words, puzzle_fragment

from ...parts.marks import marked
from ...parts.widgets import button, primary, usable_if
from ...protocol.base import Control, Intent
from ...protocol.coach import Hint, MarkedMove
from ...protocol.intents import ShowHelp
from ...protocol.training import NextPuzzle, OpenLesson, StepBack
from ...protocol.views import PageState, Readouts
from ...state.modes.base import Context, Offer
from ...state.modes.overlay import Aside
from . import course, mistakes, record
from .exercises import SOLVING, panel_of

# How a puzzle differs from a game is said until so many have been solved.
_NEW_TO_PUZZLES = 3
CARD, MOVE = 1, 2


@dataclass(eq=False)
class PuzzleTry:
    """One sitting at one puzzle."""

    puzzle: Puzzle
    # As `NextPuzzle` has it. The subject is the series' habit, or an own mistake's key.
    series: str
    subject: str
    day: date
    # The goal has gone out of reach, or help has shown a card.
    is_missed: bool = False
    is_first: bool = True
    has_idea: bool = False
    rating_change: int = 0
    reaches: dict[Position, Reach] = field(default_factory=dict)


@dataclass(eq=False, kw_only=True)
class PuzzleMode(Aside):
    stands_apart = True
    tried: PuzzleTry
    # How much help has shown in this position: nothing, the CARD or the MOVE.
    clue: int = field(default=0, init=False)

    @property
    def is_over(self) -> bool:
        return self.tried.puzzle.is_solved(self.attempt.position)

    @property
    def allowed(self) -> Collection[type[Intent]]:
        return () if self.is_over else (*SOLVING, Hint)

    @property
    def is_live(self) -> bool:
        return not self.is_over

    @property
    def state(self) -> PageState:
        return "won" if self.is_over else "playing"

    @property
    def reach(self) -> Reach | None:
        return self.tried.reaches.get(self.attempt.position)

    @property
    def is_stuck(self) -> bool:
        """A search that ended with no answer is spoken of only when help is asked for."""
        return self.reach is not None and (self.reach.verdict == "lost" or (self.clue > 0 and not self.reach.moves))

    def readouts(self, context: Context) -> Readouts:
        return {**super().readouts(context), "score": 0}

    def subtitle(self, context: Context) -> str:
        puzzle, series, three = self.tried.puzzle, self.tried.series, daily_ids(self.tried.day)
        if puzzle.id in three:
            return _("Today's puzzle {step} of {steps}", step=three.index(puzzle.id) + 1, steps=len(three))
        if series == "mistakes":
            return _("From one of your games")
        if puzzle.level:
            return _("Puzzle {number}, level {level}", number=puzzle.id, level=puzzle.level)
        return _("A friend's puzzle")

    def menu(self, context: Context) -> list[Control]:
        return [*super().menu(context), self._share_button()]

    def marks(self) -> list[MarkedMove]:
        if (move := self._move_shown()) is None:
            return []
        mark = marked("hint", self.attempt.history, move)
        return [mark if self.clue == MOVE else {**mark, "target": ""}]

    def offer(self, context: Context) -> Offer:
        if self.is_over:
            return self._solved(context)
        goal = goal_words(self.tried.puzzle)
        if self.reach and self.is_stuck:
            is_lost = self.reach.verdict == "lost"
            words = _("The goal is out of reach now.") if is_lost else _("No way has been found from here.")
            return panel_of(goal, [words], primary(button("clue", _("Step back"), StepBack())))
        label = _("Give me the idea")
        if self.tried.has_idea:
            label = _("Show the move") if self.clue else _("Show the card")
        clue = usable_if(self.clue < MOVE, button("clue", label, Hint()))
        rules = button("help", _("How to play"), ShowHelp()) if self._is_strange(context) else None
        return panel_of(goal, [*self._so_far(), *self._help(context)], clue, more=rules)

    def _is_strange(self, context: Context) -> bool:
        """The day's puzzles may come from a game whose rules the player has never met."""
        game = self.attempt.origin.game
        return game.family == "scorpion" and game.id not in context.archive.modes_played()

    def _move_shown(self) -> Move | None:
        return self.reach.moves[0] if self.clue and self.reach and self.reach.moves else None

    def _so_far(self) -> list[str]:
        puzzle = self.tried.puzzle
        done = puzzle.progress(self.attempt.position)
        return [_("So far: {done} of {all}.", done=number(done), all=puzzle.goal.count)] if done else []

    def _help(self, context: Context) -> list[str]:
        position = self.attempt.position
        if move := self._move_shown():
            if self.clue == MOVE:
                return [next_move_words(position, move)]
            return [_("Look at the {card}.", card=card_sign(cards_of(position, move.source)[-move.size]))]
        if self.tried.has_idea:
            return self._idea()
        rules = GUIDES[position.game.id].brief[:2] if self._is_strange(context) else ()
        is_new = len(record.training(context.archive).solved) < _NEW_TO_PUZZLES
        blanks = [_("There is no dealing, and a card that you turn up stays blank.")] if is_new else []
        return [*map(translated, rules), *blanks]

    def _idea(self) -> list[str]:
        habit, moves = self.tried.puzzle.principle, len(self.reach.moves) if self.reach else 0
        length = ngettext("It can be done in {count} move.", "It can be done in {count} moves.", moves)
        return list(filter(None, [translated(HABITS[habit].text) if habit in HABITS else "", length if moves else ""]))

    def _solved(self, context: Context) -> Offer:
        tried, habit = self.tried, self.tried.puzzle.principle
        onwards = NextPuzzle(series=tried.series, habit="" if tried.series == "mistakes" else tried.subject)
        more = button("habit", habit_name(habit), OpenLesson(lesson=habit)) if habit in HABITS else None
        controls = primary(button("next", _("Next"), onwards)), self._share_button()
        title = _("Solved at the first try!") if tried.is_first and not tried.is_missed else _("Solved.")
        return panel_of(title, self._outcome(context), *controls, more=None if tried.series == "lesson" else more)

    def _outcome(self, context: Context) -> list[str]:
        tried, archive = self.tried, context.archive
        if tried.series == "mistakes":
            if days := mistakes.next_wait(archive, tried.subject):
                return [ngettext("It comes back in {count} day.", "It comes back in {count} days.", days)]
            return [_("You have learnt this one.")]
        if tried.series == "lesson":
            return [as_sentence(course.lesson_standing(archive, tried.subject))]
        if tried.rating_change:
            change = f"{tried.rating_change:+}".replace("-", "−")
            points = number(record.training(archive).rating.points)
            return [_("Your rating is {rating} ({change}).", rating=points, change=change)]
        return []

    def _share_button(self) -> Control:
        text = f"Suit Runs · {self.title()}\n{goal_words(self.tried.puzzle)}"
        fragment = puzzle_fragment(self.tried.puzzle)
        return {"id": "share", "label": _("Send to a friend"), "share": {"text": text, "fragment": fragment}}
