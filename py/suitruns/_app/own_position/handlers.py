"""Copying the table as text, and playing or judging a position that was pasted."""

from ..._engine.errors import InputError
from ..._engine.position import Position
from ..._engine.position_text import format_position, parse_position
from ..._engine.rules import is_won
from ..._engine.unseen import playable
from ..._language import _, ngettext, phrase
from ..._play.allowance import Job
from ..._play.links import Link
from ..._play.origin import Origin
from ..._solver import search
from ..._solver.outcome import Outcome
from .. import assistance, opening, transitions
from ..dialogs import questions
from ..handlers import on, panel
from ..modes.base import Mode
from ..protocol.base import Control
from ..protocol.dialogs import DialogView
from ..protocol.own_position import JudgePosition, PlayPosition, ShowPosition
from ..session import Session
from ..widgets import button, buttons, dialog, field, note, primary, submits, text


@panel(Mode, ShowPosition)
def own_position(_session: Session, mode: Mode, _intent: ShowPosition) -> DialogView:
    shown = mode.shown
    copy: Control = {"id": "copy", "label": _("Copy this position"), "disabled": True}
    if shown and not shown.face_down:
        copy = {**copy, "copy": format_position(shown.history.position), "disabled": False}
    return dialog(
        "position",
        _("Your own position"),
        text(_("Copy the position on the table as text, hidden cards and all, or paste one here.")),
        buttons(copy),
        field("text", _("Position text"), lines=9),
        note(_('One line names the game and one each column, as in "game: wasp" and "1: <5H> 2C TC".')),
        foot=[
            submits(primary(button("play-position", _("Play it"), PlayPosition())), "text"),
            submits(button("judge-position", _("Can it be won?"), JudgePosition()), "text"),
        ],
    )


def _unwon(written: str) -> Position:
    position = playable(parse_position(written))
    if is_won(position):
        raise InputError(phrase("that position is won already"))
    return position


@on(Mode, PlayPosition)
def play(session: Session, _mode: Mode, intent: PlayPosition) -> None:
    origin = Origin.own(_unwon(intent.text))
    if intent.attempt == "afresh":
        opening.prove(session, Link(origin))
    elif opening.in_progress(session, origin) and not intent.attempt:
        session.show(lambda: _in_progress(origin))
    else:
        opening.open_deal(session, Link(origin))


def _in_progress(origin: Origin) -> DialogView:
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
    position = _unwon(intent.text)
    origin, own = Origin.own(position), assistance.judging_would_assist(session, position)

    def job() -> Job[None]:
        outcome = yield from session.allow(opening.PROOF_SECONDS).run(search(position))
        if own:
            assistance.helped(own)
            transitions.save(session, own)
        session.show(lambda: _verdict(origin, outcome))

    if own and not intent.confirmed:
        session.show(lambda: _would_assist(origin))
    else:
        session.wait_for(_("Working out whether it can be won…"), job())


def _would_assist(origin: Origin) -> DialogView:
    return dialog(
        "would-assist",
        _("This position is from your own game"),
        text(_("If you ask about it, that game counts as assisted, and sets no best.")),
        foot=[
            primary(button("back", _("Back"), ShowPosition())),
            button("ask-anyway", _("Ask anyway"), JudgePosition(text=origin.text, confirmed=True)),
        ],
    )


def _verdict(origin: Origin, outcome: Outcome) -> DialogView:
    if outcome.verdict != "winnable":
        return questions.unproved(Link(origin), outcome.verdict)
    length = len(outcome.moves)
    return dialog(
        "position-winnable",
        _("This position can be won"),
        text(ngettext("The solver found a line of {count} move.", "The solver found a line of {count} moves.", length)),
        foot=[primary(button("play-position", _("Play it"), PlayPosition(text=origin.text)))],
    )
