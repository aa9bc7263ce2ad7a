"""The fair player: advice, chances and grades from what can be seen. See docs/fair-player.md."""

from .advice import QUICK, FairAdvice, advise, advise_after
from .arrangements import is_all_known
from .easy_deals import EASY_DEALS
from .grades import Grade, easy_is_rare, grade, is_plainly_easy
from .sight import Visible, sample, visible
from .whole_games import Played, play_out

__all__ = [
    "EASY_DEALS",
    "QUICK",
    "FairAdvice",
    "Grade",
    "Played",
    "Visible",
    "advise",
    "advise_after",
    "easy_is_rare",
    "grade",
    "is_all_known",
    "is_plainly_easy",
    "play_out",
    "sample",
    "visible",
]
