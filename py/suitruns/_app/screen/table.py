"""The cards on the table, and what may be done with them."""

from collections.abc import Iterable

from suitruns._engine.position import DEAL, Move, Pile, is_column
from suitruns._engine.rules import goes_on, legal_moves, movable
from suitruns._engine.unseen import blank_columns
from suitruns._play import speech
from suitruns._play.attempt import fingerprint
from suitruns._play.best_place import joins_run
from suitruns._play.history import History

from ..actions import movement
from ..parts.piles import draw_piles, page_name, playable_piles
from ..protocol.views import TableView
from ..state.modes.base import Shown
from ..state.session import Session
from . import count


def stamp(history: History) -> str:
    return f"{fingerprint(history.start)}:{fingerprint(history.position)}"


def deal_name(history: History) -> str:
    return f"{history.start.game.id}:{fingerprint(history.start)}"


def cursor_pile(session: Session) -> Pile:
    """Where the cursor is: on the first column, if what it was on has gone."""
    shown, cursor = session.mode.shown, session.hands.cursor
    piles = playable_piles(shown.history.position) if shown else []
    return cursor if cursor in piles and (session.movable or is_column(cursor)) else 0


def table_view(session: Session, shown: Shown) -> TableView:
    origin, history, face_down, deal = shown
    position, mode = history.position, session.movable
    live = session.mode.is_live
    held = mode.held if mode else None
    carries = movement.carries(session, position) if live else ()
    drops, joins = _drops(history, carries) if live else ({}, {})
    labels = {page_name(position, pile): speech.reading(position, pile) for pile in playable_piles(position)}
    view: TableView = {
        "stamp": stamp(history),
        "deal": deal or deal_name(history),
        "alternates": origin.game.builds_on == "alternate",
        "piles": draw_piles(position, history.card_ids, history.faces, face_down=face_down),
        "labels": {} if face_down else labels,
        "paused": face_down,
        "live": live,
        "drops": drops,
        "joins": joins,
        "carried": sorted({history.ids(carry.source)[-carry.size] for carry in carries}),
        "followers": _followers(history) if mode and origin.game.family == "scorpion" else {},
        "blocked": [] if face_down else _blocked(session, history),
        "blank": [history.ids(pile)[-1] for pile in blank_columns(position)],
        "held": list(history.ids(held.source)[-held.size :]) if held else [],
        "sent": list(mode.sent) if mode else [],
        "marks": session.mode.marks(),
        # In a review the arrow keys step through the game.
        "cursor": "" if live and not mode else page_name(position, cursor_pile(session)),
    }
    return {**view, "count": count.view(position)} if count.is_shown(session) else view


def _drops(history: History, carries: Iterable[Move]) -> tuple[dict[int, list[str]], dict[int, list[str]]]:
    """Where each card may go, and where of those it joins a run, in a game where not every place does."""
    position, game = history.position, history.position.game
    drops: dict[int, list[str]] = {}
    joins: dict[int, list[str]] = {}
    for move in (*legal_moves(position), *carries):
        if move != DEAL:
            card, target = history.ids(move.source)[-move.size], page_name(position, move.target)
            drops.setdefault(card, []).append(target)
            if game.builds_on != game.runs_in and joins_run(position, move):
                joins.setdefault(card, []).append(target)
    return drops, joins


def _face_up(history: History, pile: Pile) -> tuple[int, ...]:
    return history.ids(pile)[history.position.hidden[pile] :] if is_column(pile) else history.ids(pile)[-1:]


def _followers(history: History) -> dict[int, list[int]]:
    position, faces = history.position, history.faces
    in_sight = [
        card for pile in playable_piles(position) if movable(position, pile) for card in _face_up(history, pile)
    ]
    last_cards = [history.ids(column)[-1] for column, cards in enumerate(position.columns) if cards]
    return {
        last: [card for card in in_sight if goes_on(position.game, faces[card], faces[last])] for last in last_cards
    }


def _blocked(session: Session, history: History) -> list[int]:
    position = history.position
    free = {column: movement.most_cards(session, position, column) for column in range(len(position.columns))}
    return [card for column, size in free.items() for card in _face_up(history, column)[: -size or None]]
