"""The start of a visit, and the days that pass while the page is open."""

from base64 import b64decode

from .._language import ENGLISH, _, read_catalogue, speak
from .._play.attempt import Attempt
from .._play.links import Link
from .._play.origin import DAILY, Daily
from . import opening, preferences, transitions
from .handlers import dispatch, on
from .input.bindings import page_bindings
from .modes.base import Mode, Offer
from .modes.dealing import Dealing
from .modes.own_game import Finished, OwnGame, Playing
from .protocol import intents
from .session import Browser, Session
from .table_view import stamp
from .widgets import button


@on(Dealing, intents.Start)
def start(session: Session, _mode: Dealing, intent: intents.Start) -> None:
    session.browser = Browser(intent.about, intent.hidden, intent.touch)
    _speak(session, intent.language)
    session.outbox.events.append({"kind": "bindings", "bindings": page_bindings()})
    session.archive.absorb(intent.stored)
    preferences.load(session)
    if uid := session.archive.latest(intent.tab_game):
        opening.resume(session, uid)
    if intent.fragment:
        dispatch(session, intents.OpenLink(fragment=intent.fragment))
    else:
        bring_todays_daily(session)
    ensure_game(session)
    if intent.early:
        _make_early_moves(session, intent.early)


def _make_early_moves(session: Session, early: intents.EarlyPlay) -> None:
    if not isinstance(session.mode, Playing) or early["stamp"] != stamp(session.mode.attempt.history):
        session.notify(_("The game had moved on since that table was drawn, so those moves were not made."))
        return
    now = session.now
    for move in early["moves"]:
        session.now = now._replace(tick=move["tick"])
        dispatch(session, intents.Drop(card=move["card"], pile=move["pile"], target=move["target"]))
    session.now = now


def ensure_game(session: Session) -> None:
    """When no deal is on its way, go back to what was on the table, or else to the daily."""
    mode = session.mode
    if isinstance(mode, Dealing) and session.jobs.awaited is None:
        if mode.previous:
            transitions.stop_dealing(session, mode)
        else:
            opening.choose(session, DAILY)


@on(Mode, intents.Language)
def switch_language(session: Session, mode: Mode, intent: intents.Language) -> None:
    _speak(session, intent.language)
    if isinstance(mode, Playing):
        mode.offered = None


def _speak(session: Session, language: intents.SpokenLanguage) -> None:
    compiled = language["catalogue"]
    session.browser.catalogue = read_catalogue(b64decode(compiled)) if compiled else ENGLISH
    session.browser.languages = language["choices"]
    speak(session.browser.catalogue)


@on(Mode, intents.Visibility)
def visibility(session: Session, _mode: Mode, intent: intents.Visibility) -> None:
    session.browser.hidden = intent.hidden
    if not intent.hidden:
        bring_todays_daily(session)


@on(Mode, intents.Midnight)
def midnight(session: Session, _mode: Mode, _intent: intents.Midnight) -> None:
    bring_todays_daily(session)


def bring_todays_daily(session: Session) -> None:
    """It takes the place of an earlier day's that is finished or untouched, and beside one in progress is offered."""
    mode = session.mode
    if not isinstance(mode, OwnGame) or session.dialog or not _is_outdated(session, mode.attempt):
        return
    origin = Daily.of(session.now.today, mode.attempt.origin.suits)
    if isinstance(mode, Finished) or not mode.attempt.started:
        opening.open_deal(session, Link(origin))
    elif session.archive.daily(session.now.today, origin.mode) is None:
        todays = button("daily", _("Today's daily"), intents.OpenDaily(suits=origin.suits))
        session.offer(Offer(_("This is an earlier day's daily."), (todays,)))


def replace_untouched_daily(session: Session) -> bool:
    """Whether an untouched daily had outlived its date, so that no first move may be made on it."""
    mode = session.mode
    if isinstance(mode, OwnGame) and not isinstance(mode, Finished) and not mode.attempt.started:
        bring_todays_daily(session)
    return session.mode is not mode


def _is_outdated(session: Session, attempt: Attempt) -> bool:
    """A past daily that was opened on purpose, or for a challenge, stays."""
    origin, facts = attempt.origin, attempt.facts
    is_past = isinstance(origin, Daily) and origin.day < session.now.today
    return is_past and not facts.late and (facts.finished or not facts.challenge)
