"""Playing or judging a position that the player has entered."""

from suitruns._coach.wording import as_sentence
from suitruns._engine.unseen import playable
from suitruns._jobs import Job
from suitruns._language import _, ngettext
from suitruns._play.links import Link
from suitruns._play.origin import OwnPosition
from suitruns._solver import search

from ...actions import assistance, deals, transitions
from ...parts import questions
from ...parts.widgets import button
from ...protocol.own_position import JudgePosition, PlayPosition
from ...state.feature import on
from ...state.modes.base import Mode, Offer
from ...state.session import Session
from . import editor
from .editor_dialog import show_editor
from .editor_state import Editor


@on(Mode, PlayPosition)
def play(session: Session, _mode: Mode, intent: PlayPosition) -> None:
    origin = OwnPosition.of(playable(editor.unwon(session, intent.text)))
    goes_on = deals.in_progress(session, origin) and not intent.afresh
    (deals.prove if intent.afresh else deals.open_deal)(session, Link(origin))
    if goes_on:
        afresh = button("afresh", _("Start afresh"), PlayPosition(text=origin.text, afresh=True))
        session.offer(Offer(as_sentence(_("You are playing this position already")), (afresh,)))


@on(Mode, JudgePosition)
def judge(session: Session, _mode: Mode, intent: JudgePosition) -> None:
    position = playable(editor.unwon(session, intent.text))
    origin, own = OwnPosition.of(position), assistance.judging_would_assist(session, position)

    def job() -> Job[None]:
        outcome = yield from session.allow(deals.PROOF_SECONDS).run(search(position))
        if own:
            assistance.helped(own)
            transitions.save(session, own)
        if outcome.verdict != "winnable":
            session.show(lambda: questions.unproved(Link(origin), outcome.verdict))
            return
        found = ngettext(
            "The computer found a win in {count} move.",
            "The computer found a win in {count} moves.",
            len(outcome.moves),
        )
        session.kept(Editor).verdict = f"{as_sentence(_('This position can be won'))} {found}"
        session.say(session.kept(Editor).verdict)
        show_editor(session)

    if own and not intent.confirmed:
        go_on = button("ask-anyway", _("Ask anyway"), JudgePosition(text=origin.text, confirmed=True))
        session.show(lambda: questions.would_assist(_("This position is from your own game"), go_on))
    else:
        session.wait_for(_("Working out whether it can be won…"), job())
