"""Moving the cards inside a review, to find the better move or to see what happens. No game is changed by it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from suitruns._coach.judge.judgement import glance
from suitruns._coach.judge.tries import try_move
from suitruns._coach.review.words import idea_words
from suitruns._coach.wording import as_sentence
from suitruns._engine.notation import format_moves
from suitruns._engine.position import Move, Position
from suitruns._engine.rules import is_won
from suitruns._engine.unseen import blank_columns
from suitruns._fair import visible
from suitruns._jobs import Job
from suitruns._language import _
from suitruns._play.attempt import Attempt
from suitruns._play.findings import Mistake
from suitruns._play.saved_game import SavedGame

from ...actions import movement, transitions
from ...actions.dispatch import dispatch
from ...parts.marks import marked
from ...parts.widgets import button, primary
from ...protocol import coach, intents
from ...protocol.base import Control, Intent
from ...state.coaching import Coaching
from ...state.feature import on, under
from ...state.jobs import Wish
from ...state.modes.aside import Aside
from ...state.modes.base import Offer
from ...state.modes.own_game import Playing
from ...state.open_game import OpenGame
from ...state.policy import MOVING, Policy
from ...state.session import Session
from .chart import chance_words
from .reviewing import Reviewing

# So many wrong tries bring the idea, and one more the move.
_TRIES_BEFORE_THE_IDEA = 2


@dataclass
class Trying(Policy):
    is_coached = False
    reviewing: Reviewing

    def allows(self, intent: type[Intent]) -> bool:
        return intent in MOVING


@dataclass
class Exploring(Trying):
    chances: dict[Position, float] = field(default_factory=dict)
    is_won: bool = False
    # A card has turned up that was never seen in the game.
    is_blind: bool = False

    def allows(self, intent: type[Intent]) -> bool:
        if self.is_blind:
            return intent is intents.Undo
        return not self.is_won and intent in (*MOVING, intents.Undo, intents.Redo)

    def after_move(self, attempt: Attempt) -> Policy:
        return replace(self, is_won=attempt.facts.finished, is_blind=bool(blank_columns(attempt.position)))

    def offer(self, attempt: Attempt) -> Offer:
        title = _("And that wins.") if self.is_won else chance_words(self.chances.get(attempt.position))
        if self.is_blind:
            title = _("You never saw what turns up here.")
        notes = [_("Move the cards as you like. Nothing here changes your game.")]
        return Offer(title, (primary(_back_button()),), panel={"notes": notes, "more": None})


@dataclass
class Finding(Trying):
    mistake: Mistake
    notes: tuple[str, ...]
    wrong_tries: int = 0
    is_weighing: bool = False

    def allows(self, intent: type[Intent]) -> bool:
        return not self.is_weighing and super().allows(intent)

    def after_move(self, attempt: Attempt) -> Policy:
        return replace(self, is_weighing=True)

    def offer(self, attempt: Attempt) -> Offer:
        has_idea = self.wrong_tries >= _TRIES_BEFORE_THE_IDEA
        clue = button("clue", _("Show the move") if has_idea else _("Give me the idea"), coach.GiveClue())
        return Offer(_("Find the better move"), (clue, _back_button()), panel={"notes": list(self.notes), "more": None})


def _back_button() -> Control:
    return button("stop-trying", _("Back to the review"), intents.Cancel())


@on(Reviewing, coach.TryMoves)
def try_moves(session: Session, mode: Reviewing, _intent: Intent) -> None:
    if is_won(mode.history.position):
        return
    mode.playing = False
    riddle = mode.riddle()
    policy = Finding(mode, riddle.mistake, riddle.teaser) if riddle and riddle.mistake else Exploring(mode)
    _lay_out(session, policy, riddle.played if riddle else None)
    session.outbox.events.append({"kind": "focus", "control": None})


@on(Reviewing, intents.Tap, intents.Drop)
def touch_a_card(session: Session, mode: Reviewing, intent: Intent) -> None:
    if not isinstance(intent, intents.Tap) or intent.card is not None or intent.pile == "stock":
        try_moves(session, mode, coach.TryMoves())
        if session.playing:
            dispatch(session, intent)


def _lay_out(session: Session, policy: Trying, wrong: Move | None) -> None:
    """The position under review, in a game of its own."""
    reviewing = policy.reviewing
    played = reviewing.history.played
    attempt = Attempt(SavedGame("", reviewing.origin, moves=format_moves(played), at=len(played)))
    mode = Aside(OpenGame(attempt, Coaching(session.timer, attempt)), policy, underneath=reviewing)
    mode.notes.marks = [marked("losing", attempt.history, wrong)] if wrong else []
    transitions.enter(session, mode)
    offer = policy.offer(attempt)
    session.say(" ".join([as_sentence(offer.message), *(offer.panel["notes"] if offer.panel else ())]))


def weigh_try(session: Session, _game: OpenGame) -> None:
    mode = session.playing
    if mode and isinstance(mode.policy, Finding):
        session.wait_for(_("Thinking…"), _weigh(session, mode.policy, mode.attempt.history.played[-1]))


def _weigh(session: Session, finding: Finding, move: Move) -> Job[None]:
    position = finding.reviewing.history.position
    is_right, lines = yield from try_move(position, finding.mistake, move)
    session.happened("hinted" if is_right else "refused")
    tries = finding.wrong_tries + 1
    if is_right:
        _reveal(session, finding, lines[:1])
    elif tries > _TRIES_BEFORE_THE_IDEA:
        _reveal(session, finding, ())
    else:
        idea = idea_words(position, finding.mistake) if tries == _TRIES_BEFORE_THE_IDEA else ()
        notes = tuple(dict.fromkeys((_("Not that one."), *lines, *idea)))
        _lay_out(session, replace(finding, notes=notes, wrong_tries=tries, is_weighing=False), move)


@under(Finding, coach.GiveClue)
def give_clue(session: Session, _mode: Playing, finding: Finding, _intent: coach.GiveClue) -> None:
    if finding.wrong_tries >= _TRIES_BEFORE_THE_IDEA:
        _reveal(session, finding, ())
    else:
        idea = idea_words(finding.reviewing.history.position, finding.mistake)
        _lay_out(session, replace(finding, notes=idea, wrong_tries=_TRIES_BEFORE_THE_IDEA, is_weighing=False), None)


def _reveal(session: Session, finding: Finding, verdict: tuple[str, ...]) -> None:
    finding.reviewing.answered[finding.mistake.at] = verdict
    _go_back(session, finding)


@under(Trying, intents.Cancel)
def cancel(session: Session, mode: Playing, policy: Trying, _intent: intents.Cancel) -> None:
    if mode.held:
        movement.put_back(session)
    else:
        _go_back(session, policy)


def _go_back(session: Session, policy: Trying) -> None:
    transitions.enter(session, policy.reviewing)
    session.say(policy.reviewing.timeline()["label"])


def wishes(session: Session) -> Iterator[Wish]:
    mode = session.playing
    if mode and isinstance(mode.policy, Exploring) and not mode.policy.is_blind:
        position = mode.attempt.position
        if position not in mode.policy.chances:
            yield Wish(("chance", mode), partial(_find_chance, session, mode.policy, position))


def _find_chance(session: Session, exploring: Exploring, position: Position) -> Job[None]:
    exploring.chances[position] = (yield from glance(visible(position))).chance
    session.say(as_sentence(chance_words(exploring.chances[position])))
