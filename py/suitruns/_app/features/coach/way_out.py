"""The way back to a position that can still be won."""

from suitruns._coach.narrowing import narrow, next_look
from suitruns._coach.way_out import FURTHER_SECONDS, WAY_OUT_SECONDS, LastChance, last_chance
from suitruns._coach.wording import move_words, other_move_words
from suitruns._engine.rules import is_short_of_cards
from suitruns._language import _
from suitruns._play.allowance import Job

from ...actions import assistance, moving
from ...parts.marks import beside
from ...parts.widgets import button, primary
from ...protocol.base import Control
from ...protocol.coach import LookFurther, WayOut
from ...protocol.intents import NewGame, RedoTo
from ...state.feature import on
from ...state.modes.base import Offer
from ...state.modes.own_game import Playing
from ...state.session import Session


def way_on(mode: Playing) -> Control:
    """The way out; or a new game, where no earlier position could be won."""
    coaching, positions = mode.game.coaching, mode.attempt.history.positions()
    won, lost = coaching.knowledge.bounds(positions)
    if len(positions) == 1 or lost == 0:
        return button("new-game", _("New game"), NewGame())
    if won > 0 and won + 1 == lost:
        control = button("way-out", _("Return to move {number}", number=won), WayOut())
    else:
        control = button("way-out", _("Back to where you could still win"), WayOut())
    if mode.attempt.facts.assisted:
        return control
    return {**control, "detail": _("Marks the game as assisted, so it sets no best")}


def offer_way_out(session: Session, mode: Playing) -> None:
    if is_short_of_cards(mode.attempt.position):
        message = _("This game is lost: too few cards are left to fill every column, so the stock cannot be dealt.")
    else:
        message = _("This game is lost: no way of playing wins from here.")
    session.offer(Offer(message, (primary(way_on(mode)),), "lost"))


@on(Playing, WayOut)
def way_out(session: Session, mode: Playing, _intent: WayOut) -> None:
    history = mode.attempt.history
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
    yield from narrow(knowledge, positions, knowledge.allow(seconds))
    last = last_chance(knowledge, positions, tuple(history.moves[:until]))
    further = button("look-further", _("Look further"), LookFurther(until=until))
    buttons = [further] if next_look(knowledge, positions) else []
    if last is None:
        message = _("No win has been found from any point of this game.")
        session.offer(Offer(message, (*buttons, button("new-game", _("New game"), NewGame()))))
        return
    assistance.helped(game)
    if last.at > was_at:
        moving.make_move(session, game, *history.moves[was_at : last.at])
    else:
        moving.rewind(session, game, last.at)
    winning = game.coaching.hinter.settle(history.position)[0]
    if arrived := session.playing:
        arrived.notes.marks = beside(history, last.played, winning)
    if last.played:
        buttons.append(button("redo-all", _("Redo it all"), RedoTo(index=until)))
    words = [_arrival(last, moved=last.at != was_at)]
    if last.played and last.is_exact:
        words.append(_("This move lost: {move}.", move=move_words(history.position, last.played)))
    elif last.played:
        words.append(_("You played: {move}.", move=move_words(history.position, last.played)))
    words.append(_("This one wins: {move}.", move=other_move_words(history.position, winning, last.played)))
    session.offer(Offer(" ".join(words), tuple(buttons)))


def _arrival(last: LastChance, *, moved: bool) -> str:
    if last.played is None:
        return _("Good news: you can still win from here.")
    if not moved:
        return _("No later win was found.")
    return _("Back at move {number}.", number=last.at) if last.at else _("Back at the start.")
