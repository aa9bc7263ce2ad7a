"""Watching the solution."""

from collections.abc import Iterator

from suitruns._jobs import Job
from suitruns._language import _, phrase
from suitruns._play.history import History

from ...actions import assistance, deals, playback, transitions
from ...parts.widgets import button, dialog, text
from ...protocol import intents
from ...protocol.dialogs import DialogView
from ...state.feature import MenuRow, on, panel
from ...state.modes.own_game import OwnGame
from ...state.modes.playback import Playback
from ...state.session import Session


@panel(OwnGame, intents.ShowSolution)
def solution(session: Session, mode: OwnGame, _intent: intents.ShowSolution) -> DialogView:
    attempt = mode.attempt
    if assistance.solution_is_locked(session, attempt.origin):
        why = _("A daily's solution opens once you have finished or ended it.")
        return dialog("solution", _("Watch the solution"), text(why))
    foot = [button("from-start", _("From the start"), intents.WatchSolution(from_start=True))]
    if attempt.state != "won" and attempt.history.at:
        foot.insert(0, button("from-here", _("From here"), intents.WatchSolution(from_start=False)))
    return dialog(
        "solution",
        _("Watch the solution"),
        text(_("You can pause and step, or take over at any point. Your own moves are kept.")),
        text(_("Games with these cards will then count as assisted, and cannot set a record.")),
        foot=foot,
    )


@on(OwnGame, intents.WatchSolution)
def watch_solution(session: Session, mode: OwnGame, intent: intents.WatchSolution) -> None:
    game, own = mode.game, mode.attempt.history
    played = () if intent.from_start else own.played

    def job() -> Job[None]:
        verdict, line = yield from game.coaching.solution(own.positions()[: len(played) + 1], deals.PROOF_SECONDS)
        if line:
            history, name = History(own.start, played + line, at=len(played)), phrase("the solution")
            playback.give_away(session, Playback(game, underneath=mode, history=history, name=name, playing=True))
        elif verdict == "lost":
            session.notify(_("There is no solution from there."))
        else:
            session.notify(_("No solution was found."))

    playback.check_unlocked(session, mode.attempt.origin)
    transitions.wait_for_deal(session, _("Working out the solution…"), job())


def menu_rows(session: Session) -> Iterator[MenuRow]:
    if session.own_table:
        yield MenuRow("coach", button("solution", _("Watch the solution"), intents.ShowSolution()))
