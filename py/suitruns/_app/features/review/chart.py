"""The review's curve: the chance of winning over the game, and what is certain about it."""

from suitruns._coach.review.moments import Moment
from suitruns._coach.review.review import GameReview
from suitruns._coach.wording import chance_text
from suitruns._engine.position import DEAL
from suitruns._language import _, number, percent, pgettext
from suitruns._play.findings import CERTAIN
from suitruns._play.history import History

from ...protocol.coach import ShownVerdict
from ...protocol.review import ChartView, MomentView
from ...screen.lamp import verdict_name


def verdicts(review: GameReview) -> list[ShownVerdict]:
    won, _line, lost, _looks = review.proof

    def verdict(index: int) -> ShownVerdict:
        if won is not None and index <= won:
            return "winnable"
        if lost is not None and index >= lost:
            return "lost"
        return "undecided" if review.stage == "complete" else "thinking"

    return [verdict(index) for index in range(len(review.positions))]


def chance_words(chance: float | None) -> str:
    return _("Chance to win: {chance}", chance="…" if chance is None else chance_text(chance))


def _stop(moment: Moment, *, is_chosen: bool) -> MomentView:
    # Luck comes after its move, as does a last chance at the very end. All else comes before.
    move = number(moment.at + (moment.kind not in ("luck", "last") or bool(moment.made)))
    return {"kind": moment.kind, "at": moment.at, "label": moment.title, "number": move, "chosen": is_chosen}


def chart(review: GameReview, history: History, stops: list[Moment], shown: Moment | None) -> ChartView:
    deals = [index for index, move in enumerate(review.moves, 1) if move == DEAL]
    snapshots = enumerate(history.snapshots)
    runs = [index for index, after in snapshots if any(effect.kind == "lift" for effect in after.effects)]
    drawn = {*(moment.kind for moment in stops), *["deal"] * bool(deals), *["run"] * bool(runs)}
    signs = {
        "mistake": _("Mistake"),
        "find": _("Best find"),
        "luck": _("Luck"),
        "last": _("Last chance"),
        "deal": pgettext("on the review's curve", "Deal"),
        "run": pgettext("on the review's curve", "Run"),
    }
    legend: list[tuple[str, str]] = [(verdict, verdict_name(verdict)) for verdict in dict.fromkeys(verdicts(review))]
    # Four suits seldom rise far, and their curve would lie along the floor.
    ceiling = 50 if review.chances and 2 * max(review.chances) <= CERTAIN else 100
    return {
        "heading": chance_words(review.chances[history.at] / CERTAIN if history.at < len(review.chances) else None),
        "accuracy": "" if review.accuracy is None else _("Accuracy: {number}", number=review.accuracy),
        "working": "" if review.stage == "complete" else _("Still studying…"),
        "chances": [round(100 * chance / CERTAIN) for chance in review.chances],
        "ceiling": (ceiling, percent(ceiling / 100)),
        "deals": deals,
        "runs": runs,
        "moments": [_stop(moment, is_chosen=moment == shown) for moment in stops],
        "legend": legend + [(kind, meaning) for kind, meaning in signs.items() if kind in drawn],
    }
