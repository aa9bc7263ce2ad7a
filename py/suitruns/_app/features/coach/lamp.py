"""Switching on the lamp in the middle of a game, and what it says aloud."""

from suitruns._language import _

from ...actions.dispatch import dispatch
from ...parts import questions
from ...parts.widgets import button
from ...protocol.coach import LightLamp
from ...protocol.intents import ChangeSetting
from ...screen.lamp import lamp_view
from ...state.feature import on
from ...state.modes.base import Mode
from ...state.session import Session


@on(Mode, LightLamp)
def light(session: Session, _mode: Mode, intent: LightLamp) -> None:
    if intent.confirmed:
        dispatch(session, ChangeSetting(name="lamp", value=True))
    else:
        switch_on = button("light-lamp", _("Switch it on"), LightLamp(confirmed=True))
        session.show(lambda: questions.would_assist(_("Can I still win?"), switch_on))


def announce(session: Session) -> None:
    lamp, game = lamp_view(session), session.mode.own_game
    if lamp and game and lamp["verdict"] not in ("thinking", game.coaching.lamp_announced):
        game.coaching.lamp_announced = lamp["verdict"]
        session.say(_("The light says: {verdict}.", verdict=lamp["label"]))
