"""Making and unmaking moves, pausing and ending: what every kind of input comes down to."""

from .._engine.notation import parse_moves
from .._engine.position import DEAL, Move, Pile
from .._engine.rules import cards_of, pickup_refusal, refusal, shift
from .._language import _, translated
from .._play import speech
from .._play.best_place import best_place, breaks_foundation
from .._play.history import History
from . import assistance, transitions
from .dialogs import questions
from .dialogs.result import show_result
from .handlers import on
from .modes.base import Offer
from .modes.own_game import Held, OwnGame, Paused, Playing
from .open_game import OpenGame
from .piles import draw_piles
from .protocol import intents
from .protocol.base import Intent
from .session import Session
from .widgets import button


def report_move(session: Session, history: History) -> None:
    """Announce, sound and animate the move that led to the position on the table."""
    before, after = history.snapshots[history.at - 1 : history.at + 1]
    move = history.moves[history.at - 1]
    session.say(speech.move_report(before.position, move, after.effects))
    session.happened("dealt" if move == DEAL else "moved")
    if any(effect.kind == "lift" for effect in after.effects):
        piles = draw_piles(shift(before.position, move), before.card_ids.shifted(before.position, move), history.faces)
        session.outbox.events.append({"kind": "lifted", "before": piles})


def attempt_move(session: Session, mode: Playing, move: Move) -> bool:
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
        game.coaching.note_move()
        assistance.before_move(session, game)
        attempt.play(move, session.now.today)
    report_move(session, attempt.history)
    transitions.changed(session, game)
    if attempt.state == "won":
        session.happened("won")
        session.say(_("You won!"))
        show_result(session)


def pick_up(session: Session, mode: Playing, held: Held) -> bool:
    position = mode.attempt.position
    if reason := pickup_refusal(position, held.source, held.size):
        session.refuse(translated(reason.words))
        return False
    mode.held = held
    session.happened("picked")
    session.say(_("Holding {cards}.", cards=speech.cards_name(cards_of(position, held.source)[-held.size :])))
    return True


def put_down(session: Session, mode: Playing, held: Held, target: Pile) -> bool:
    return attempt_move(session, mode, Move(held.source, target, held.size))


def put_back(session: Session) -> None:
    session.let_go()
    session.say(_("Put back."))


def send(session: Session, mode: Playing, held: Held) -> None:
    """Send cards to their best place."""
    history = mode.attempt.history
    if reason := pickup_refusal(history.position, held.source, held.size):
        session.refuse(translated(reason.words))
    elif move := best_place(history.position, held.source, held.size):
        ids = history.ids(held.source)[-held.size :]
        make_move(session, mode.game, move)
        if isinstance(session.mode, Playing):
            session.mode.sent = ids
    else:
        session.refuse(_("No better place for that"))


@on(Playing, intents.TakeBack)
def take_back(session: Session, mode: Playing, intent: intents.TakeBack) -> None:
    [move] = parse_moves(intent.move)
    if refusal(mode.attempt.position, move) is None:
        make_move(session, mode.game, move)


@on(Playing, intents.Deal)
def deal(session: Session, mode: Playing, _intent: intents.Deal) -> None:
    attempt_move(session, mode, DEAL)


def rewind(session: Session, game: OpenGame, index: int) -> None:
    game.attempt.go_back_to(index)
    game.coaching.note_move()
    session.happened("undone")
    transitions.changed(session, game)


def go_back(session: Session, game: OpenGame, index: int, message: str) -> None:
    """Undo many moves at once, and offer to make them all again."""
    was_at = game.attempt.history.at
    rewind(session, game, index)
    redo = button("redo-all", _("Redo it all"), intents.RedoTo(index=was_at))
    session.offer(Offer(message, (redo,) if was_at > index else ()))


@on(Playing, intents.Undo)
def undo(session: Session, mode: Playing, _intent: intents.Undo) -> None:
    history = mode.attempt.history
    if history.at == 0:
        session.say(_("Nothing to undo."))
        return
    rewind(session, mode.game, history.at - 1)
    session.say(_("Undone: {move}.", move=speech.move_name(history.position, history.moves[history.at])))


@on(Playing, intents.Redo)
def redo(session: Session, mode: Playing, _intent: intents.Redo) -> None:
    if move := mode.attempt.history.upcoming:
        make_move(session, mode.game, move)
    else:
        session.say(_("Nothing to redo."))


@on(Playing, intents.RedoTo)
def redo_to(session: Session, mode: Playing, intent: intents.RedoTo) -> None:
    history = mode.attempt.history
    if moves := history.moves[history.at : intent.index]:
        session.say(_("Back where you were."))
        make_move(session, mode.game, *moves)


@on(Playing, intents.Pause)
def pause(session: Session, mode: Playing, _intent: intents.Pause) -> None:
    mode.attempt.pause()
    session.say(_("Paused."))
    transitions.changed(session, mode.game)


def resume(session: Session, mode: Paused, _intent: Intent) -> None:
    mode.attempt.resume()
    session.say(_("Resumed."))
    transitions.changed(session, mode.game)


def end(session: Session, mode: OwnGame, intent: intents.End) -> None:
    if intent.confirmed:
        mode.attempt.end()
        transitions.changed(session, mode.game)
        show_result(session)
    else:
        session.show(lambda: questions.end_game(mode.attempt, session.now.tick))


on(Paused, intents.Pause)(resume)
on(Paused, intents.Press)(resume)
on(Playing, intents.End)(end)
on(Paused, intents.End)(end)
