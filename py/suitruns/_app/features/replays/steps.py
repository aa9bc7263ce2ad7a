"""Stepping through a line that is being watched, and taking over."""

from suitruns._coach.wording import as_sentence
from suitruns._engine.rules import is_won
from suitruns._language import _, translated

from ...actions import playback
from ...protocol import intents
from ...protocol.base import Intent
from ...protocol.review import ShowLine
from ...state.feature import on
from ...state.modes.comparison import Comparison
from ...state.modes.playback import SPEEDS, Playback
from ...state.session import Session


@on(Playback, intents.Seek)
def seek(session: Session, mode: Playback, intent: intents.Seek) -> None:
    playback.go_to(session, mode, mode.first + intent.index)


@on(Playback, intents.Step, intents.Undo, intents.Redo)
def step(session: Session, mode: Playback, intent: Intent) -> None:
    by = intent.by if isinstance(intent, intents.Step) else -1 if isinstance(intent, intents.Undo) else 1
    playback.go_to(session, mode, mode.history.at + by)


@on(Playback, intents.Advance)
def advance(session: Session, mode: Playback, _intent: intents.Advance) -> None:
    if mode.playing:
        playback.go_to(session, mode, mode.history.at + 1, keep_playing=True)


@on(Comparison, intents.Advance)
def advance_both_lines(session: Session, mode: Comparison, _intent: intents.Advance) -> None:
    if mode.playing and mode.history.upcoming is None:
        show_line(session, mode, ShowLine(better=True))
    elif mode.playing:
        playback.go_to(session, mode, mode.history.at + 1, keep_playing=True)
        if mode.history.upcoming is None:
            mode.playing = not mode.is_better
            session.say(mode.caption())


@on(Comparison, ShowLine)
def show_line(session: Session, mode: Comparison, intent: ShowLine) -> None:
    mode.start(better=intent.better)
    session.say(as_sentence(translated(mode.names[intent.better])))


@on(Playback, intents.Pause, intents.Press)
def play_or_pause(_session: Session, mode: Playback, _intent: Intent) -> None:
    if mode.history.upcoming is None:
        mode.history.go_to(mode.first)
    mode.playing = not mode.playing and mode.history.upcoming is not None


@on(Playback, intents.ChangeSpeed)
def change_speed(_session: Session, mode: Playback, _intent: intents.ChangeSpeed) -> None:
    mode.speed = SPEEDS[(SPEEDS.index(mode.speed) + 1) % len(SPEEDS)]


@on(Playback, intents.TakeOver)
def take_over(session: Session, mode: Playback, _intent: intents.TakeOver) -> None:
    if is_won(mode.history.position):
        session.refuse(_("Step back first: nothing is left to play here"))
    else:
        playback.play_on_from(session, mode.game, mode.history.played)
