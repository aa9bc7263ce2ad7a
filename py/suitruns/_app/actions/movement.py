"""Making and unmaking moves: what every kind of input comes down to."""

from suitruns._engine.position import DEAL, Move, Pile, is_foundation
from suitruns._engine.rules import cards_of, pickup_refusal, refusal, shift
from suitruns._language import _, translated
from suitruns._play import speech
from suitruns._play.best_place import best_place, breaks_foundation
from suitruns._play.history import History

from ..parts import questions
from ..parts.piles import draw_piles
from ..parts.widgets import button
from ..protocol import intents
from ..state.modes.base import Offer
from ..state.modes.movable import Held, Movable
from ..state.open_game import OpenGame
from ..state.session import Session
from . import assistance, transitions


def report_move(session: Session, history: History) -> None:
    """Announce, sound and animate the move that led to the position on the table."""
    before, after = history.snapshots[history.at - 1 : history.at + 1]
    move = history.moves[history.at - 1]
    session.say(speech.move_report(before.position, move, after.effects))
    session.happened("dealt" if move == DEAL else "moved")
    if any(effect.kind == "lift" for effect in after.effects):
        piles = draw_piles(shift(before.position, move), before.card_ids.shifted(before.position, move), history.faces)
        session.outbox.events.append({"kind": "lifted", "before": piles})


def attempt_move(session: Session, mode: Movable, move: Move) -> bool:
    """A move as the player makes it, by whatever means: refused, asked about, or made."""
    position = mode.attempt.position
    if reason := refusal(position, move):
        session.refuse(translated(reason.words))
    elif breaks_foundation(position, move):
        session.show(lambda: questions.take_back(move))
    else:
        make_move(session, mode.game, move)
        return True
    return False


def make_move(session: Session, game: OpenGame, *moves: Move) -> None:
    """Moves that are known to be legal and meant."""
    attempt = game.attempt
    for move in moves:
        assistance.before_move(session, game)
        attempt.play(move, session.now.today)
    report_move(session, attempt.history)
    transitions.moved(session, game)


def pick_up(session: Session, mode: Movable, held: Held) -> bool:
    position = mode.attempt.position
    if reason := pickup_refusal(position, held.source, held.size):
        session.refuse(translated(reason.words))
        return False
    mode.held = held
    session.happened("picked")
    session.say(_("Holding {cards}.", cards=speech.cards_name(cards_of(position, held.source)[-held.size :])))
    return True


def put_down(session: Session, mode: Movable, held: Held, target: Pile) -> bool:
    return attempt_move(session, mode, Move(held.source, target, held.size))


def put_back(session: Session) -> None:
    session.let_go()
    session.say(_("Put back."))


def send(session: Session, mode: Movable, held: Held) -> None:
    """Send cards to their best place."""
    history = mode.attempt.history
    if reason := pickup_refusal(history.position, held.source, held.size):
        session.refuse(translated(reason.words))
    elif move := best_place(history.position, held.source, held.size):
        ids = history.ids(held.source)[-held.size :]
        make_move(session, mode.game, move)
        if after := session.movable:
            after.sent = ids
    elif is_foundation(held.source):
        session.refuse(_("To take this card back, choose its column yourself"))
    else:
        session.refuse(_("No better place for that"))


def rewind(session: Session, game: OpenGame, index: int) -> None:
    game.attempt.go_back_to(index)
    session.happened("undone")
    transitions.moved(session, game)


def go_back(session: Session, game: OpenGame, index: int, message: str) -> None:
    """Undo many moves at once, and offer to make them all again."""
    was_at = game.attempt.history.at
    rewind(session, game, index)
    redo = button("redo-all", _("Redo it all"), intents.RedoTo(index=was_at))
    session.offer(Offer(message, (redo,) if was_at > index else ()))
