"""A feature as one value: what it answers, what it would work on, its rows in the menu, and when it acts unasked."""

from collections.abc import Callable, Iterable
from types import ModuleType
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from suitruns._engine.position import Line

from ..protocol.base import Control, Intent
from ..protocol.dialogs import DialogView
from .jobs import Wish
from .modes.base import Mode
from .open_game import OpenGame

if TYPE_CHECKING:
    from .session import Session

M = TypeVar("M", bound=Mode, contravariant=True)
T = TypeVar("T", bound=Intent, contravariant=True)
Handler: TypeAlias = Callable[["Session", M, T], None]
# The menu's own tiles and foot; the two parts of "This game"; and "More games".
Section: TypeAlias = Literal["today", "foot", "table", "coach", "games"]


class Answer(Generic[M, T]):
    """A function, with the modes in which it answers an intent."""

    def __init__(self, handler: Handler[M, T], cases: tuple[tuple[type, type[Intent]], ...]) -> None:
        self.handler, self.cases = handler, cases

    def __call__(self, session: "Session", mode: M, intent: T) -> None:
        self.handler(session, mode, intent)


def on(mode: type[M], *intents: type[T]) -> Callable[[Handler[M, T]], Answer[M, T]]:
    """Answer intents in a mode, and in its subclasses unless they have an answer of their own."""
    return lambda handler: Answer(handler, tuple((mode, intent) for intent in intents))


def panel(mode: type[M], intent: type[T]) -> Callable[[Callable[["Session", M, T], DialogView]], Answer[M, T]]:
    """Answer an intent with a dialog. If the mode changes under it, the dialog follows where it can."""

    def answer(draw: Callable[["Session", M, T], DialogView]) -> Answer[M, T]:
        def show(session: "Session", opened_in: M, asked: T) -> None:
            session.show(lambda: draw(session, session.mode if isinstance(session.mode, mode) else opened_in, asked))

        return on(mode, intent)(show)

    return answer


def answers_in(*modules: ModuleType) -> list[Answer[Any, Any]]:
    return [value for module in modules for value in vars(module).values() if isinstance(value, Answer)]


class MenuRow(NamedTuple):
    section: Section
    control: Control
    # Within a section, lower ranks come first.
    rank: int = 0


class DayItem(NamedTuple):
    """A row of Today."""

    control: Control
    # Its steps that have been taken today, and those that are waiting.
    done: int = 0
    left: int = 0
    # Lower ranks come first.
    rank: int = 0
    # Its line in the day's share.
    share: str = ""


def _nothing(*_arguments: object) -> Any:
    return ()


class Feature(NamedTuple):
    answers: Iterable[Answer[Any, Any]] = ()
    wishes: Callable[["Session"], Iterable[Wish]] = _nothing
    menu_rows: Callable[["Session"], Iterable[MenuRow]] = _nothing
    # After a move is made or undone; and after every request or finished job.
    after_move: Callable[["Session", OpenGame], None] = _nothing
    settle: Callable[["Session"], None] = _nothing
    # Whether it keeps the player's moves from being made now. It may make them later, with the function it is given.
    holds_back: Callable[["Session", Line, Callable[[], None]], bool] = _nothing
    day_items: Callable[["Session"], Iterable[DayItem]] = _nothing


def answer_table(features: Iterable[Feature]) -> dict[tuple[type, type[Intent]], Answer[Any, Any]]:
    table: dict[tuple[type, type[Intent]], Answer[Any, Any]] = {}
    for answer in (answer for feature in features for answer in feature.answers):
        for case in answer.cases:
            if table.setdefault(case, answer) is not answer:
                raise ValueError(f"two answers for {case}")
    return table
