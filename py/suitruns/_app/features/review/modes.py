"""What the page shows during a review, and while a better line is played out from it."""

from dataclasses import dataclass

from suitruns._coach.hints import purpose_in_view
from suitruns._coach.moments import Kind, Moment, moments, outcome
from suitruns._coach.review import Review
from suitruns._coach.wording import as_sentence, move_words, reason_words
from suitruns._engine.position import DEAL
from suitruns._engine.rules import is_won
from suitruns._language import _, percent, pgettext

from ...parts.marks import beside, marked
from ...parts.widgets import button, primary, usable_if, with_icon
from ...protocol import coach, intents
from ...protocol.coach import MarkedMove, ReviewView, TimelineView, Verdict
from ...screen.lamp import verdict_name
from ...state.modes.base import Context, Offer
from ...state.modes.watching import Watching


@dataclass(eq=False, kw_only=True)
class Reviewing(Watching):
    review: Review
    # Which moment to show, where one position has two.
    preferred: Kind = "mistake"

    def name(self) -> str:
        return _("review")

    def moments(self) -> list[Moment]:
        return moments(self.review, self._undone())

    def moment(self) -> Moment | None:
        here = [moment for moment in self.moments() if moment.at == self.history.at]
        return min(here, key=lambda moment: moment.kind != self.preferred, default=None)

    def offer(self, context: Context) -> Offer:
        """The buttons are the same in every position, so that none moves under the pointer."""
        moment, review = self.moment(), self.review
        back, _toggle, forward = self.stepping_buttons()
        if review.won:
            main = usable_if(review.over_par is not None, button("watch-par", _("Watch par"), coach.WatchPar()))
        else:
            main = usable_if(review.last_chance is not None, button("retry", _("Retry"), intents.TakeOver()))
        controls = (
            back,
            forward,
            usable_if(bool(self.moments()), button("next-moment", _("Next lesson"), coach.ShowMoment())),
            usable_if(bool(moment and moment.better), button("show-me", _("Show me"), coach.ShowBetter())),
            primary(main),
            with_icon(button("stop-watching", _("Close"), intents.Cancel()), "close"),
        )
        title, _lines = self._words(moment)
        return Offer(title, controls)

    def marks(self) -> list[MarkedMove]:
        moment = self.moment()
        return beside(self.history, moment.played, moment.better[0]) if moment and moment.better else []

    def timeline(self) -> TimelineView:
        title, lines = self._words(self.moment())
        verdicts = self._verdicts()
        label = " ".join([as_sentence(title), *lines])
        chart = self._chart(verdicts)
        return {**super().timeline(), "verdicts": verdicts, "label": label, "notes": list(lines), "review": chart}

    def _undone(self) -> int:
        return self.game.attempt.facts.move_count - len(self.review.moves)

    def _verdicts(self) -> list[Verdict]:
        won, lost = self.review.bounds
        between: Verdict = "undecided" if self.review.stage == "complete" else "thinking"
        indices = range(len(self.review.positions))
        return ["winnable" if index <= won else between if index < lost else "lost" for index in indices]

    def _words(self, moment: Moment | None) -> tuple[str, tuple[str, ...]]:
        if moment:
            return moment.title, moment.lines
        history = self.history
        title = _("After move {at} of {length}", at=history.at, length=len(history.moves))
        lines = []
        if not self.review.won:
            lines.append(_verdict_words(self._verdicts()[history.at]))
        if history.upcoming:
            lines.append(_("You played: {move}.", move=move_words(history.position, history.upcoming)))
        return title if history.at else _("At the start"), tuple(lines)

    def _chart(self, verdicts: list[Verdict]) -> ReviewView:
        review, at, shown, stops = self.review, self.history.at, self.moment(), self.moments()
        deals = [index for index, move in enumerate(review.moves, 1) if move == DEAL]
        snapshots = enumerate(self.history.snapshots)
        runs = [index for index, after in snapshots if any(effect.kind == "lift" for effect in after.effects)]
        kinds = {moment.kind for moment in stops}
        signs = (
            ("mistake", _("Mistake"), "mistake" in kinds),
            ("luck", _("Luck"), "luck" in kinds),
            ("last", _("Last chance"), "last" in kinds),
            ("deal", pgettext("on the review's curve", "Deal"), deals),
            ("run", pgettext("on the review's curve", "Run"), runs),
        )
        legend: list[tuple[str, str]] = [(verdict, verdict_name(verdict)) for verdict in dict.fromkeys(verdicts)]
        # Four suits seldom rise far, and their curve would lie along the floor.
        ceiling = 50 if review.chances and max(review.chances) <= 0.5 else 100
        is_weighed = at < len(review.chances)
        return {
            "heading": _(
                "Chances without peeking: {chance}", chance=percent(review.chances[at]) if is_weighed else "…"
            ),
            "working": "" if review.stage == "complete" else _("Still studying…"),
            "chances": [round(100 * chance) for chance in review.chances],
            "ceiling": (ceiling, percent(ceiling / 100)),
            "deals": deals,
            "runs": runs,
            "moments": [{"kind": m.kind, "at": m.at, "label": m.title, "chosen": m == shown} for m in stops],
            "legend": legend + [(kind, meaning) for kind, meaning, is_drawn in signs if is_drawn],
            "outcome": outcome(review, self._undone()),
        }


def _verdict_words(verdict: Verdict) -> str:
    if verdict == "winnable":
        return _("You could still win from here.")
    return _("The game was lost by now.") if verdict == "lost" else _("No win has been found from here.")


@dataclass(eq=False, kw_only=True)
class BetterLine(Watching):
    reviewing: Reviewing
    caption: str
    # Whether it is a whole win, which later games of the deal are marked for.
    gives_away: bool

    def name(self) -> str:
        return self.caption

    def offer(self, context: Context) -> Offer:
        back = primary(button("stop-watching", _("Back to the review"), intents.Cancel()))
        return Offer(self.progress(), (*self.stepping_buttons(), self.speed_button(), back))

    def timeline(self) -> TimelineView:
        history = self.history
        if move := history.upcoming:
            purpose = purpose_in_view(history.position, tuple(history.moves[history.at :]))
            lines = [_("Next: {move}.", move=move_words(history.position, move))]
            if purpose:
                lines.append(reason_words(purpose))
        else:
            lines = [_("And that wins.") if is_won(history.position) else _("That is as far as you could have seen.")]
        if self.gives_away:
            lines.append(_("Now that you have seen a win, a later game of this deal is assisted and sets no best."))
        return {**super().timeline(), "notes": lines}

    def marks(self) -> list[MarkedMove]:
        move = self.history.upcoming
        return [marked("winning", self.history, move)] if move else []
