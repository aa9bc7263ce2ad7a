"""Asking the coach to sit beside the player, and what that may cost."""

from suitruns._language import _
from suitruns._play.findings import Coached
from suitruns._play.origin import Daily

from ...actions import transitions
from ...actions.dispatch import dispatch
from ...parts.widgets import button, buttons, choice, dialog, note, primary, text
from ...protocol.coach import InviteCoach, ShowCoach
from ...protocol.dialogs import DialogView
from ...protocol.intents import ChangeSetting, Dismiss, NewGame
from ...screen.tips import has_seen
from ...screen.tray import COACH_NOTICE
from ...state.feature import on, panel
from ...state.modes.base import Mode
from ...state.modes.own_game import Playing
from ...state.open_game import coach_needs_leave, has_coach
from ...state.session import Session


@panel(Mode, ShowCoach)
def coach_dialog(session: Session, _mode: Mode, _intent: ShowCoach) -> DialogView:
    facts, is_on = session.own_table and session.own_table.attempt.facts, session.settings["coach"]
    cost = _("From its first stop, a game counts as assisted: it is no longer clean, and cannot set a record.")
    asks = facts and coach_needs_leave(facts)
    off = button("coach-off", _("Switch it off"), InviteCoach(to="none"))
    foot = [off if is_on else button("not-now", _("Not now"), Dismiss())]
    if not asks:
        foot.append(primary(button("coach-on", _("Done") if is_on else _("Switch it on"), InviteCoach(to="any"))))
    elif facts and (isinstance(facts.origin, Daily) or facts.challenge):
        foot.append(button("coach-here", _("In this game"), InviteCoach(to="this")))
        foot.append(primary(button("coach-new", _("In a practice game"), InviteCoach(to="new"))))
    else:
        foot.append(primary(button("coach-on", _("Switch it on"), InviteCoach(to="this"))))
    chosen = session.settings["coach_level"]
    levels = (
        choice(f"coach-{level}", name, ChangeSetting(name="coach_level", value=level), chosen=level == chosen)
        for level, name in (("big", _("Big mistakes only")), ("all", _("All that matter")))
    )
    return dialog(
        "coach",
        _("Play with the coach"),
        text(_("After a costly mistake, the coach stops you before the next card shows, so that you can try again.")),
        text(_("It sees only the cards that you see.")),
        buttons(*levels, label=_("Stop me for"), captioned=True, style="segments"),
        text(cost) if asks else note(f"{cost} {_('The coach joins a daily or a challenge only when you ask.')}"),
        foot=foot,
    )


@on(Mode, InviteCoach)
def invite(session: Session, _mode: Mode, intent: InviteCoach) -> None:
    session.change_setting("coach", intent.to != "none")
    if intent.to == "this" and (own := session.own_table):
        own.attempt.set_coached(own.attempt.facts.coached or Coached())
        transitions.save(session, own.game)
    elif intent.to == "new":
        dispatch(session, NewGame())
    elif intent.to == "none" and (playing := session.playing) and not playing.notes.standing:
        playing.offered = None


def settle_in(session: Session, mode: Playing) -> None:
    """The coach stays with a game that it has joined. It is offered unasked only until the first move ever made."""
    if has_coach(session.settings, mode.attempt.facts) and not mode.attempt.facts.coached:
        mode.attempt.set_coached(Coached())
    if mode.attempt.started and not has_seen(session, COACH_NOTICE):
        session.archive.update_note("notices", {COACH_NOTICE: True}, session.now.epoch)
