"""Training's part of the protocol."""

from .base import Intent


class ShowTraining(Intent):
    # Whether the list of recent puzzles is unfolded.
    recent: bool = False


class OpenLesson(Intent):
    """By its id, or a principle's; or "placement"."""

    lesson: str


class NextPuzzle(Intent):
    """The next of a series, such as "daily", "mistakes", "practice", "ladder" or "game". `habit` is its subject."""

    series: str
    habit: str = ""


class OpenPuzzle(Intent):
    """By what a link has after `#puzzle=`."""

    puzzle: str


class ReturnToPuzzle(Intent, role="news"):
    """After a reload, in the tab that had this game."""

    tab: str


class RetryPuzzle(Intent): ...


class ChoosePlan(Intent):
    index: int


class SetPractice(Intent, role="adjustment"):
    """The games that practice keeps to; nothing, for those that the player plays."""

    games: str


class StepBack(Intent):
    """To where the goal was last in reach."""
