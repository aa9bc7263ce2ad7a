"""A lesson on a small table: the rules in three moves, or a habit's example, which plays itself."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from suitruns._coach.judge.principles.pictures import picture
from suitruns._coach.review.words import HABITS, captions, habit_name
from suitruns._coach.wording import as_sentence, move_words
from suitruns._engine.cards import RANK_LETTERS, SUIT_LETTERS, Card, make_card
from suitruns._engine.gains import count_gains
from suitruns._engine.games import GAMES, strict_twin
from suitruns._engine.position import DEAL, Line, Position
from suitruns._language import _, phrase, translated
from suitruns._play.findings import Gain, GainKind
from suitruns._play.history import History

from ...parts.widgets import button, primary
from ...protocol.base import Intent
from ...protocol.training import NextPuzzle, OpenLesson, ShowTraining
from ...protocol.views import PageState
from ...state.feature import on
from ...state.modes.base import Context, Mode, Offer
from ...state.modes.comparison import Comparison
from ...state.modes.overlay import Aside
from ...state.session import Session
from . import course
from .exercises import SOLVING, applaud, game_of, lay_out, panel_of, underneath

_STEP_MS = 2400


class _Rule(NamedTuple):
    """A table that has one legal move. Its face-down cards are in lower case."""

    columns: tuple[str, ...]
    ask: str
    praise: str


_RULES = (
    _Rule(
        ("qs 7S", "8H", "3S"),
        phrase("Put the 7 on the 8. Drag it, or tap it and then the 8."),
        phrase("That's it. A card goes on one a rank higher, and the card beneath turns up."),
    ),
    _Rule(
        ("7S", "2h JH", "9H 6S 5S"),
        phrase("The 6 and 5 are a run: in order, and in one suit. Put them on the 7."),
        phrase("Good. A run moves together, so build in one suit when you can."),
    ),
    _Rule(
        ("KS QS JS TS 9S 8S 7S 6S 5S 4S", "5h 3S 2S AS", "9H"),
        phrase("Now finish the run that starts with the king."),
        phrase("From king to ace, it lifts off. Finish eight runs to win, and tap the stock when you need new cards."),
    ),
)


@dataclass(eq=False, kw_only=True)
class RuleMode(Aside):
    stands_apart = True
    step: int

    @property
    def is_over(self) -> bool:
        return self.attempt.history.at > 0

    @property
    def allowed(self) -> Collection[type[Intent]]:
        return () if self.is_over else SOLVING

    @property
    def is_live(self) -> bool:
        return not self.is_over

    @property
    def state(self) -> PageState:
        return "won" if self.is_over else "playing"

    def title(self) -> str:
        return _("Lesson")

    def subtitle(self, context: Context) -> str:
        return course.lesson_name(course.RULES)

    def offer(self, context: Context) -> Offer:
        rule, taken = _RULES[self.step], self.step + 1
        title = _("Move {at} of {length}.", at=taken, length=len(_RULES))
        if not self.is_over:
            return panel_of(title, [translated(rule.ask)])
        onwards = OpenLesson(lesson=course.RULES, step=taken) if taken < len(_RULES) else ShowTraining()
        return panel_of(title, [translated(rule.praise)], primary(button("next", _("Next"), onwards)))


@dataclass(eq=False, kw_only=True)
class ExampleMode(Comparison):
    stands_apart = True
    habit: str

    def title(self) -> str:
        return translated(self.name)

    def subtitle(self, context: Context) -> str:
        return translated(strict_twin(self.origin.game).name)

    def offer(self, context: Context) -> Offer:
        history, name = self.history, translated(self.names[self.is_better])
        move = history.upcoming or (None if history.moves else DEAL)
        title = self.captions()[self.is_better] or name
        if move:
            title = _("{way}: {move}", way=name, move=move_words(history.position, move))
        series = "practice" if course.is_done(context.archive, self.habit) else "lesson"
        practise = primary(button("next", _("Practise"), NextPuzzle(series=series, habit=self.habit)))
        notes = [as_sentence(habit_name(self.habit)), translated(HABITS[self.habit].text)]
        return panel_of(title, notes, *self.line_buttons(), practise)

    def advance_after(self) -> int | None:
        """The cards are new to the player, and each move has words to read."""
        return _STEP_MS if self.playing else None


@on(Mode, OpenLesson)
def open_lesson(session: Session, _mode: Mode, intent: OpenLesson) -> None:
    if intent.lesson == course.RULES:
        game = game_of(session, _small(_table_of(_RULES[intent.step]), lifts=intent.step + 1 == len(_RULES)))
        lay_out(session, RuleMode(game, underneath=underneath(session), step=intent.step))
        return
    table, wrong, right, gain = picture(intent.lesson)
    game = game_of(session, _small(table, lifts=gain == "runs"))
    lines = () if wrong == (DEAL,) else wrong, right
    example = ExampleMode(
        game,
        underneath=underneath(session),
        history=History(game.attempt.position),
        name=phrase("Lesson"),
        lines=lines,
        gain=gain,
        names=(phrase("Not this"), phrase("But this")),
        captions=partial(_captions, game.attempt.position, lines, gain),
        back=phrase("Close"),
        habit=intent.lesson,
    )
    example.start(better=False)
    lay_out(session, example)


def _captions(table: Position, lines: tuple[Line, Line], kind: GainKind) -> tuple[str, ...]:
    counts = (0 if kind in ("alive", "shape") else count_gains(table, line).of(kind) for line in lines)
    return captions(table, lines[0], Gain(kind, *counts))


def _table_of(rule: _Rule) -> Position:
    piles = [column.split() for column in rule.columns]
    cards = tuple(tuple(_card(text.upper()) for text in pile) for pile in piles)
    return Position(GAMES["spider-2"], cards, tuple(sum(map(str.islower, pile)) for pile in piles), (), (), ())


def _card(text: str) -> Card:
    return make_card(RANK_LETTERS.index(text[0]) + 1, SUIT_LETTERS.index(text[1]))


def _small(table: Position, *, lifts: bool) -> Position:
    """With no foundations and no stock, unless they play a part."""
    game = replace(table.game, lifts_runs=lifts, stock_row=len(table.stock))
    return table._replace(game=game)


def after_move(session: Session) -> None:
    mode = session.mode
    if isinstance(mode, RuleMode):
        course.note_steps(session.archive, course.RULES, mode.step + 1, session.now.today)
        applaud(session)
