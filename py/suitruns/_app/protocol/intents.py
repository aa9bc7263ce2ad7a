"""What the page can ask for. Pointer, keys and controller all come down to these."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from suitruns._play.settings import Difficulty

from .base import Intent

Direction: TypeAlias = Literal["left", "right", "up", "down"]
HelpPage: TypeAlias = Literal["rules", "controls", "tips", "points"]


class PageTime(TypedDict):
    """Sent with every intent: the page's monotonic milliseconds, those since 1970, the date, and what is left of it."""

    tick: float
    epoch: int
    today: str
    until_midnight: int


class About(TypedDict):
    release: str
    tracker: str
    licences: str
    browser: str
    # Why the last Python stopped, if one did.
    error: str


class SpokenLanguage(TypedDict):
    code: str
    # A compiled gettext catalogue in base64; empty for English.
    catalogue: str
    # Each language's code and its own name.
    choices: list[tuple[str, str]]
    # Those between thousands and before decimals, if the browser names a region for the language.
    number_marks: NotRequired[str]


class EarlyMove(TypedDict):
    card: int
    pile: str
    target: str


class EarlyPlay(TypedDict):
    """What the page showed on one table before Python was up, on this visit or on one that Python never reached."""

    # Of the table as it was drawn. That is a stored game's, or else the opening of the deal in the link.
    stamp: str
    game: str
    link: str
    # The date of the first move.
    day: str
    moves: list[EarlyMove]
    held: int | None


# News from the browser


class Start(Intent, role="news"):
    stored: dict[str, str]
    # The game that this tab showed before it was reloaded.
    tab_game: str
    fragment: str
    hidden: bool
    touch: bool
    about: About
    language: SpokenLanguage
    early: list[EarlyPlay]


class Language(Intent, role="news"):
    language: SpokenLanguage


class Visibility(Intent, role="news"):
    hidden: bool


class Midnight(Intent, role="news"):
    """The date has changed, which the request's moment already says."""


class Advance(Intent, role="news"):
    """It is time for the next move of a play-out."""


class OpenLink(Intent):
    fragment: str


# Input on the table. `focus` is the id of the button that has the focus, if the table has not.


class Tap(Intent, role="input"):
    pile: str
    card: int | None = None
    # Assistive technology presses a pile, and no spot in it.
    whole_pile: bool = False
    # A right-click.
    sends: bool = False


class Drop(Intent, role="input"):
    card: int
    pile: str
    target: str


class Arrow(Intent, role="input"):
    direction: Direction
    focus: str | None = None


class Press(Intent, role="input"):
    sends: bool = False


class Secondary(Intent, role="input"):
    focus: str | None = None


class Read(Intent, role="input"):
    whole_table: bool = False


class CountCards(Intent, role="input"):
    """Show the count, or put it away."""


# Playing


class Deal(Intent, role="input"): ...


class Undo(Intent, role="input"): ...


class Redo(Intent, role="input"): ...


class Pause(Intent, role="input"): ...


class Cancel(Intent): ...


class TakeBack(Intent):
    """A confirmed move off a finished foundation, in move notation."""

    move: str


class RedoTo(Intent):
    index: int


class MarkPosition(Intent): ...


class GoBackTo(Intent):
    index: int


class End(Intent):
    confirmed: bool = False


# Choosing a game. A mode is a game's id or a daily's.


class NewGame(Intent): ...


class Restart(Intent): ...


class Choose(Intent):
    mode: str


class Switch(Intent):
    mode: str


class OpenDaily(Intent):
    """With no day, today's."""

    day: str = ""
    suits: int = 1


class Resume(Intent):
    uid: str


class DealNumber(Intent):
    number: str = ""


class PlayAnyway(Intent):
    """`fragment` or `position` names the cards."""

    fragment: str
    position: str
    lost: bool


class NextProven(Intent):
    fragment: str


class SetDifficulty(Intent, role="adjustment"):
    difficulty: Difficulty


class SetRelaxed(Intent, role="adjustment"):
    relaxed: bool


# Playback


class WatchSolution(Intent):
    from_start: bool


class WatchReplay(Intent): ...


class Seek(Intent):
    index: int


class Step(Intent):
    by: int


class ChangeSpeed(Intent): ...


class TakeOver(Intent): ...


# Around the table


class ChangeSetting(Intent, role="adjustment"):
    name: str
    value: str | bool


class AnswerTip(Intent):
    """To the offer of a setting."""

    setting: Literal["one_tap", "thumb_bar", "four_colours"]
    wanted: bool


class Dismiss(Intent):
    """Only closes the dialog, as any action does."""


class ShowMenu(Intent): ...


class ShowThisGame(Intent): ...


class ShowGames(Intent): ...


class ShowUnfinished(Intent):
    page: int = 0


class ShowNumber(Intent): ...


class ShowSolution(Intent): ...


class ShowChallenge(Intent): ...


class ShowResult(Intent):
    unfolded: bool = False


class ShowSettings(Intent): ...


class ShowHelp(Intent):
    page: HelpPage = "rules"


class ShowAbout(Intent): ...


class ShowReport(Intent): ...


class ShowText(Intent):
    """Text to copy by hand, where the browser will neither share nor copy."""

    text: str
