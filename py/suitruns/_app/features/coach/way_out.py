"""The way out: back to a position that can still be won."""

from suitruns._coach.hints.way_out import FURTHER_SECONDS, WAY_OUT_SECONDS, look_back, next_look
from suitruns._coach.wording import move_words, other_move_words
from suitruns._engine.position import Move
from suitruns._jobs import Job
from suitruns._language import _
from suitruns._play.history import History

from ...actions import assistance, movement, transitions
from ...parts import questions
from ...parts.marks import beside
from ...parts.widgets import button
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
    won, lost = knowledge.bounds(positions)
    further = button("look-further", _("Look further"), LookFurther(until=until))
    buttons = [further] if next_look(knowledge, positions) else []
    if won < 0:
        message = _("No win has been found from any point of this game.")
        stand(session, mode, Offer(message, (*buttons, button("new-game", _("New game"), NewGame()))))
        return
    assistance.helped(game)
    if won > was_at:
        movement.play_moves(session, game, *history.moves[was_at:won])
    else:
        movement.rewind(session, game, won)
    played = history.upcoming if won < until else None
    if played:
        buttons.append(button("redo-all", _("Redo it all"), RedoTo(index=until)))
    if arrived := session.playing:
        winning = game.coaching.hinter.name_a_win(history.position)[0]
        game.attempt.show_hint(winning)
        transitions.save(session, game)
        arrived.notes.marks, arrived.notes.plan = beside(history, played, winning), None
        wins = _("This one wins: {move}.", move=other_move_words(history.position, winning, played))
        arrival = _arrival(history, played, moved=won != was_at, is_exact=won + 1 == lost)
        stand(session, arrived, Offer(f"{arrival} {wins}", tuple(buttons)))


def _arrival(history: History, played: Move | None, *, moved: bool, is_exact: bool) -> str:
    if played is None:
        return _("Good news: you can still win from here.")
    move = move_words(history.position, played)
    where = _("Back at move {number}.", number=history.at) if history.at else _("Back at the start.")
    what = _("This move lost: {move}.", move=move) if is_exact else _("You played: {move}.", move=move)
    return f"{where if moved else _('No later win was found.')} {what}"
