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


def end_game(attempt: Attempt, tick: float) -> DialogView:
    points = ngettext(
        "It will finish with the {count} point you have so far.",
        "It will finish with the {count} points you have so far.",
        attempt.score(tick),
    )
    daily = _("Your first finished try is the day's result.")
    return dialog(
        "end-game",
        _("End this game?"),
        text(points),
        text(daily) if isinstance(attempt.origin, Daily) else None,
        foot=[
            primary(button("keep-playing", _("Keep playing"), intents.Dismiss())),
            button("end-game", _("End game"), intents.End(confirmed=True)),
        ],
    )


def take_back(move: Move) -> DialogView:
    return dialog(
        "take-back",
        _("Break up a finished run?"),
        text(_("Its points go with it, and the whole run has to be rebuilt before it lifts again.")),
        foot=[
            primary(button("leave-it", _("Leave it"), intents.Dismiss())),
            button("take-back", _("Take the king back"), intents.TakeBack(move=str(move))),
        ],
    )


def would_assist(title: str, go_on: Control) -> DialogView:
    return dialog(
        "would-assist",
        title,
        text(_("Your game will then count as assisted: it is no longer clean, and cannot set a record.")),
        foot=[primary(button("not-now", _("Not now"), intents.Dismiss())), go_on],
    )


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
    fragment, position = (
        (link.fragment or deal_fragment(origin), "") if isinstance(origin, Dealt) else ("", origin.text)
    )
    anyway = intents.PlayAnyway(fragment=fragment, position=position, lost=lost)
    foot = [button("play-anyway", _("Play it anyway"), anyway)]
    if fragment:
        foot.insert(
            0, primary(button("next-proven", _("Next game that can be won"), intents.NextProven(fragment=fragment)))
        )
    return dialog("unproved", title, text(why), foot=foot)
