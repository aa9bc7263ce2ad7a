"""A whole review at once, for the command line."""

from suitruns._coach.judge.principles import principle_name
from suitruns._coach.judge.words import cost_words
from suitruns._coach.review.moments import Moment, luck_moment, mistake_moment, outcome, story
from suitruns._coach.review.review import GameReview
from suitruns._engine.notation import format_moves
from suitruns._engine.position import Line, Position
from suitruns._jobs import finish
from suitruns._language import percent
from suitruns._play.findings import CERTAIN, Mistake

_BARS = "▁▂▃▄▅▆▇█"
_CURVE_WIDTH = 70


def review_game(start: Position, moves: Line) -> GameReview:
    review = GameReview(start, moves)
    finish(review.study())
    return review


def as_json(review: GameReview) -> dict[str, object]:
    points = {luck.at: _point(luck.at, luck_moment(review, luck)) for luck in review.strokes}
    for mistake in review.mistakes:
        points[mistake.at] = _point(mistake.at, mistake_moment(review, mistake)) | _mistake(mistake)
    return {
        "last_winnable": review.proof.last_winnable,
        "line": _texts(review.proof.line),
        "first_lost": review.proof.first_lost,
        "chances": [chance / CERTAIN for chance in review.chances],
        "turning_points": [points[at] for at in sorted(points)],
        "par": len(review.over_par.par) if review.over_par else None,
        "accuracy": review.accuracy,
        "luck": (review.luck or 0) / CERTAIN,
        "play": (review.play or 0) / CERTAIN,
    }


def summary(review: GameReview) -> str:
    opening, *moments, _ending = story(review)
    head = [outcome(review), *opening.lines]
    if review.accuracy is not None:
        head.insert(1, f"Accuracy: {review.accuracy} of 100.")
    return "\n\n".join(
        ["\n".join(head), _curve([chance / CERTAIN for chance in review.chances]), *map(_paragraph, moments)]
    )


def _point(at: int, moment: Moment) -> dict[str, object]:
    return {
        "move": at + 1,
        "kind": moment.kind,
        "better": str(moment.better[0]) if moment.better else None,
        "reason": " ".join(_sentences(moment)),
    }


def _mistake(mistake: Mistake) -> dict[str, object]:
    gain = mistake.gain
    return {
        "size": mistake.size,
        "principle": mistake.principle,
        "played_line": _texts(mistake.played_line),
        "better_line": _texts(mistake.better_line),
        "gain": {"kind": gain.kind} if gain.kind in ("alive", "shape") else gain._asdict(),
    }


def _paragraph(moment: Moment) -> str:
    lines = _sentences(moment)
    if moment.mistake:
        lines.append(f"Your line:   {format_moves(moment.made)}")
        lines.append(f"Better line: {format_moves(moment.better)}")
    elif moment.kind == "last":
        lines.append(f"This wins from after move {moment.at}: {format_moves(moment.better)}")
    habit = principle_name(moment.mistake and moment.mistake.principle)
    return "\n  ".join([f"{moment.title}. {habit}." if habit else f"{moment.title}.", *lines])


def _sentences(moment: Moment) -> list[str]:
    return [*moment.lines, cost_words(moment.mistake)] if moment.mistake else list(moment.lines)


def _texts(line: Line) -> list[str]:
    return [str(move) for move in line]


def _curve(chances: list[float]) -> str:
    step = len(chances) // _CURVE_WIDTH + 1
    bars = "".join(_BARS[min(int(chance * len(_BARS)), len(_BARS) - 1)] for chance in chances[::step])
    return f"The chance of winning, without seeing a hidden card:\n{percent(chances[0])} {bars} {percent(chances[-1])}"
