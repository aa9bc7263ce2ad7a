"""The positions at which a review stops to say something."""

from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from ..._engine.position import DEAL, Line
from ..._fair import is_all_known, visible
from ..._language import _, ngettext
from ..._play.findings import CERTAIN, GainKind, Mistake
from ..judge.principles import principle_advice
from ..judge.stretch import Find
from ..judge.words import better_words, cause_words, change_words, cost_words, find_words, played_words, said
from ..wording import move_words, other_move_words
from . import words
from .par_words import leg_words, par_words, win_words
from .review import GameReview, Luck

MomentKind: TypeAlias = Literal["opening", "mistake", "find", "luck", "last", "par", "ending"]

# Sound play earns praise only while the game has this much of a chance, and from so many stretches in a row.
_IN_PLAY, _LEAST_IN_A_ROW = 50, 3


class Moment(NamedTuple):
    kind: MomentKind
    # The position that is shown.
    at: int
    title: str
    lines: tuple[str, ...]
    # The moves that were made from there, and the line to set beside them.
    made: Line = ()
    better: Line = ()
    # For a mistake and a find: the worse line, and what tells the two apart. In a find the better is the player's own.
    worse: Line = ()
    gain: GainKind | None = None
    # For a mistake: the finding, and what to say while its answer is hidden.
    mistake: Mistake | None = None
    teaser: tuple[str, ...] = ()


def story(review: GameReview, undone: int = 0) -> list[Moment]:
    """The first page, the moments in order, and the end. `undone` moves were taken back and still counted."""
    found = [luck_moment(review, luck) for luck in review.strokes]
    found += [mistake_moment(review, mistake) for mistake in review.mistakes]
    if review.find:
        found.append(_find(review, review.find))
    found += _against_par(review, undone) if review.won else _last_chance(review)
    lesson = words.lesson(review.went_wrong) if review.findings else ""
    advice = principle_advice(words.costliest_principle(review.went_wrong)) or lesson
    ending = Moment("ending", len(review.moves), _("The end of the game"), said(outcome(review, undone), advice))
    return [_opening(review, lesson), *sorted(found, key=lambda moment: moment.at), ending]


def outcome(review: GameReview, undone: int = 0) -> str:
    """The whole game in a sentence; nothing while that is not known."""
    if review.won:
        return win_words(len(review.moves) + undone, len(review.over_par.par) if review.over_par else None)
    if not review.can_prove:
        return _("Some cards were never seen, so nobody can tell whether this game could be won.")
    return words.proof_words(review.proof, len(review.moves), review.dealt_winnable) if review.proof.looks else ""


def mistake_moment(review: GameReview, mistake: Mistake) -> Moment:
    at, _size, principle, _chance, _cost, worse, better, gain = mistake
    position, made = review.positions[at], review.made_from(at)
    if tuple(move for move in made if move != DEAL) != worse[: len(made)]:
        # An earlier release stored it, and judged one move.
        made = made[:1]
    played = played_words(position, mistake, made)
    earlier = [other.at for other in review.mistakes if principle and other.principle == principle and other.at < at]
    again = _("The same went wrong at move {number}.", number=max(earlier) + 1) if earlier else ""
    lines = said(played, better_words(position, mistake), cause_words(position, worse, better, gain.kind), again)
    teaser = said(played, cost_words(mistake), again)
    return Moment(
        "mistake", at, words.mistake_title(mistake), lines, made, better or (DEAL,), worse, gain.kind, mistake, teaser
    )


def luck_moment(review: GameReview, luck: Luck) -> Moment:
    at, before, after = luck
    is_good = after > before
    title = _("Move {number}: good luck", number=at + 1) if is_good else _("Move {number}: bad luck", number=at + 1)
    cause = words.luck_words(review.positions[at], review.moves[at], is_good=is_good)
    return Moment("luck", at + 1, title, (cause, change_words(before / CERTAIN, after / CERTAIN)))


def _opening(review: GameReview, lesson: str) -> Moment:
    is_weighed = len(review.chances) == len(review.positions) and review.luck is not None
    change = words.luck_and_play_words(review.chances[0], review.chances[-1], review.luck or 0) if is_weighed else ()
    take_away = f"{lesson} {words.repeat_words(review.went_wrong)}".strip() if lesson else _("Still studying…")
    return Moment("opening", 0, _("The story of this game"), said(*change, take_away, _praise(review)))


def _praise(review: GameReview) -> str:
    if review.stage in ("weighing", "judging"):
        return ""
    if review.find:
        return _("Well done: your plan at move {number} beat the obvious one.", number=review.find.at + 1)
    sound = (
        each.is_sound and each.chance >= _IN_PLAY and at not in review.hinted for at, _to, each in review.stretches
    )
    best = max((sum(row) for _is_sound, row in groupby(sound)), default=0)
    words = ngettext("Well done: {count} sound plan in a row.", "Well done: {count} sound plans in a row.", best)
    return words if best >= _LEAST_IN_A_ROW else ""


def _find(review: GameReview, find: Find) -> Moment:
    made, title = review.made_from(find.at), _("Move {number}: your best find", number=find.at + 1)
    lines = find_words(review.positions[find.at], find, made)
    return Moment("find", find.at, title, lines, made, find.line, find.obvious_line, find.gain.kind)


def _last_chance(review: GameReview) -> list[Moment]:
    at, line, lost, _looks = review.proof
    if at is None or not line or review.stage in ("weighing", "judging"):
        return []
    position, played = review.positions[at], review.moves[at] if at < len(review.moves) else None
    won = _("This still won: {move}.", move=other_move_words(position, line[0], played))
    if played is None:
        lines: tuple[str, ...] = (_("You could still have won when you stopped."), won)
        return [Moment("last", at, _("The game was not lost"), lines, (), line)]
    title, lines = _("Your last known chance"), (move_made(review, at), won)
    if review.looked_sound(at) and not is_all_known(visible(position)):
        lines += (_("On what you could see, your move was a reasonable one."),)
    elif lost == at + 1:
        title = _("Move {number} lost the game", number=at + 1)
    return [Moment("last", at, title, lines, (played,), line)]


def move_made(review: GameReview, at: int) -> str:
    move = move_words(review.positions[at], review.moves[at])
    return _("You followed a hint: {move}.", move=move) if at in review.hinted else _("You played: {move}.", move=move)


def _against_par(review: GameReview, undone: int) -> list[Moment]:
    over = review.over_par
    if over is None:
        return []
    title, *lines = par_words(over, len(review.moves), undone)
    worst = over.worst_leg
    if worst is None:
        return [Moment("par", 0, title, tuple(lines))]
    heading, leg = _("Where most of the extra moves went"), leg_words(review.positions[worst.start], worst)
    if worst.start == 0:
        return [Moment("par", 0, title, (*lines, leg))]
    return [Moment("par", 0, title, tuple(lines)), Moment("par", worst.start, heading, (leg,))]
