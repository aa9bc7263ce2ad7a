"""The start of a visit, and the browser's news during it."""

from base64 import b64decode
from datetime import date

from suitruns._jobs import finish
from suitruns._language import ENGLISH, _, read_catalogue, speak
from suitruns._play.origin import DAILY, Daily

from ..actions import deals, movement, transitions
from ..actions.days import bring_overdue_daily, bring_todays_daily, day_of, replace_untouched_daily
from ..actions.dispatch import dispatch
from ..parts.bindings import page_bindings
from ..parts.piles import playable_piles
from ..protocol import intents
from ..protocol.own_position import ReturnToPosition
from ..protocol.records import ShowToday
from ..protocol.training import ReturnToPuzzle
from ..screen.table import stamp
from ..state.feature import Feature, on
from ..state.modes.base import Mode, worded
from ..state.modes.dealing import Dealing
from ..state.modes.movable import Held
from ..state.modes.own_game import Playing
from ..state.session import Browser, Session

# A game that was lost or stuck is taken to be given up when it has not been moved for so long.
_GIVEN_UP_MS = 3_600_000


@on(Dealing, intents.Start)
def start(session: Session, _mode: Dealing, intent: intents.Start) -> None:
    session.browser = Browser(intent.about, intent.hidden, intent.touch)
    _speak(session, intent.language)
    session.outbox.events.append({"kind": "bindings", "bindings": page_bindings()})
    session.archive.open(intent.stored)
    session.load_settings()
    is_new_day = _note_visit(session)
    held = {_make_early_moves(session, play): play["held"] for play in intent.early}
    if uid := session.archive.latest(intent.tab_game):
        deals.resume(session, uid)
    if intent.fragment:
        dispatch(session, intents.OpenLink(fragment=intent.fragment))
    else:
        bring_todays_daily(session)
    ensure_game(session)
    if mode := session.playing:
        _hold(session, mode, held.get(stamp(mode.attempt.history)))
    if not (intent.fragment or intent.early):
        dispatch(session, ReturnToPosition(is_reload=bool(intent.tab_game)))
        dispatch(session, ReturnToPuzzle(tab=intent.tab_game))
        if is_new_day:
            _open_on_today(session)


def _note_visit(session: Session) -> bool:
    """Says whether it is the day's first, and not the first ever."""
    archive, now = session.archive, session.now
    noted = archive.note("notices").get("visit")
    last = noted if isinstance(noted, int) else archive.last_saved
    is_new_day = last > 0 and day_of(last, now) < now.today
    if not session.browser.hidden and (is_new_day or last != noted or last > now.epoch):
        archive.update_note("notices", {"visit": now.epoch}, now.epoch)
    return is_new_day and not session.browser.hidden


def _open_on_today(session: Session) -> None:
    """Unless the player was in the middle of something."""
    mode = session.own_table
    if mode is None or session.dialog:
        return
    facts = mode.attempt.facts
    if facts.in_progress:
        loss = session.archive.result(facts.uid) if facts.at_dead_end else None
        if loss is None or session.now.epoch - loss.when < _GIVEN_UP_MS:
            return
        if isinstance(facts.origin, Daily):
            dispatch(session, intents.OpenDaily(suits=facts.origin.suits))
    dispatch(session, ShowToday())


def _make_early_moves(session: Session, play: intents.EarlyPlay) -> str:
    """Make them as of the day on which the player did, and give the stamp of the table that they lead to."""
    if not play["moves"]:
        return play["stamp"]
    now, session.now = session.now, session.now._replace(today=date.fromisoformat(play["day"]))
    if not deals.resume(session, play["game"]) and play["link"]:
        dispatch(session, intents.OpenLink(fragment=play["link"]))
    mode, reached = session.playing, ""
    if mode and stamp(mode.attempt.history) == play["stamp"]:
        for move in play["moves"]:
            dispatch(session, intents.Drop(card=move["card"], pile=move["pile"], target=move["target"]))
            # The coach may be holding the move back.
            if session.jobs.awaited:
                finish(session.jobs.awaited.job)
        reached = stamp(mode.attempt.history)
    else:
        session.notify(_("The game had moved on since that table was drawn, so those moves were not made."))
    session.now = now
    return reached


def _hold(session: Session, mode: Playing, card: int | None) -> None:
    history = mode.attempt.history
    for pile in playable_piles(history.position):
        if card in (ids := history.ids(pile)):
            movement.pick_up(session, mode, Held(pile, len(ids) - ids.index(card)))


def ensure_game(session: Session) -> None:
    """When no deal is coming, go back to what was on the table, or else to the daily."""
    mode = session.mode
    if isinstance(mode, Dealing) and session.jobs.awaited is None:
        if mode.previous:
            transitions.enter(session, mode.previous)
        else:
            deals.choose(session, DAILY)


@on(Mode, intents.Language)
def switch_language(session: Session, _mode: Mode, intent: intents.Language) -> None:
    _speak(session, intent.language)
    if mode := session.playing:
        reword = mode.offered and mode.offered.reword
        mode.offered = worded(reword) if reword else None
        # The coach looks again, and no arrow stays without its words.
        mode.notes.inspected, mode.notes.standing = False, ()
        mode.notes.marks = mode.notes.marks if reword or not mode.is_coached else []


def _speak(session: Session, language: intents.SpokenLanguage) -> None:
    compiled = language["catalogue"]
    session.browser.catalogue = read_catalogue(b64decode(compiled)) if compiled else ENGLISH
    session.browser.languages = language["choices"]
    session.browser.number_marks = language.get("number_marks", "")
    speak(session.browser.catalogue, session.browser.number_marks)


@on(Mode, intents.Visibility)
def visibility(session: Session, _mode: Mode, intent: intents.Visibility) -> None:
    session.browser.hidden = intent.hidden
    if not intent.hidden:
        is_new_day = _note_visit(session)
        bring_todays_daily(session)
        if is_new_day:
            _open_on_today(session)


@on(Mode, intents.Midnight)
def midnight(session: Session, _mode: Mode, _intent: intents.Midnight) -> None:
    _note_visit(session)
    bring_todays_daily(session)


def settle(session: Session) -> None:
    ensure_game(session)
    replace_untouched_daily(session)
    bring_overdue_daily(session)


FEATURE = Feature((start, switch_language, visibility, midnight), settle=settle)
