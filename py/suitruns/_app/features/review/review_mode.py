"""What the page shows during a review."""

from dataclasses import dataclass, field

from suitruns._coach.judge.principles import principle_name
from suitruns._coach.review.moments import Moment, MomentKind, move_made, story
from suitruns._coach.review.review import GameReview
from suitruns._coach.review.words import costliest_principle
from suitruns._coach.wording import as_sentence
from suitruns._engine.position import DEAL
from suitruns._engine.rules import is_won
from suitruns._language import _

from ...parts.marks import beside, marked
from ...parts.widgets import button, primary, usable_if, with_icon
from ...protocol import intents
from ...protocol.base import Control
from ...protocol.coach import MarkedMove, ShownVerdict
from ...protocol.review import ShowBetter, ShowMoment, StudyFurther, TimelineView, TryMoves
from ...protocol.training import NextPuzzle, OpenLesson, ShowTraining
from ...state.modes.base import Context, Offer, panel_offer
from ...state.modes.playback import Playback
from .chart import chart, verdicts


@dataclass(eq=False, kw_only=True)
class ReviewMode(Playback):
    review: GameReview
    # Which moment to show, where one position has two.
    preferred: MomentKind = "opening"
    # A mistake's answer is hidden until it is found or asked for. Each of these has what was said of the last try.
    answered: dict[int, tuple[str, ...]] = field(default_factory=dict)
    _told: tuple[object, list[Moment]] = field(default=(None, []), init=False)
    is_live = True

    def spoken(self, context: Context) -> str:
        return self.timeline()["label"]

    def story(self) -> list[Moment]:
        """It is slow to word, so it is kept until the review has more to say, or the language changes."""
        review = self.review
        key = review.stage, len(review.mistakes), review.luck, review.play, review.proof, _("The story of this game")
        if key != self._told[0]:
            self._told = key, story(review, self.game.attempt.facts.move_count - len(review.moves))
        return self._told[1]

    def moment(self) -> Moment | None:
        here = [moment for moment in self.story() if moment.at == self.history.at]
        return min(here, key=lambda moment: moment.kind != self.preferred, default=None)

    def riddle(self) -> Moment | None:
        """The mistake on show, if its answer is still hidden."""
        moment = self.moment()
        return moment if moment and moment.mistake and moment.at not in self.answered else None

    def offer(self, context: Context) -> Offer:
        moment = self.moment()
        close = with_icon(button("stop-watching", _("Close"), intents.Cancel()), "close")
        return panel_offer(*self._words(moment), *self._buttons(moment), close, more=self._more(moment))

    def menu(self, context: Context) -> list[Control]:
        return [*super().menu(context), *([_play_on_button()] if self.can_play_on() else [])]

    def can_play_on(self) -> bool:
        return verdicts(self.review)[self.history.at] == "winnable" and not is_won(self.history.position)

    def marks(self) -> list[MarkedMove]:
        moment = self.moment()
        if not (moment and moment.better):
            return []
        if self.riddle():
            return [marked("losing", self.history, moment.made[0])]
        worse = moment.made if moment.kind != "find" else moment.worse or (DEAL,)
        return beside(self.history, next(iter(worse), None), moment.better[0])

    def timeline(self) -> TimelineView:
        moment = self.moment()
        title, lines = self._words(moment)
        back, _toggle, forward = self.stepping_buttons()
        return {
            **super().timeline(),
            "verdicts": verdicts(self.review),
            "label": " ".join([as_sentence(title), *lines]),
            "review": chart(self.review, self.history, self.story()[1:-1], moment),
            "steps": [back, forward],
        }

    def _buttons(self, moment: Moment | None) -> tuple[Control, ...]:
        """Between the first page and the end they keep their places, so that none moves under the pointer."""
        if moment and moment.kind == "opening":
            onwards = button("next-moment", _("Go through the game"), ShowMoment())
            return (primary(usable_if(self.review.findings is not None, onwards)),)
        if moment and moment.kind == "ending":
            mistakes = NextPuzzle(series="game", habit=self.game.attempt.uid)
            practice = button("practise", _("Practise its mistakes"), mistakes)
            has_puzzles = self.review.went_wrong and self.game.attempt.uid
            return (
                primary(practice if has_puzzles else button("practise", _("Train"), ShowTraining())),
                button("first-page", _("Back to the summary"), ShowMoment(index=-1)),
            )
        has_line = moment is not None and (bool(moment.better) or moment.kind == "par")
        return (
            primary(self._main_button(moment)),
            usable_if(has_line, button("show-me", _("Show me"), ShowBetter())),
            button("next-moment", _("Next"), ShowMoment()),
        )

    def _main_button(self, moment: Moment | None) -> Control:
        if self.riddle():
            return button("try", _("Find the better move"), TryMoves())
        if moment and moment.kind == "last":
            return _play_on_button()
        return usable_if(not is_won(self.history.position), button("try", _("Try other moves"), TryMoves()))

    def _more(self, moment: Moment | None) -> Control | None:
        principle = moment.mistake.principle if moment and moment.mistake and not self.riddle() else None
        if moment and moment.kind == "ending":
            principle = costliest_principle(self.review.went_wrong)
        if principle and (name := principle_name(principle)):
            return button("habit", name, OpenLesson(lesson=principle))
        if moment and moment.kind == "last" and self.review.can_look_further:
            return button("look-further", _("Look further"), StudyFurther())
        return None

    def _words(self, moment: Moment | None) -> tuple[str, tuple[str, ...]]:
        if moment is None:
            return self._plain_words()
        if self.riddle():
            return moment.title, (*moment.teaser, _("Can you find a better move?"))
        return moment.title, (*(self.answered[moment.at] if moment.mistake else ()), *moment.lines)

    def _plain_words(self) -> tuple[str, tuple[str, ...]]:
        history, review = self.history, self.review
        title = _("After move {at} of {length}", at=history.at, length=len(history.moves))
        played = move_made(review, history.at)
        lines = (
            (played,) if review.won or not review.can_prove else (*_verdict_words(verdicts(review)[history.at]), played)
        )
        return title, lines


def _play_on_button() -> Control:
    return button("retry", _("Play on from here"), intents.TakeOver())


def _verdict_words(verdict: ShownVerdict) -> tuple[str, ...]:
    words = {
        "winnable": _("You could still win from here."),
        "lost": _("The game was lost by now."),
        "undecided": _("No win has been found from here."),
    }
    return (words[verdict],) if verdict in words else ()
