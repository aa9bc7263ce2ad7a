"""Questions for the player, one at a time."""

from suitruns._engine.position import Move
from suitruns._language import _, ngettext
from suitruns._play.attempt import Attempt
from suitruns._play.links import Link, deal_fragment
from suitruns._play.origin import Daily, Dealt, OwnPosition
from suitruns._solver.outcome import Verdict

from ..protocol import intents
from ..protocol.base import Control
from ..protocol.dialogs import DialogView
from .widgets import button, dialog, primary, text


def _yes_or_no(id: str, title: str, costs: list[str], yes: Control, no: tuple[str, str]) -> DialogView:
    """The lead is to change nothing, so that a stray press costs nothing."""
    return dialog(id, title, *map(text, costs), foot=[primary(button(*no, intents.Dismiss())), yes])


def end_game(attempt: Attempt, tick: float) -> DialogView:
    points = ngettext(
        "It will finish with the {count} point you have so far.",
        "It will finish with the {count} points you have so far.",
        attempt.score(tick),
    )
    daily = [_("Your first finished try is the day's result.")] if isinstance(attempt.origin, Daily) else []
    end = button("end-game", _("End game"), intents.End(confirmed=True))
    return _yes_or_no("end-game", _("End this game?"), [points, *daily], end, ("keep-playing", _("Keep playing")))


def take_back(move: Move) -> DialogView:
    cost = _("Its points go with it, and the whole run has to be rebuilt before it lifts again.")
    take = button("take-back", _("Take the king back"), intents.TakeBack(move=str(move)))
    return _yes_or_no("take-back", _("Break up a finished run?"), [cost], take, ("leave-it", _("Leave it")))


def would_assist(title: str, go_on: Control) -> DialogView:
    cost = _("Your game will then count as assisted: it is no longer clean, and cannot set a record.")
    return _yes_or_no("would-assist", title, [cost], go_on, ("not-now", _("Not now")))


def unproved(link: Link, verdict: Verdict) -> DialogView:
    origin, lost = link.origin, verdict == "lost"
    if isinstance(origin, OwnPosition):
        title = _("This position cannot be won") if lost else _("No win was found for this position")
    elif lost:
        title = _("Game {number} cannot be won", number=origin.number)
    else:
        title = _("No win was found for game {number}", number=origin.number)
    if lost:
        why = _("{game}: the computer has checked, and no way of playing wins it.", game=origin.title)
    else:
        why = _("{game}: the computer ran out of time, so there may still be one.", game=origin.title)
    fragment = link.fragment or deal_fragment(origin) if isinstance(origin, Dealt) else ""
    position = origin.text if isinstance(origin, OwnPosition) else ""
    intent = intents.PlayAnyway(fragment=fragment, position=position, lost=lost)
    anyway = button("play-anyway", _("Play it anyway"), intent)
    onwards = primary(button("next-proven", _("Next game that can be won"), intents.NextProven(fragment=fragment)))
    return dialog("unproved", title, text(why), foot=[onwards, anyway] if fragment else [anyway])
