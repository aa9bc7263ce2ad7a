"""Stepping through a line that is being watched, and taking over."""

from suitruns._coach.wording import as_sentence
from suitruns._engine.rules import is_won
from suitruns._language import _

from ...actions import playback, transitions
from ...protocol import intents
from ...protocol.base import Intent
from ...protocol.coach import ShowWay
from ...state.feature import on
from ...state.modes.two_ways import TwoWays
from ...state.modes.watching import SPEEDS, Watching
from ...state.session import Session


@on(Watching, intents.Seek)
def seek(session: Session, mode: Watching, intent: intents.Seek) -> None:
    playback.go_to(session, mode, mode.first + intent.index)


@on(Watching, intents.Step)
def step(session: Session, mode: Watching, intent: intents.Step) -> None:
    playback.go_to(session, mode, mode.history.at + intent.by)


@on(Watching, intents.Undo)
def step_back(session: Session, mode: Watching, _intent: intents.Undo) -> None:
    playback.go_to(session, mode, mode.history.at - 1)


@on(Watching, intents.Redo)
def step_forward(session: Session, mode: Watching, _intent: intents.Redo) -> None:
    playback.go_to(session, mode, mode.history.at + 1)


@on(Watching, intents.Advance)
def advance(session: Session, mode: Watching, _intent: intents.Advance) -> None:
    if mode.playing:
        playback.go_to(session, mode, mode.history.at + 1, keep_playing=True)


@on(TwoWays, intents.Advance)
def advance_both_ways(session: Session, mode: TwoWays, _intent: intents.Advance) -> None:
    if mode.playing and mode.history.upcoming is None:
        show_way(session, mode, ShowWay(better=True))
    elif mode.playing:
        playback.go_to(session, mode, mode.history.at + 1, keep_playing=True)
        if mode.history.upcoming is None:
            mode.playing = not mode.is_better
            session.say(mode.captions()[mode.is_better])


@on(TwoWays, ShowWay)
def show_way(session: Session, mode: TwoWays, intent: ShowWay) -> None:
    mode.start(better=intent.better)
    session.say(as_sentence(mode.names()[intent.better]))


@on(Watching, intents.Pause, intents.Press)
def play_or_pause(_session: Session, mode: Watching, _intent: Intent) -> None:
    if mode.history.upcoming is None:
        mode.history.go_to(mode.first)
    mode.playing = not mode.playing and mode.history.upcoming is not None


@on(Watching, intents.ChangeSpeed)
def change_speed(_session: Session, mode: Watching, _intent: intents.ChangeSpeed) -> None:
    mode.speed = SPEEDS[(SPEEDS.index(mode.speed) + 1) % len(SPEEDS)]


@on(Watching, intents.Cancel)
def stop_watching(session: Session, mode: Watching, _intent: intents.Cancel) -> None:
    transitions.enter(session, mode.underneath)
    session.say(_("Back to your game."))


@on(Watching, intents.TakeOver)
def take_over(session: Session, mode: Watching, _intent: intents.TakeOver) -> None:
    if is_won(mode.history.position):
        session.refuse(_("Step back first: nothing is left to play here"))
    else:
        playback.play_on_from(session, mode.game, mode.history.played)
