"""The intents that choose what to play."""

from datetime import timedelta

from suitruns._engine.deals import parse_deal_number
from suitruns._engine.errors import InputError
from suitruns._engine.games import strict_twin
from suitruns._engine.position_text import parse_in_own_suits
from suitruns._language import _, phrase, translated
from suitruns._play.daily import parse_day
from suitruns._play.links import Link, fragment_in, named_by, parse_fragment
from suitruns._play.origin import Daily, Dealt, Numbered, OwnPosition

from ...actions import assistance, deals, movement, transitions
from ...actions.dispatch import dispatch
from ...protocol import intents
from ...protocol.training import OpenPuzzle
from ...screen.tray import switch_is_open
from ...state.dealer import Proven
from ...state.feature import on
from ...state.modes.base import Mode
from ...state.modes.dealing import Dealing
from ...state.modes.overlay import Overlay
from ...state.modes.own_game import OwnGame, Playing
from ...state.modes.playback import Playback
from ...state.session import Session


@on(Mode, intents.NewGame)
def new_game(session: Session, mode: Mode, _intent: intents.NewGame) -> None:
    shown = (mode.home if isinstance(mode, Overlay) and mode.stands_apart else mode).shown
    origin = shown.origin if shown else Daily.of(session.now.today)
    game = deals.as_preferred(session, origin.game) if isinstance(origin, Daily) else origin.game
    deals.deal_practice(session, game, leaving=True)


@on(Mode, intents.Choose)
def choose(session: Session, _mode: Mode, intent: intents.Choose) -> None:
    deals.choose(session, intent.mode)


@on(Playing, intents.Switch)
def switch(session: Session, mode: Playing, intent: intents.Switch) -> None:
    origin = mode.attempt.origin
    if switch_is_open(mode) and (isinstance(origin, Daily) or intent.mode != strict_twin(origin.game).id):
        deals.choose(session, intent.mode)


@on(Mode, intents.OpenDaily)
def open_daily(session: Session, _mode: Mode, intent: intents.OpenDaily) -> None:
    """A date's daily; its result, if it has been played and no replay is in progress."""
    day = parse_day(intent.day) if intent.day else session.now.today
    origin = Daily.of(day, intent.suits)
    result = session.archive.daily(day, origin.mode)
    other = session.archive.peek(session.archive.find(origin) or "")
    if result and result.uid and (other is None or other.at_dead_end) and deals.resume(session, result.uid):
        dispatch(session, intents.ShowResult())
    else:
        deals.open_deal(session, Link(origin))


@on(Mode, intents.Resume)
def resume(session: Session, _mode: Mode, intent: intents.Resume) -> None:
    deals.resume(session, intent.uid)


def _restart(session: Session, mode: OwnGame | Playback, _intent: intents.Restart) -> None:
    game, facts = mode.game, mode.game.attempt.facts
    if not facts.finished and (isinstance(facts.origin, Daily) or not game.attempt.started):
        # The same attempt goes on, since a daily's undone moves stay counted.
        game.attempt.resume()
        movement.go_back(session, game, 0, _("Back at the start."))
        return
    again = transitions.next_attempt(session, game)
    if facts.assisted:
        assistance.helped(again)
    transitions.put_on_table(session, again, leaving=True)


restart = on(OwnGame, intents.Restart)(_restart)
play_what_is_shown = on(Playback, intents.Restart)(_restart)


@on(Mode, intents.DealNumber)
def deal_number(session: Session, mode: Mode, intent: intents.DealNumber) -> None:
    if (fragment := fragment_in(intent.number)) is not None:
        _follow(session, fragment)
    elif mode.shown:
        deals.open_deal(session, Link(Numbered(mode.shown.origin.game, parse_deal_number(intent.number))))


@on(Mode, intents.PlayAnyway)
def play_anyway(session: Session, _mode: Mode, intent: intents.PlayAnyway) -> None:
    if intent.position:
        link = Link(OwnPosition.of(parse_in_own_suits(intent.position)))
    else:
        link = _not_in_advance(session, parse_fragment(intent.fragment))
    game = deals.begin(session, Proven(link.origin, ()))
    if intent.lost:
        game.coaching.knowledge.learn_lost([game.attempt.history.start])
    deals.attach_challenge(session, game, link)


@on(Mode, intents.NextProven)
def next_proven(session: Session, _mode: Mode, intent: intents.NextProven) -> None:
    if isinstance(origin := parse_fragment(intent.fragment).origin, Dealt):
        deals.begin_when_found(session, session.dealer.deal_after(origin))


@on(Mode, intents.OpenLink)
def open_link(session: Session, _mode: Mode, intent: intents.OpenLink) -> None:
    try:
        _follow(session, intent.fragment)
    except InputError as error:
        session.notify(translated(error.args[0]))


def _follow(session: Session, fragment: str) -> None:
    try:
        named = named_by(fragment)
    except InputError as error:
        raise InputError(phrase("That link cannot be opened: {cause}.", cause=error.args[0])) from None
    if isinstance(named, str):
        dispatch(session, OpenPuzzle(puzzle=named))
    elif isinstance(named, Link):
        deals.open_deal(session, _not_in_advance(session, named))
    elif not ((uid := session.archive.find_practice(named)) and deals.resume(session, uid)):
        deals.deal_practice(session, named)


def _not_in_advance(session: Session, link: Link) -> Link:
    """A daily from beyond tomorrow is a practice deal, or it would make a streak in advance."""
    if isinstance(link.origin, Daily) and link.origin.day > session.now.today + timedelta(days=1):
        return link._replace(origin=Numbered(link.origin.game, link.origin.number))
    return link


@on(OwnGame, intents.SetDifficulty)
def set_difficulty(session: Session, mode: OwnGame, intent: intents.SetDifficulty) -> None:
    game, before = mode.attempt.origin.game, session.settings["difficulty"]
    session.change_setting("difficulty", {**before, strict_twin(game).id: intent.difficulty})
    if _is_untouched_practice(mode) and intent.difficulty not in ("any", mode.attempt.facts.grade):
        deals.deal_practice(session, game)
        _show_new_deal(session, "difficulty", before)


@on(OwnGame, intents.SetRelaxed)
def set_relaxed(session: Session, mode: OwnGame, intent: intents.SetRelaxed) -> None:
    game, before = mode.attempt.origin.game, session.settings["relaxed"]
    session.change_setting("relaxed", intent.relaxed)
    if _is_untouched_practice(mode) and deals.as_preferred(session, game) is not game:
        deals.choose(session, game.id)
        _show_new_deal(session, "relaxed", before)


def _show_new_deal(session: Session, setting: str, before: object) -> None:
    session.dialog = None
    if isinstance(session.mode, Dealing):
        session.mode.if_cancelled = {setting: before}


def _is_untouched_practice(mode: OwnGame) -> bool:
    facts = mode.attempt.facts
    return isinstance(facts.origin, Numbered) and not (facts.effort or facts.finished or facts.challenge)


@on(Dealing, intents.Cancel)
def stop_dealing(session: Session, mode: Dealing, _intent: intents.Cancel) -> None:
    if mode.previous:
        session.say(_("Cancelled."))
        for setting, value in mode.if_cancelled.items():
            session.change_setting(setting, value)
        transitions.enter(session, mode.previous)
