"""The positions at which a review stops to say something."""

from typing import Literal, NamedTuple, TypeAlias

from ..._engine.position import DEAL, Line, Move
from ..._fair import is_all_known, visible
from ..._language import _
from ..._play.findings import Mistake
from . import words
from .mistakes import Find
from .par_words import par_words, stretch_words, win_words
from .review import Luck, Review

Kind: TypeAlias = Literal["mistake", "find", "luck", "last", "par"]


class Moment(NamedTuple):
    kind: Kind
    # The position that is shown.
    at: int
    title: str
    lines: tuple[str, ...]
    # The move that was made there, and the line to set beside it. In a find, `played` is the obvious move, and the
    # better line is the player's own.
    played: Move | None = None
    better: Line = ()
    # For a mistake and a find: the worse line, and what to say at the end of it and of the better one.
    played_line: Line = ()
    captions: tuple[str, ...] = ()
    # For a mistake: the finding, what to say while its answer is hidden, and what it did to the chance.
    mistake: Mistake | None = None
    teaser: tuple[str, ...] = ()
    cost: str = ""


def moments(review: Review, undone: int = 0) -> list[Moment]:
    """In the order of play. `undone` is how many moves were taken back and still counted."""
    found = [mistake_moment(review, mistake) for mistake in review.mistakes]
    found += [luck_moment(review, luck) for luck in review.luck]
    if review.find:
        found.append(_find(review, review.find))
    found += _against_par(review, undone) if review.won else _last_chance(review)
    return sorted(found, key=lambda moment: moment.at)


def main_moment(review: Review) -> Moment | None:
    """What to open on: the costliest mistake, or failing that the best there is. None until it is known for good."""
    if review.mistakes:
        return mistake_moment(review, review.mistakes[0])
    if review.stage != "complete":
        return None
    order = ("find", "par", "luck") if review.won else ("last", "luck", "find")
    return min(moments(review), key=lambda moment: order.index(moment.kind), default=None)


def outcome(review: Review, undone: int = 0) -> str:
    """The whole game in a sentence; nothing while that is not known."""
    if review.won:
        return win_words(len(review.moves) + undone, len(review.over_par.par) if review.over_par else None)
    if not review.can_prove:
        return _("Some cards were never seen, so nobody can tell whether this game could be won.")
    return words.proof_words(review.proof, len(review.moves), review.dealt_winnable) if review.proof.looks else ""


def mistake_moment(review: Review, mistake: Mistake) -> Moment:
    at, position = mistake.at, review.positions[mistake.at]
    return Moment(
        "mistake",
        at,
        words.mistake_title(mistake),
        words.mistake_words(position, mistake),
        review.moves[at],
        mistake.better_line or (DEAL,),
        mistake.played_line,
        words.captions(position, mistake.played_line, mistake.gain),
        mistake,
        (words.played_words(position, mistake.played_line, mistake.gain),),
        words.cost_words(mistake.chance, mistake.cost),
    )


def luck_moment(review: Review, luck: Luck) -> Moment:
    title, *lines = words.luck_words(review.positions[luck.at], review.moves[luck.at], *luck)
    return Moment("luck", luck.at + 1, title, tuple(lines))


def _find(review: Review, find: Find) -> Moment:
    position = review.positions[find.at]
    title, *lines = words.find_words(position, find)
    obvious, captions = (*find.obvious_line, DEAL)[0], words.captions(position, find.obvious_line, find.gain)
    return Moment("find", find.at, title, tuple(lines), obvious, find.line, find.obvious_line, captions)


def _last_chance(review: Review) -> list[Moment]:
    at, line, lost, _looks = review.proof
    if at is None or not line or review.stage in ("weighing", "judging"):
        return []
    position, played = review.positions[at], review.moves[at] if at < len(review.moves) else None
    title, *lines = words.last_chance_words(
        position,
        at,
        played,
        line[0],
        is_exact=lost == at + 1,
        is_hinted=at in review.hinted,
        is_excused=review.looked_sound(at) and not is_all_known(visible(position)),
    )
    return [Moment("last", at, title, tuple(lines), played, line)]


def _against_par(review: Review, undone: int) -> list[Moment]:
    over = review.over_par
    if over is None:
        return []
    title, *lines = par_words(over, len(review.moves), undone)
    worst = over.worst_stretch
    if worst is None:
        return [Moment("par", 0, title, tuple(lines))]
    heading, stretch = stretch_words(review.positions[worst.start], worst)
    if worst.start == 0:
        return [Moment("par", 0, title, (*lines, stretch))]
    return [Moment("par", 0, title, tuple(lines)), Moment("par", worst.start, heading, (stretch,))]
