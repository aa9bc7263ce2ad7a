"""Making and unmaking moves, pausing and ending: what every kind of input comes down to."""

from .._engine.position import DEAL, Move, Pile
from .._engine.rules import cards_of, pickup_refusal, refusal, shift
from .._play import speech
from .._play.best_place import best_place, breaks_foundation
from .._play.trail import Trail
from .dialogs import questions
from .dialogs.records import result
from .piles import draw_piles
from .session import Held, Session, Table


def report_move(session: Session, trail: Trail) -> None:
    """Announce, sound and animate the move that led to the trail's position."""
    before, move, effects = trail.steps[trail.at - 1], trail.moves[trail.at - 1], trail.steps[trail.at].effects
    session.say(speech.move_report(before.position, move, effects))
    session.reply.sound = "deal" if move == DEAL else "move"
    if any(effect.kind == "lift" for effect in effects):
        session.reply.sound = "lift"
        layout = before.layout.shifted(before.position, move)
        session.reply.via = draw_piles(shift(before.position, move), layout, trail.faces)


def make_move(session: Session, table: Table, move: Move) -> bool:
    match = table.match
    if reason := refusal(match.trail.position, move):
        session.refuse(reason.words)
        return False
    if move != session.spot.hint:
        table.hint_path.clear()
    match.play(move)
    report_move(session, match.trail)
    after_moving(session, table)
    return True


def after_moving(session: Session, table: Table) -> None:
    session.position_changed()
    # Another tab may have left this game for a new one.
    session.results.take_up_again(table.match.uid)
    if table.match.finished:
        session.finish(table.match)
        session.dialog = result
        session.reply.sound = "win"
        session.say("You won!")
    session.save()


def pick_up(session: Session, table: Table, source: Pile, size: int) -> None:
    position = table.match.trail.position
    if reason := pickup_refusal(position, source, size):
        session.refuse(reason.words)
        return
    session.spot.held = Held(source, size)
    session.reply.sound = "pick"
    session.say(f"Holding {speech.cards_name(cards_of(position, source)[-size:])}.")


def put_down(session: Session, table: Table, held: Held, target: Pile) -> bool:
    move, position = Move(held.source, target, held.size), table.match.trail.position
    if refusal(position, move) is None and breaks_foundation(position, move):
        session.spot.held = None
        session.ask(questions.take_back(move))
        return False
    return make_move(session, table, move)


def put_back(session: Session) -> None:
    session.spot.held = None
    session.say("Put back.")


def send(session: Session, table: Table, held: Held) -> Move | None:
    """Send cards to their best place."""
    trail = table.match.trail
    reason = pickup_refusal(trail.position, held.source, held.size)
    move = None if reason else best_place(trail.position, held.source, held.size)
    if move is None:
        session.refuse(reason.words if reason else "No better place for that")
        return None
    ids = trail.ids(held.source)[-held.size :]
    make_move(session, table, move)
    session.spot.sent = ids
    return move


def confirmed_move(session: Session, move: list[int]) -> None:
    if table := session.in_play:
        make_move(session, table, Move(*move))


def deal_row(session: Session) -> None:
    if table := session.in_play:
        make_move(session, table, DEAL)


def rewind(session: Session, table: Table, index: int) -> None:
    table.match.trail.at = index
    table.hint_path.clear()
    session.reply.sound = "undo"
    after_moving(session, table)


def undo(session: Session) -> None:
    if table := session.in_play:
        trail = table.match.trail
        if trail.at == 0:
            session.say("Nothing to undo.")
            return
        rewind(session, table, trail.at - 1)
        session.say(f"Undone: {speech.move_name(trail.position, trail.moves[trail.at])}.")


def redo(session: Session) -> None:
    if table := session.in_play:
        if move := table.match.trail.upcoming:
            make_move(session, table, move)
        else:
            session.say("Nothing to redo.")


def redo_to(session: Session, index: int) -> None:
    if table := session.in_play:
        match = table.match
        for move in match.trail.moves[match.trail.at : index]:
            match.play(move)
        session.say("Back where you were.")
        after_moving(session, table)


def pause(session: Session) -> None:
    if session.table is None or session.table.match.finished or session.dealing:
        return
    match = session.table.match
    match.state = "playing" if match.state == "paused" else "paused"
    session.spot.held = session.asked = None
    session.say("Paused." if match.state == "paused" else "Resumed.")
    session.save()


def end(session: Session, *, confirmed: bool = False) -> None:
    if session.table is None or session.table.match.finished or session.dealing or session.viewer:
        return
    match = session.table.match
    if not confirmed:
        session.ask(questions.end_game(match, session.now.tick))
        return
    match.state = "ended"
    session.position_changed()
    session.finish(match)
    session.save()
    session.dialog = result
