"""The way back to a position that can still be won."""

from suitruns._coach.hints.bisection import next_look
from suitruns._coach.hints.way_out import FURTHER_SECONDS, WAY_OUT_SECONDS, LastChance, last_chance, look_back
from suitruns._coach.wording import move_words, other_move_words
from suitruns._jobs import Job
from suitruns._language import _

from ...actions import assistance, movement, transitions
from ...parts import questions
from ...parts.marks import beside
from ...parts.widgets import button
from ...protocol.base import Control
from ...protocol.coach import LookFurther, WayOut
from ...protocol.intents import NewGame, RedoTo
from ...state.feature import on
from ...state.modes.base import Offer
from ...state.modes.own_game import Playing
from ...state.session import Session
from .offers import stand


@on(Playing, WayOut)
def way_out(session: Session, mode: Playing, intent: WayOut) -> None:
    history = mode.attempt.history
    if not (intent.confirmed or mode.attempt.facts.assisted):
        go_back = button("go-back", _("Go back"), WayOut(confirmed=True))
        session.show(lambda: questions.would_assist(_("Go back to where you could still win?"), go_back))
        return
    seconds = 0 if mode.game.coaching.lookout.has_settled(history.positions()) else WAY_OUT_SECONDS
    session.wait_for(_("Looking for the way back…"), _go_to_last_chance(session, mode, history.at, seconds))


@on(Playing, LookFurther)
def look_further(session: Session, mode: Playing, intent: LookFurther) -> None:
    until = min(intent.until, len(mode.attempt.history.moves))
    session.wait_for(_("Looking for a later win…"), _go_to_last_chance(session, mode, until, FURTHER_SECONDS))


def _go_to_last_chance(session: Session, mode: Playing, until: int, seconds: float) -> Job[None]:
    game, history = mode.game, mode.attempt.history
    knowledge, was_at = game.coaching.knowledge, history.at
    positions = [snapshot.position for snapshot in history.snapshots[: until + 1]]
    yield from look_back(knowledge, positions, seconds)
    last = last_chance(knowledge, positions, tuple(history.moves[:until]))
    further = button("look-further", _("Look further"), LookFurther(until=until))
    buttons = [further] if next_look(knowledge, positions) else []
    if last is None:
        message = _("No win has been found from any point of this game.")
        stand(session, mode, Offer(message, (*buttons, button("new-game", _("New game"), NewGame()))))
        return
    assistance.helped(game)
    if last.at > was_at:
        movement.play_moves(session, game, *history.moves[was_at : last.at])
    else:
        movement.rewind(session, game, last.at)
    if last.played:
        buttons.append(button("redo-all", _("Redo it all"), RedoTo(index=until)))
    if arrived := session.playing:
        _arrive(session, arrived, last, tuple(buttons), moved=last.at != was_at)


def _arrive(session: Session, mode: Playing, last: LastChance, buttons: tuple[Control, ...], *, moved: bool) -> None:
    history = mode.attempt.history
    winning = mode.game.coaching.hinter.name_a_win(history.position)[0]
    mode.attempt.show_hint(winning)
    transitions.save(session, mode.game)
    mode.notes.marks, mode.notes.plan = beside(history, last.played, winning), None
    words = [_arrival(last, moved=moved)]
    if last.played and last.is_exact:
        words.append(_("This move lost: {move}.", move=move_words(history.position, last.played)))
    elif last.played:
        words.append(_("You played: {move}.", move=move_words(history.position, last.played)))
    words.append(_("This one wins: {move}.", move=other_move_words(history.position, winning, last.played)))
    stand(session, mode, Offer(" ".join(words), buttons))


def _arrival(last: LastChance, *, moved: bool) -> str:
    if last.played is None:
        return _("Good news: you can still win from here.")
    if not moved:
        return _("No later win was found.")
    return _("Back at move {number}.", number=last.at) if last.at else _("Back at the start.")
