"""A game from another app: its cards become known one at a time, each in its place in the opening position."""

from collections.abc import Mapping
from contextlib import suppress

from suitruns._engine.cards import NO_CARD, UNSEEN, Card
from suitruns._engine.errors import InputError
from suitruns._engine.games import GAMES
from suitruns._engine.notation import format_moves
from suitruns._engine.pack_check import misfits, surplus_card
from suitruns._engine.position import CELL, STOCK, Pile, Position
from suitruns._engine.suits import game_in_suits, suits_used
from suitruns._engine.unseen import has_unseen
from suitruns._play.attempt import Attempt
from suitruns._play.card_ids import number_cards
from suitruns._play.history import History
from suitruns._play.origin import OwnPosition, SetPosition
from suitruns._play.saved_game import SavedGame
from suitruns._store import Followed


def attempt_of(followed: Followed) -> Attempt:
    """As far as its moves are legal. With every card known it is a deal like any other, to the review too."""
    start = followed.start
    is_partial = has_unseen(start) or misfits(start)
    origin = SetPosition(GAMES[start.game.id], "", start) if is_partial else OwnPosition.of(start)
    moves, at = format_moves(followed.moves), followed.at
    return Attempt(SavedGame("", origin, moves=moves, at=at, carried=followed.carried, clean_until=at))


def with_faces(start: Position, faces: Mapping[int, Card]) -> Position:
    """With other faces for the cards of these ids."""
    ids, old = number_cards(start)
    piles = {pile: tuple(faces.get(card, old[card]) for card in cards) for pile, cards in ids.piles.items()}
    start = start._replace(
        columns=tuple(piles[column] for column in range(len(start.columns))),
        cells=tuple((*piles[CELL + cell], NO_CARD)[0] for cell in range(len(start.cells))),
        stock=piles[STOCK],
    )
    return start._replace(game=game_in_suits(start.game, suits_used(start)))


def with_more_buried(start: Position, column: Pile, more: int) -> Position:
    """With that many more face-down cards at the bottom of a column, or fewer."""
    columns, hidden = list(start.columns), list(start.hidden)
    columns[column] = (UNSEEN,) * more + columns[column][max(0, -more) :]
    hidden[column] += more
    return start._replace(columns=tuple(columns), hidden=tuple(hidden))


def face_down_in_columns(history: History) -> set[int]:
    return {card for column, hidden in enumerate(history.position.hidden) for card in history.ids(column)[:hidden]}


def without_advice(followed: Followed) -> Followed:
    return followed._replace(is_advised=False, advice=(), steps_made=0, chance=0)


def after_move(followed: Followed, history: History) -> Followed:
    """The history has more moves or fewer. Advice goes on for as long as it is taken."""
    made, new = followed.steps_made, history.played[followed.at :]
    if new and new == followed.advice[made : made + len(new)]:
        followed = followed._replace(steps_made=made + len(new))
    else:
        followed = without_advice(followed)
    start = followed.start
    if tuple(history.moves[: len(followed.moves)]) != followed.moves and has_unseen(start):
        # The move that was undone may have been a slip, and its card then entered for the wrong column.
        turned = face_down_in_columns(history) - face_down_in_columns(History(start, followed.moves))
        start = with_faces(start, dict.fromkeys(turned, UNSEEN))
    return followed._replace(start=start, moves=tuple(history.moves), at=history.at, carried=history.carried)


def without_hidden_surplus(followed: Followed, history: History) -> Followed:
    """Where there are too many of a card, those that cannot be tapped are forgotten."""
    surplus, hidden = surplus_card(followed.start), (*face_down_in_columns(history), *history.ids(STOCK))
    doubtful = {card: UNSEEN for card in hidden if history.faces[card] == surplus}
    return followed._replace(start=with_faces(followed.start, doubtful)) if doubtful else followed


def with_sound_advice(followed: Followed, position: Position) -> Followed:
    """Stored advice is trusted no further than stored moves are."""
    made, at = followed.steps_made, followed.at
    with suppress(InputError):
        History(position, followed.advice[made:])
        if followed.advice[:made] == followed.moves[max(0, at - made) : at]:
            return followed
    return without_advice(followed)
