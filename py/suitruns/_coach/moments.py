"""The positions at which a review stops to say something."""

from typing import Literal, NamedTuple, TypeAlias

from .._engine.position import Line, Move
from .._language import _, ngettext
from .hints import purpose_in_view
from .lessons import explanation, par_words, spending_words, stretch_words
from .review import Review
from .turning_points import TurningPoint
from .way_out import LastChance
from .wording import move_words, other_move_words, proof_words, reason_words

Kind: TypeAlias = Literal["mistake", "luck", "last", "par"]
_GOOD_CHANCE = 0.5


class Moment(NamedTuple):
    kind: Kind
    # The position that is shown.
    at: int
    title: str
    lines: tuple[str, ...]
    # The move that was made there, and what to set beside it.
    played: Move | None = None
    better: Line = ()


def moments(review: Review, undone: int = 0) -> list[Moment]:
    """In the order of play. `undone` is how many moves were taken back and still counted."""
    # A mistake teaches even in a lost game, but luck no longer matters.
    telling = [point for point in review.turning_points if point.kind == "mistake" or point.at < review.bounds.lost]
    found = [_turning_point(review, point) for point in telling or review.turning_points]
    if review.won:
        found = _against_par(review, undone) + found
    elif last := review.last_chance:
        found = _with_last_chance(found, _last_chance(review, last))
    return sorted(found, key=lambda moment: moment.at)


def main_moment(review: Review) -> tuple[Kind, int]:
    """What matters most: par after a win; else the move proved to lose, the worst mistake, or the last chance."""
    last = review.last_chance
    if review.won or last is None:
        return "par", 0
    errors = [point for point in review.turning_points if point.kind == "mistake" and point.at <= last.at]
    gave_up_early = last.played is None and bool(review.chances) and review.chances[-1] >= _GOOD_CHANCE
    if last.is_exact or gave_up_early:
        errors = [point for point in errors if point.at == last.at]
    if errors:
        return "mistake", max(errors, key=lambda point: point.swing).at
    return "last", last.at


def _turning_point(review: Review, point: TurningPoint) -> Moment:
    move, number = review.moves[point.at], point.at + 1
    lines = tuple(explanation(review.positions[point.at], move, point))
    if point.at >= review.bounds.lost:
        lines += (_("By then, the game was already lost."),)
    if point.kind == "mistake":
        return Moment("mistake", point.at, _("Move {number}: a mistake", number=number), lines, move, point.better)
    if point.after > point.before:
        return Moment("luck", number, _("Move {number}: good luck", number=number), lines)
    return Moment("luck", number, _("Move {number}: bad luck", number=number), lines)


def _with_last_chance(found: list[Moment], last: Moment) -> list[Moment]:
    """A mistake that has the same two arrows says it all."""
    for index, moment in enumerate(found):
        if (moment.at, moment.better[:1]) == (last.at, last.better[:1]):
            found[index] = moment._replace(lines=(*moment.lines, _("The better move is proved to win.")))
            return found
    return [*found, last]


def _last_chance(review: Review, last: LastChance) -> Moment:
    position, winning = review.positions[last.at], last.line[0]
    lines = [
        _("This still won: {move}.", move=other_move_words(position, winning, last.played)),
        reason_words(purpose_in_view(position, last.line)),
    ]
    if last.played is None:
        title = _("The game was not lost")
    else:
        lines.insert(0, _("You played: {move}.", move=move_words(position, last.played)))
        title = _("Move {number} lost the game", number=last.at + 1) if last.is_exact else _("Your last proved chance")
    blamed = [point.at for point in review.turning_points if point.kind == "mistake"]
    if review.stage == "complete" and not blamed:
        lines.append(_("On what you could see, you made no clear mistake."))
    elif review.stage == "complete" and last.played and last.at not in blamed:
        lines.append(_("On what you could see, your move was a reasonable one."))
    return Moment("last", last.at, title, tuple(lines), last.played, last.line)


def _against_par(review: Review, undone: int) -> list[Moment]:
    over = review.over_par
    if over is None:
        return []
    extra, worst = len(review.moves) + undone - len(over.par), over.worst_stretch
    lines = spending_words(over) if worst else []
    if undone:
        lines.insert(0, ngettext("{count} move was undone.", "{count} moves were undone.", undone))
    if extra <= 0:
        return [Moment("par", 0, _("As good as par"), (_("You wasted nothing. Well played!"),))]
    title = ngettext("{count} move over par", "{count} moves over par", extra)
    found = [Moment("par", 0, title, tuple(lines))]
    if worst:
        words = stretch_words(review.positions[worst.start], worst)
        if worst.start == 0:
            return [Moment("par", 0, title, (*lines, words))]
        found.append(Moment("par", worst.start, _("Where most of the extra moves went"), (words,)))
    return found


def outcome(review: Review, undone: int = 0) -> str:
    """The whole game in a sentence."""
    if not review.won:
        return proof_words(review.last_chance, lost_from_start=review.bounds.lost == 0)
    made = len(review.moves) + undone
    if review.over_par:
        return par_words(made, len(review.over_par.par))
    return ngettext("You won in {count} move.", "You won in {count} moves.", made)
