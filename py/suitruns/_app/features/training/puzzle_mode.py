"""What the page shows during a puzzle."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date

from suitruns._coach.hints.endgame import plain_finish
from suitruns._coach.judge.principles import principle_advice, principle_name
from suitruns._coach.wording import next_move_words
from suitruns._engine.position import Line, Move, Position
from suitruns._engine.rules import cards_of
from suitruns._language import _, ngettext, number, translated
from suitruns._play.guide import GUIDES
from suitruns._play.speech import card_sign
from suitruns._puzzles.codes import find_puzzle, puzzle_fragment
from suitruns._puzzles.puzzle import Puzzle
from suitruns._puzzles.quiet import quiet_columns
from suitruns._puzzles.search import Prospect
from suitruns._puzzles.words import goal_words, means_win, miss_words

from ...parts.marks import marked
from ...parts.widgets import button, primary, usable_if
from ...protocol.base import Control, Intent
from ...protocol.coach import FinishForMe, Hint, MarkedMove
from ...protocol.intents import ShowHelp
from ...protocol.training import NextPuzzle, OpenLesson, RetryPuzzle, StepBack
from ...protocol.views import PageState, Readouts
from ...state.modes.base import Context, Offer
from ...state.modes.overlay import Aside
from ...state.session import Session
from . import record
from .exercises import SOLVING, panel_of

# How a puzzle differs from a game is said until so many have been solved.
_NEW_TO_PUZZLES = 3
CARD, MOVE = 1, 2


class Series:
    """Puzzles that follow one another. What a `subject` means is its own affair."""

    name = ""
    is_shared = True
    # Whether the record of puzzles solved and missed takes them in.
    is_recorded = True
    # A reload comes back to a solved puzzle too, since only its Next goes on with the series.
    outlasts_puzzle = False

    def follow(self, session: Session, subject: str, last: "PuzzleTry | None") -> None:
        """Lay out what comes next. `last` is the one on the table, if that is of this series."""
        raise NotImplementedError

    def find(self, puzzle_id: str) -> Puzzle:
        return find_puzzle(puzzle_id)

    def note(self, session: Session, tried: "PuzzleTry", *, is_solved: bool) -> None:
        """At the first miss, and when it is solved."""

    def subtitle(self, context: Context, tried: "PuzzleTry") -> str:
        if tried.puzzle.level:
            return _("Puzzle {number}, level {level}", number=tried.puzzle.id, level=tried.puzzle.level)
        return _("A friend's puzzle")

    def notes(self, context: Context, tried: "PuzzleTry") -> list[str]:
        """Under the goal."""
        return []

    def outcome(self, context: Context, tried: "PuzzleTry") -> list[str]:
        """Once it is solved."""
        return []

    def onwards(self, tried: "PuzzleTry", *, is_over: bool) -> Control | None:
        intent = NextPuzzle(series=self.name, habit=tried.subject)
        return button("next", _("Next"), intent) if is_over else button("skip", _("Skip"), intent)

    def boast(self, tried: "PuzzleTry") -> Control | None:
        """A result to share."""
        return None


@dataclass(eq=False)
class PuzzleTry:
    """One sitting at one puzzle."""

    puzzle: Puzzle
    series: Series
    subject: str
    day: date
    # The goal has gone out of reach, or help has shown a card.
    is_missed: bool = False
    # Once it is, it may be laid out again, and nothing more is noted.
    is_solved: bool = False
    # Only a series that is recorded knows of earlier tries.
    is_first: bool = False
    has_idea: bool = False
    rating_change: int = 0
    reaches: dict[Position, Prospect] = field(default_factory=dict)

    @property
    def is_clear(self) -> bool:
        return self.is_solved and not self.is_missed

    @property
    def passed(self) -> int:
        """In a series whose subject is how many were solved unaided before this one."""
        return (int(self.subject) if self.subject.isdecimal() else 0) + self.is_clear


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
        return (RetryPuzzle,) if self.is_over else (*SOLVING, Hint, FinishForMe)

    @property
    def is_live(self) -> bool:
        return not self.is_over

    @property
    def state(self) -> PageState:
        return "won" if self.is_over else "playing"

    @property
    def reach(self) -> Prospect | None:
        return self.tried.reaches.get(self.attempt.position)

    @property
    def is_stuck(self) -> bool:
        """A search that ended with no answer is spoken of only when help is asked for."""
        return self.reach is not None and (self.reach.verdict == "lost" or (self.clue > 0 and not self.reach.moves))

    def easy_rest(self) -> Line:
        """Of an ending to win: with two gaps to spare, what needs no looking ahead is a chore."""
        position = self.attempt.position
        return plain_finish(position) if self.tried.puzzle.goal.kind == "win" and position.columns.count(()) > 1 else ()

    def last_hope(self) -> int:
        """After how many of the moves the goal was last in reach, or not yet known to be out of it."""
        reaches = map(self.tried.reaches.get, self.attempt.history.positions()[:-1])
        return max((at for at, reach in enumerate(reaches) if not reach or reach.verdict == "reachable"), default=0)

    def readouts(self, context: Context) -> Readouts:
        return {**super().readouts(context), "score": 0}

    def subtitle(self, context: Context) -> str:
        return self.tried.series.subtitle(context, self.tried)

    def menu(self, context: Context) -> list[Control]:
        text = f"Suit Runs · {self.title()}\n{goal_words(self.tried.puzzle)}"
        fragment = puzzle_fragment(self.tried.puzzle)
        share: Control = {"id": "share", "label": _("Send to a friend"), "share": {"text": text, "fragment": fragment}}
        return [*super().menu(context), *[share] * self.tried.series.is_shared]

    def marks(self) -> list[MarkedMove]:
        history, puzzle = self.attempt.history, self.tried.puzzle
        table, wanted = history.position, (puzzle.goal.free, *puzzle.goal.run)
        named = [
            card for pile in range(len(table.columns)) for card in history.ids(pile) if history.faces[card] in wanted
        ]
        quiet = [card for pile in quiet_columns(puzzle, table) for card in history.ids(pile)]
        lit: list[MarkedMove] = [
            {"kind": "differs", "cards": named, "target": ""},
            {"kind": "quiet", "cards": quiet, "target": ""},
        ]
        if move := self._move_shown():
            lit[0] = marked("hint", history, move)
            lit[0]["target"] = lit[0]["target"] if self.clue == MOVE else ""
        return [mark for mark in lit if mark["cards"]]

    def offer(self, context: Context) -> Offer:
        tried, series = self.tried, self.tried.series
        if self.is_over:
            return self.outcome(
                context, _("Solved at the first try!") if tried.is_first and tried.is_clear else _("Solved.")
            )
        label = _("Show the move") if self.clue else _("Show the card") if tried.has_idea else _("Give me the idea")
        notes, clue = (
            [*self._so_far(), *self._help(context)],
            usable_if(self.clue < MOVE, button("clue", label, Hint())),
        )
        if self.is_stuck:
            notes, clue = self._why_stuck(), primary(button("clue", _("Step back"), StepBack()))
        elif self.easy_rest():
            notes, clue = [_("The rest is easy.")], primary(button("clue", _("Finish for me"), FinishForMe()))
        notes += *series.notes(context, tried), *self._rating(context)
        rules = button("help", _("How to play"), ShowHelp()) if self._is_strange(context) else None
        controls = filter(None, [clue, series.onwards(tried, is_over=False)])
        return panel_of(goal_words(tried.puzzle), notes, *controls, more=series.boast(tried) or rules)

    def outcome(self, context: Context, title: str, *notes: str) -> Offer:
        tried, series, habit = self.tried, self.tried.series, self.tried.puzzle.principle or ""
        is_taught = principle_name(habit) and series.is_shared and not tried.puzzle.options
        lesson = button("habit", principle_name(habit), OpenLesson(lesson=habit)) if is_taught else None
        onwards = map(primary, filter(None, [series.onwards(tried, is_over=True)]))
        retry = button("retry", _("Try again"), RetryPuzzle())
        words = [*notes, *series.outcome(context, tried), *self._rating(context)]
        return panel_of(title, words, *onwards, retry, more=series.boast(tried) or lesson)

    def _rating(self, context: Context) -> list[str]:
        change = f"{self.tried.rating_change:+}".replace("-", "−")
        points = number(record.training(context.archive).rating.points)
        words = _("Your rating is {rating} ({change}).", rating=points, change=change)
        return [words] if self.tried.rating_change else []

    def _why_stuck(self) -> list[str]:
        if self.reach and self.reach.verdict != "lost":
            return [_("No way has been found from here.")]
        history, at = self.attempt.history, self.last_hope()
        before = history.snapshots[at].position
        # What the wrong move did is told only while the table still shows it.
        reach = self.tried.reaches.get(before) if at + 1 == history.at else None
        why = miss_words(before, reach.moves, history.moves[at]) if reach else ""
        return [_("The goal is out of reach now."), *filter(None, [why])]

    def _is_strange(self, context: Context) -> bool:
        """A link or an earlier day's puzzles may come from a game whose rules the player has never met."""
        game = self.attempt.origin.game
        return game.family == "scorpion" and game.id not in context.archive.modes_played()

    def _move_shown(self) -> Move | None:
        return self.reach.moves[0] if self.clue and self.reach and self.reach.moves else None

    def _so_far(self) -> list[str]:
        puzzle = self.tried.puzzle
        done = puzzle.progress(self.attempt.position)
        words = _("So far: {done} of {all}.", done=number(done), all=puzzle.goal.count)
        return [words] if done and not means_win(puzzle) else []

    def _help(self, context: Context) -> list[str]:
        position = self.attempt.position
        if move := self._move_shown():
            if self.clue == MOVE:
                return [next_move_words(position, move)]
            return [_("Look at the {card}.", card=card_sign(cards_of(position, move.source)[-move.size]))]
        if self.tried.has_idea:
            return self._idea()
        rules = GUIDES[position.game.id].brief[:2] if self._is_strange(context) else ()
        so_far = record.training(context.archive)
        is_new = any(position.hidden) and len(so_far.solved) + sum(so_far.lessons.values()) < _NEW_TO_PUZZLES
        blanks = [_("There is no dealing, and a card that you turn up stays blank.")] if is_new else []
        return [*map(translated, rules), *blanks]

    def _idea(self) -> list[str]:
        habit, moves = self.tried.puzzle.principle, len(self.reach.moves) if self.reach else 0
        length = ngettext("It can be done in {count} move.", "It can be done in {count} moves.", moves)
        return list(filter(None, [principle_advice(habit), length if moves else ""]))
