"""A whole review at once, for the command line."""

from time import process_time

from .._engine.notation import format_moves
from .._engine.position import Line, Position
from .._language import percent
from .knowledge import Knowledge
from .lessons import explanation, spending_words, stretch_words
from .moments import outcome
from .review import Review
from .turning_points import TurningPoint

# The page has kept up with the game as it was played. Here all the proving is still to do.
_PROOF_SECONDS = 8.0
_BARS = "▁▂▃▄▅▆▇█"
_CURVE_WIDTH = 70


def review_game(start: Position, moves: Line, seconds: float = _PROOF_SECONDS) -> Review:
    review = Review(Knowledge(process_time), start, moves)
    for _pause in review.study(seconds):
        pass
    return review


def as_json(review: Review) -> dict[str, object]:
    last, lost = review.last_chance, review.bounds.lost
    return {
        "last_winnable": last.at if last else None,
        "line": [str(move) for move in last.line] if last else [],
        "first_lost": lost if lost < len(review.positions) else None,
        "chances": [round(chance, 3) for chance in review.chances],
        "turning_points": [
            {
                "move": point.at + 1,
                "kind": point.kind,
                "better": str(point.better[0]) if point.better else None,
                "reason": _explained(review, point),
            }
            for point in review.turning_points
        ],
        "par": len(review.over_par.par) if review.over_par else None,
    }


def summary(review: Review) -> str:
    paragraphs = ["\n".join([outcome(review), *_details(review)]), _curve(review.chances)]
    for point in review.turning_points:
        kind = f"a mistake; {point.better[0]} was better" if point.better else "luck"
        paragraphs.append(f"Move {point.at + 1} ({review.moves[point.at]}): {kind}.\n  {_explained(review, point)}")
    if not any(point.kind == "mistake" for point in review.turning_points):
        paragraphs.append("No clear mistake was found, on what you could see.")
    return "\n\n".join(paragraphs)


def _explained(review: Review, point: TurningPoint) -> str:
    return " ".join(explanation(review.positions[point.at], review.moves[point.at], point))


def _details(review: Review) -> list[str]:
    over, last = review.over_par, review.last_chance
    if over and (worst := over.worst_stretch):
        stretch = stretch_words(review.positions[worst.start], worst)
        return [*spending_words(over), f"At move {worst.start + 1}: {stretch}"]
    return [f"This wins from there: {format_moves(last.line)}"] if last and last.line else []


def _curve(chances: list[float]) -> str:
    step = len(chances) // _CURVE_WIDTH + 1
    bars = "".join(_BARS[min(int(chance * len(_BARS)), len(_BARS) - 1)] for chance in chances[::step])
    return f"The chance of winning, without seeing a hidden card:\n{percent(chances[0])} {bars} {percent(chances[-1])}"
