"""Watching a line of play: starting one, stepping through it, and taking over."""

from suitruns._engine.errors import InputError
from suitruns._engine.position import Line
from suitruns._language import _, phrase
from suitruns._play.origin import Origin

from ..state.modes.playback import Playback
from ..state.open_game import OpenGame
from ..state.session import Session
from . import assistance, movement, overlays, transitions


def watch(session: Session, mode: Playback) -> None:
    overlays.lay_over(
        session, mode, _("Left and right step through the moves, Space plays and pauses, and Escape closes them.")
    )


def give_away(session: Session, mode: Playback) -> None:
    """Watch a line that shows how the deal is won."""
    check_unlocked(session, mode.origin)
    assistance.solution_shown(session, mode.origin)
    watch(session, mode)
    if game := mode.own_game:
        transitions.save(session, game)


def check_unlocked(session: Session, origin: Origin) -> None:
    if assistance.solution_is_locked(session, origin):
        raise InputError(phrase("a daily's solution is shown only after you have finished or ended it"))


def go_to(session: Session, mode: Playback, index: int, *, keep_playing: bool = False) -> None:
    history, was_at = mode.history, mode.history.at
    history.go_to(max(index, mode.first))
    mode.playing = keep_playing and history.upcoming is not None
    if history.at == was_at + 1:
        movement.report_move(session, history)
    if not keep_playing:
        session.say(mode.timeline()["label"])


def play_on_from(session: Session, shown: OpenGame, moves: Line, earlier: OpenGame | None = None) -> None:
    """Hand the player a position of a deal. It is a new game, unless it only adds to the moves of an unfinished one."""
    own = tuple(shown.attempt.history.moves)
    goes_on = not shown.attempt.facts.finished and moves[: len(own)] == own
    game = shown if goes_on else transitions.next_attempt(session, shown)
    game.attempt.resume()
    assistance.helped(game)
    game.attempt.go_along(moves, session.now.today)
    game.attempt.take_place_of((earlier or shown).attempt.facts)
    transitions.put_on_table(session, game)
    session.say(_("Your move."))
