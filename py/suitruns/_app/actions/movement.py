"""Making and unmaking moves: what every kind of input comes down to."""

from functools import partial

from suitruns._engine.position import DEAL, Move, Pile, Position, is_column, is_foundation
from suitruns._engine.refusals import Refusal
from suitruns._engine.rules import cards_of, movable, pickup_refusal, refusal, shift
from suitruns._language import _, ngettext, translated
from suitruns._play import carry, speech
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
        session.outbox.events.append({"kind": "lifted", "stops": [piles]})


def _may_carry(session: Session) -> bool:
    return session.settings["carry"] and session.movable is not None and session.movable.carries


def carries(session: Session, position: Position) -> tuple[Move, ...]:
    """Those that the player can make now."""
    return carry.possible_carries(position) if _may_carry(session) else ()


def most_cards(session: Session, position: Position, pile: Pile) -> int:
    """How many can be picked up together: a run, or a pile that can be carried somewhere."""
    sizes = (move.size for move in carries(session, position) if move.source == pile)
    return max(sizes, default=movable(position, pile))


def _what_is_lacking(position: Position, wishes: list[Move]) -> str:
    """For the nearest to possible of some carries, all of one pile."""
    if gaps := min(carry.gaps_lacking(position, move) or 0 for move in wishes):
        return ngettext("That needs one more empty column.", "That needs {count} more empty columns.", gaps)
    return _("A card would turn up on the way, so move one run at a time.")


def why_not_picked_up(session: Session, position: Position, held: Held) -> str:
    reason = pickup_refusal(position, *held)
    if reason is None or (reason is Refusal.NOT_A_RUN and held.size <= most_cards(session, position, held.source)):
        return ""
    wishes = carry.places_for(position, *held) if _may_carry(session) else []
    return _what_is_lacking(position, wishes) if wishes else translated(reason.words)


def attempt_move(session: Session, mode: Movable, move: Move) -> None:
    """A move as the player makes it, by whatever means: refused, asked about, or made."""
    position = mode.attempt.position
    is_carry = _may_carry(session) and carry.is_mixed(position, move.source, move.size)
    if is_carry and (moves := carry.carry(position, move)):
        make_move(session, mode.game, *moves)
    elif is_carry and carry.fits(position, move):
        session.refuse(_what_is_lacking(position, [move]))
    elif is_carry and is_column(move.target) and move.size <= most_cards(session, position, move.source):
        session.refuse(translated(Refusal.WRONG_RANK.words))
    elif reason := refusal(position, move):
        session.refuse(translated(reason.words))
    elif breaks_foundation(position, move):
        session.show(lambda: questions.take_back(move))
    else:
        make_move(session, mode.game, move)


def make_move(session: Session, game: OpenGame, *moves: Move) -> None:
    """The player's moves, which are known to be legal and meant. A feature may hold them back."""
    make = partial(play_moves, session, game, *moves)
    if not any(feature.holds_back(session, moves, make) for feature in session.features):
        make()


def play_moves(session: Session, game: OpenGame, *moves: Move) -> None:
    history = game.attempt.history
    start, gesture = history.at, carry.first_gesture(history.position, moves)
    for move in moves:
        assistance.before_move(session, game)
        game.attempt.play(move, session.now.today)
    if gesture.moves == moves:
        history.join_since(start)
    if gesture.moves == moves and len(moves) > 1:
        before, *stops = history.snapshots[start : history.at]
        session.say(speech.carry_report(before.position, *gesture))
        session.happened("moved")
        piles = [draw_piles(stop.position, stop.card_ids, history.faces) for stop in stops]
        session.outbox.events.append({"kind": "carried", "stops": piles})
    else:
        report_move(session, history)
    transitions.moved(session, game)


def pick_up(session: Session, mode: Movable, held: Held) -> bool:
    position = mode.attempt.position
    if reason := why_not_picked_up(session, position, held):
        session.refuse(reason)
        return False
    mode.held = held
    session.happened("picked")
    session.say(_("Holding {cards}.", cards=speech.cards_name(cards_of(position, held.source)[-held.size :])))
    return True


def put_back(session: Session) -> None:
    session.let_go()
    session.say(_("Put back."))


def send(session: Session, mode: Movable, held: Held) -> None:
    """Send cards to their best place."""
    history, position = mode.attempt.history, mode.attempt.position
    if reason := why_not_picked_up(session, position, held):
        session.refuse(reason)
    elif move := best_place(position, *held, carries(session, position)):
        ids = history.ids(held.source)[-held.size :]
        attempt_move(session, mode, move)
        if after := session.movable:
            after.sent = ids
    elif is_foundation(held.source):
        session.refuse(_("To take this card back, choose its column yourself"))
    else:
        session.refuse(_("No better place for that"))


def report_undo(session: Session, history: History) -> bool:
    """Announce what the next Undo takes back, and say whether there is anything."""
    if history.at == 0:
        session.say(_("Nothing to undo."))
        return False
    start = history.gesture_start()
    before = history.snapshots[start].position
    whole = carry.first_gesture(before, history.moves[start : history.at]).whole
    session.say(_("Undone: {move}.", move=speech.move_name(before, whole)))
    return True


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
