"""Moving the cards inside a review, to find the better move or to see what happens. No game is changed by it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from suitruns._coach.judge.stretch import ends_stretch, stretch_from
from suitruns._coach.judge.tries import judge_try
from suitruns._coach.judge.words import idea_words
from suitruns._coach.wording import as_sentence
from suitruns._engine.position import Line, Move, Position
from suitruns._engine.rules import is_won, legal_moves
from suitruns._engine.unseen import blank_columns
from suitruns._jobs import Job
from suitruns._language import _
from suitruns._play.findings import Mistake

from ...actions import overlays
from ...actions.dispatch import dispatch
from ...parts.marks import marked
from ...parts.widgets import button, primary
from ...protocol import intents
from ...protocol.base import Control, Intent
from ...protocol.review import GiveClue, TryMoves
from ...state.feature import on
from ...state.jobs import Wish
from ...state.modes.base import Context, Offer, panel_offer
from ...state.modes.movable import MOVING
from ...state.modes.overlay import Aside
from ...state.session import Session
from .chart import chance_words
from .review_mode import ReviewMode

# So many wrong tries bring the idea, and one more the plan.
_TRIES_BEFORE_THE_IDEA = 2


@dataclass(eq=False, kw_only=True)
class FreeTry(Aside):
    chances: dict[Position, float] = field(default_factory=dict)
    carries = True

    @property
    def is_blind(self) -> bool:
        """A card has turned up that was never seen in the game."""
        return bool(blank_columns(self.attempt.position))

    @property
    def allowed(self) -> Collection[type[Intent]]:
        if self.is_blind:
            return (intents.Undo,)
        return () if self.attempt.facts.finished else (*MOVING, intents.Undo, intents.Redo)

    def offer(self, context: Context) -> Offer:
        attempt = self.attempt
        title = _("And that wins.") if attempt.facts.finished else chance_words(self.chances.get(attempt.position))
        if self.is_blind:
            title = _("You never saw what turns up here.")
        notes = [_("Move the cards as you like. Nothing here changes your game.")]
        return panel_offer(title, notes, primary(_back_button()))


@dataclass(eq=False, kw_only=True)
class RiddleTry(Aside):
    underneath: ReviewMode
    mistake: Mistake
    # What the player did from there in the game.
    made: Line
    words: tuple[str, ...]
    wrong_tries: int = 0
    carries = True

    @property
    def tried(self) -> Line:
        return self.attempt.history.played[self.mistake.at :]

    @property
    def is_whole(self) -> bool:
        """Whether the try has come to the end of a stretch. Until then, nothing is settled."""
        history = self.attempt.history
        if not self.tried:
            return False
        is_stuck = not any(legal_moves(history.position))
        return (
            is_stuck
            or self.tried == self.made
            or ends_stretch(history.snapshots[history.at - 1].position, self.tried[-1])
        )

    @property
    def allowed(self) -> Collection[type[Intent]]:
        return (GiveClue,) if self.is_whole else (GiveClue, *MOVING, *[intents.Undo] * bool(self.tried))

    def offer(self, context: Context) -> Offer:
        has_idea = self.wrong_tries >= _TRIES_BEFORE_THE_IDEA
        clue = button("clue", _("Show the plan") if has_idea else _("Give me the idea"), GiveClue())
        go_on = (_("That settles nothing yet. Go on with your plan."),) if self.tried and not self.is_whole else ()
        return panel_offer(_("Find the better move"), (*self.words, *go_on), clue, _back_button())


def _back_button() -> Control:
    return button("stop-trying", _("Back to the review"), intents.Cancel())


@on(ReviewMode, TryMoves)
def try_moves(session: Session, mode: ReviewMode, _intent: Intent) -> None:
    if is_won(mode.history.position):
        return
    mode.playing = False
    riddle = mode.riddle()
    game = overlays.game_of(session, mode.origin, mode.history.played)
    if riddle and riddle.mistake:
        posed = RiddleTry(game, underneath=mode, mistake=riddle.mistake, made=riddle.made, words=riddle.teaser[:1])
        _pose(session, posed, riddle.made[0])
    else:
        overlays.lay_over(session, FreeTry(game, underneath=mode))


@on(ReviewMode, intents.Tap, intents.Drop)
def touch_a_card(session: Session, mode: ReviewMode, intent: Intent) -> None:
    if not isinstance(intent, intents.Tap) or intent.card is not None or intent.pile == "stock":
        try_moves(session, mode, TryMoves())
        if session.movable:
            dispatch(session, intent)


def _pose(session: Session, mode: RiddleTry, wrong: Move | None) -> None:
    mode.game = overlays.game_of(session, mode.underneath.origin, mode.underneath.history.played)
    mode.notes.marks = [marked("losing", mode.attempt.history, wrong)] if wrong else []
    overlays.lay_over(session, mode)


def weigh_try(session: Session) -> None:
    mode = session.mode
    if isinstance(mode, RiddleTry) and mode.is_whole:
        session.wait_for(_("Thinking…"), _weigh(session, mode))


def _weigh(session: Session, mode: RiddleTry) -> Job[None]:
    is_right, verdict = yield from judge_try(mode.underneath.history.position, mode.mistake, mode.made, mode.tried)
    session.happened("hinted" if is_right else "refused")
    tries, wrong = mode.wrong_tries + 1, (_("Not that one."), verdict)
    if is_right or tries > _TRIES_BEFORE_THE_IDEA:
        _reveal(session, mode, (verdict,) if is_right else (" ".join(wrong),))
    else:
        idea = idea_words(mode.mistake) if tries == _TRIES_BEFORE_THE_IDEA else ()
        _pose(session, replace(mode, words=tuple(dict.fromkeys((*wrong, *idea))), wrong_tries=tries), None)


@on(RiddleTry, GiveClue)
def give_clue(session: Session, mode: RiddleTry, _intent: GiveClue) -> None:
    if mode.wrong_tries >= _TRIES_BEFORE_THE_IDEA:
        _reveal(session, mode, ())
    else:
        _pose(session, replace(mode, words=idea_words(mode.mistake), wrong_tries=_TRIES_BEFORE_THE_IDEA), None)


def _reveal(session: Session, mode: RiddleTry, verdict: tuple[str, ...]) -> None:
    mode.underneath.answered[mode.mistake.at] = verdict
    overlays.close(session, mode)


def wishes(session: Session) -> Iterator[Wish]:
    mode = session.mode
    if isinstance(mode, FreeTry) and not mode.is_blind and mode.attempt.position not in mode.chances:
        yield Wish(("chance", mode), partial(_find_chance, session, mode, mode.attempt.position))


def _find_chance(session: Session, mode: FreeTry, position: Position) -> Job[None]:
    mode.chances[position] = (yield from stretch_from(position).prepare()).chance
    session.say(as_sentence(chance_words(mode.chances[position])))
