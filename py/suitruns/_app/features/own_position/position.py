"""Playing or judging a position that the player has entered."""

from suitruns._engine.unseen import playable
from suitruns._jobs import Job
from suitruns._language import _, ngettext
from suitruns._play.links import Link
from suitruns._play.origin import OwnPosition
from suitruns._solver import search
from suitruns._solver.outcome import Outcome

from ...actions import assistance, deals, transitions
from ...parts import questions
from ...parts.widgets import button, dialog, primary, text
from ...protocol.dialogs import DialogView
from ...protocol.own_position import JudgePosition, PlayPosition, ShowPosition
from ...state.feature import on
from ...state.modes.base import Mode
from ...state.session import Session
from . import editor


@on(Mode, PlayPosition)
def play(session: Session, _mode: Mode, intent: PlayPosition) -> None:
    origin = OwnPosition.of(playable(editor.unwon(session, intent.text)))
    if intent.attempt == "afresh":
        deals.prove(session, Link(origin))
    elif deals.in_progress(session, origin) and not intent.attempt:
        session.show(lambda: _in_progress(origin))
    else:
        deals.open_deal(session, Link(origin))


def _in_progress(origin: OwnPosition) -> DialogView:
    return dialog(
        "position-in-progress",
        _("You are playing this position already"),
        text(_("If you start afresh, that game stays among your unfinished games.")),
        foot=[
            primary(button("go-on", _("Go on with that game"), PlayPosition(text=origin.text, attempt="same"))),
            button("afresh", _("Start afresh"), PlayPosition(text=origin.text, attempt="afresh")),
        ],
    )


@on(Mode, JudgePosition)
def judge(session: Session, _mode: Mode, intent: JudgePosition) -> None:
    position = playable(editor.unwon(session, intent.text))
    origin, own = OwnPosition.of(position), assistance.judging_would_assist(session, position)

    def job() -> Job[None]:
        outcome = yield from session.allow(deals.PROOF_SECONDS).run(search(position))
        if own:
            assistance.helped(own)
            transitions.save(session, own)
        session.show(lambda: _verdict(origin, outcome))

    if own and not intent.confirmed:
        session.show(lambda: _would_assist(origin))
    else:
        session.wait_for(_("Working out whether it can be won…"), job())


def _would_assist(origin: OwnPosition) -> DialogView:
    return dialog(
        "would-assist",
        _("This position is from your own game"),
        text(_("If you ask about it, that game counts as assisted, and cannot set a record.")),
        foot=[
            primary(button("back", _("Back"), ShowPosition())),
            button("ask-anyway", _("Ask anyway"), JudgePosition(text=origin.text, confirmed=True)),
        ],
    )


def _verdict(origin: OwnPosition, outcome: Outcome) -> DialogView:
    if outcome.verdict != "winnable":
        return questions.unproved(Link(origin), outcome.verdict)
    length = len(outcome.moves)
    return dialog(
        "position-winnable",
        _("This position can be won"),
        text(
            ngettext("The computer found a win in {count} move.", "The computer found a win in {count} moves.", length)
        ),
        foot=[primary(button("play-position", _("Play it"), PlayPosition(text=origin.text)))],
    )
