"""The one place where the mode changes, and with it the clock and the save."""

from dataclasses import replace

from suitruns._jobs import Job
from suitruns._language import _
from suitruns._play.attempt import Attempt
from suitruns._play.origin import Origin
from suitruns._play.saved_game import SavedGame

from ..parts.widgets import button
from ..protocol.coach import Review
from ..protocol.intents import Resume
from ..state.modes.base import Mode, Offer
from ..state.modes.dealing import Dealing
from ..state.modes.own_game import Playing, mode_of
from ..state.open_game import GameNotes, OpenGame
from ..state.session import Session
from . import assistance


def enter(session: Session, mode: Mode) -> None:
    """Whatever the player was waiting for belonged to the mode that is left."""
    left = session.mode.own_game
    session.let_go()
    session.mode, session.jobs.awaited = mode, None
    if left and left is not mode.own_game:
        _run_clock(session, left, running=False)
    keep_time(session)


def keep_time(session: Session) -> None:
    """The clock runs only while a begun game is in sight with no dialog over it, and is saved when it stops."""
    if game := session.mode.own_game:
        running = session.mode.clock_runs and game.attempt.started and not (session.browser.hidden or session.dialog)
        _run_clock(session, game, running=running)


def _run_clock(session: Session, game: OpenGame, *, running: bool) -> None:
    clock = game.attempt.clock
    stops = clock.since is not None and not running
    clock.set_running(session.now.tick, running=running)
    if stops:
        save(session, game)


def save(session: Session, game: OpenGame) -> None:
    proofs = game.coaching.proofs_to_keep(game.attempt.history)
    session.archive.save(game.attempt.saved(session.now.tick, proofs), session.now.epoch)


def changed(session: Session, game: OpenGame) -> None:
    """Show and save a game that has just been opened, paused, resumed or ended."""
    assistance.note_known_cards(session, game)
    assistance.apply_standing_rules(session, game)
    enter(session, mode_of(game))
    save(session, game)


def moved(session: Session, game: OpenGame) -> None:
    """A move was made or undone."""
    mode = session.movable
    if mode is None or mode.game is not game:
        mode = Playing(game)
    is_own = mode.own_game is game
    if is_own:
        assistance.apply_standing_rules(session, game)
    enter(session, mode.after_move())
    if is_own:
        save(session, game)
    for feature in session.features:
        feature.after_move(session, game)


def new_game(session: Session, origin: Origin) -> OpenGame:
    attempt = Attempt.begin(session.archive.new_uid(), origin, session.now.today)
    return OpenGame.of(attempt, session.timer)


def next_attempt(session: Session, earlier: OpenGame) -> OpenGame:
    """A new game of the same deal, which keeps what is known of the deal, and any challenge."""
    facts = earlier.attempt.facts
    attempt = Attempt.begin(session.archive.new_uid(), facts.origin, session.now.today)
    attempt.answer_challenge(facts.challenge, facts.to_beat)
    attempt.set_grade(facts.grade)
    return OpenGame(attempt, GameNotes(session.timer, attempt, earlier.coaching.knowledge))


def load(session: Session, uid: str) -> OpenGame | None:
    saved = session.archive.load(uid)
    if saved is None:
        return None
    attempt = Attempt(saved)
    if not attempt.whole:
        session.archive.report_unsound(uid)
    return OpenGame.of(attempt, session.timer)


def put_on_table(session: Session, game: OpenGame, *, leaving: bool = False) -> None:
    """No game is thrown away. With `leaving`, a practice game counts as played until it is taken up again."""
    previous = session.mode.own_game
    was = previous.attempt.facts if previous and previous.attempt.uid != game.attempt.uid else None
    enter(session, mode_of(game))
    if was and leaving:
        session.archive.leave(was.uid, session.now.epoch)
    changed(session, game)
    session.hands.cursor = 0
    session.focus(None)
    session.say(f"{game.attempt.origin.full_name}.")
    if was and _is_worth_resuming(was, game.attempt.origin, leaving=leaving):
        buttons = [button("last-game", _("Back to your last game"), Resume(uid=was.uid))]
        if was.at and session.archive.result(was.uid):
            buttons.append(button("review", _("Review it"), Review(uid=was.uid)))
        session.offer(Offer("", tuple(buttons)))


def _is_worth_resuming(was: SavedGame, now: Origin, *, leaving: bool) -> bool:
    """Choosing its mode again leads back to any other game in progress."""
    if was.in_progress:
        return leaving or was.origin.mode == now.mode
    return was.unfinished and bool(was.challenge)


def wait_for_deal(session: Session, label: str, job: Job[None]) -> None:
    """The job puts something on the table. If it ends or is cancelled without, the mode before it comes back."""
    mode = session.mode
    enter(session, Dealing(mode.previous if isinstance(mode, Dealing) else mode))
    session.wait_for(label, job)


def follow(session: Session, game: OpenGame, saved: SavedGame | None) -> None:
    """Take up what another tab has made of the player's game. Nothing is saved, or the tabs would echo."""
    was = game.attempt
    if saved:
        ms = saved.ms if saved.finished else max(saved.ms, was.clock.elapsed(session.now.tick))
        game.attempt = Attempt(replace(saved, ms=ms))
    if saved is None or (was.history.played, was.state) != (game.attempt.history.played, game.attempt.state):
        session.mode = session.mode.over(mode_of(game) if saved else Dealing())
        session.jobs.awaited = session.dialog = None
