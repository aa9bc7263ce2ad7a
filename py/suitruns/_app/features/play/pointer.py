"""Taps and drops."""

from suitruns._engine.position import DEAL, STOCK, Move, Pile, is_column, is_foundation
from suitruns._engine.refusals import Refusal
from suitruns._engine.rules import cards_of, run_length
from suitruns._language import _, translated
from suitruns._play.history import History

from ...actions import movement
from ...actions.dispatch import dispatch
from ...parts.piles import named_pile
from ...protocol.intents import CountCards, Drop, Tap
from ...screen import count
from ...state.feature import on
from ...state.modes.movable import Held, Movable
from ...state.session import LastTap, Session
from . import tips

DOUBLE_TAP_MS = 500
# With one-tap moves, a second tap this soon is the habit of double-tapping, and not a second move.
_STUTTER_MS = 250


def _from_card(history: History, pile: Pile, card: int | None) -> Held:
    """The cards from the tapped one down, or the longest run if the tap hit none."""
    if not is_column(pile):
        return Held(pile, 1)
    ids = history.ids(pile)
    return Held(pile, len(ids) - ids.index(card) if card in ids else run_length(history.position, pile))


@on(Movable, Tap)
def tap(session: Session, mode: Movable, intent: Tap) -> None:
    previous, session.hands.last_tap = session.hands.last_tap, LastTap(intent.pile, intent.card, session.now.tick)
    since = session.now.tick - previous.tick if previous and previous.pile == intent.pile else None
    history, held = mode.attempt.history, mode.held
    pile = named_pile(history.position, intent.pile)
    if pile is None and held:
        session.refuse(translated(Refusal.TO_FOUNDATION.words))
    elif pile is None and (since is None or since > _STUTTER_MS):
        dispatch(session, CountCards())
        session.hands.last_tap = LastTap(intent.pile, intent.card, session.now.tick)
    if pile is None:
        return
    count.show(session, shown=False)
    session.hands.cursor = pile
    soon = since is not None and since < DOUBLE_TAP_MS
    under_finger = _from_card(history, pile, intent.card)
    if pile == STOCK:
        # The second half of a double-tap must not deal another row.
        if not (soon or intent.sends):
            movement.attempt_move(session, mode, DEAL)
    elif intent.sends:
        movement.send(session, mode, under_finger)
    elif held and held.source != pile:
        movement.attempt_move(session, mode, Move(held.source, pile, held.size))
    elif held and soon and previous and previous.picked_up and previous.card == intent.card:
        movement.send(session, mode, held)
    elif held and (held == under_finger or intent.card is None):
        movement.put_back(session)
        tips.suggest(session, "one_tap")
    elif session.settings["one_tap"] and not (intent.whole_pile or is_foundation(pile)):
        stutter = DOUBLE_TAP_MS if previous and previous.card == intent.card else _STUTTER_MS
        if intent.card is not None and (since is None or since > stutter):
            movement.send(session, mode, under_finger)
    elif cards_of(history.position, pile) and movement.pick_up(session, mode, under_finger):
        session.hands.last_tap = LastTap(intent.pile, intent.card, session.now.tick, picked_up=intent.card is not None)


@on(Movable, Drop)
def drop(session: Session, mode: Movable, intent: Drop) -> None:
    """The end of a drag. It names its card, so that one begun before the table changed moves nothing else."""
    session.let_go()
    history = mode.attempt.history
    source, target = named_pile(history.position, intent.pile), named_pile(history.position, intent.target)
    if source == STOCK:
        session.refuse(_("Tap the stock to deal"))
    elif source is None or target is None:
        is_finished_run = source is None and history.position.foundations and not history.position.game.takes_back
        session.refuse(translated((Refusal.FROM_FOUNDATION if is_finished_run else Refusal.TO_FOUNDATION).words))
    elif source != target and intent.card in history.ids(source):
        session.hands.cursor = target
        movement.attempt_move(session, mode, Move(source, target, _from_card(history, source, intent.card).size))
