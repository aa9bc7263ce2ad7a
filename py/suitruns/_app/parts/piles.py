"""Piles as the page names and draws them."""

from suitruns._engine.cards import UNSEEN, Cards, card_text, suit_of
from suitruns._engine.position import CELL, FOUNDATION, STOCK, Pile, Position, is_column, is_foundation, pile_text
from suitruns._engine.rules import continues_run, deals_left, finished_runs
from suitruns._language import _
from suitruns._play.card_ids import CardIds, Ids, foundation_index

from ..protocol.views import PileView


def page_name(position: Position, pile: Pile) -> str:
    """Foundations go by their place, `f1` first, since several can share a suit."""
    return f"f{foundation_index(position, pile) + 1}" if is_foundation(pile) else pile_text(pile)


def upper_piles(position: Position) -> list[Pile]:
    """The piles above the columns that can be played from, left to right."""
    game = position.game
    piles = [FOUNDATION + suit_of(top) for top in position.foundations if game.takes_back]
    piles += range(CELL, CELL + game.cells)
    return [*piles, STOCK] if game.stock_row else piles


def playable_piles(position: Position) -> list[Pile]:
    return [*range(len(position.columns)), *upper_piles(position)]


def named_pile(position: Position, name: str) -> Pile | None:
    """None for a foundation that nothing can be taken from."""
    return next((pile for pile in playable_piles(position) if page_name(position, pile) == name), None)


def _breaks(position: Position, column: Pile, ids: Ids) -> list[int]:
    game, cards = position.game, position.columns[column]
    on_face_up = range(position.hidden[column] + 1, len(cards)) if game.moves == "run" else ()
    return [ids[at] for at in on_face_up if not continues_run(game, cards[at], cards[at - 1])]


def draw_piles(position: Position, card_ids: CardIds, faces: Cards, *, face_down: bool = False) -> list[PileView]:
    """Each card is its id and its face, and a hidden card's face never leaves Python."""

    def cards(ids: Ids, hidden: int = 0) -> list[tuple[int, str | None]]:
        shown = () if face_down else [card for card in ids[hidden:] if faces[card] != UNSEEN]
        return [(card, card_text(faces[card]) if card in shown else None) for card in ids]

    game = position.game
    piles: list[PileView] = []
    for pile, ids in card_ids.piles.items():
        name = pile_text(pile)
        if is_column(pile):
            column, breaks = cards(ids, position.hidden[pile]), [] if face_down else _breaks(position, pile, ids)
            piles.append({"name": name, "kind": "column", "cards": column, "takes": game.gap_takes, "breaks": breaks})
        elif pile != STOCK and game.refills_cells:
            piles.append({"name": name, "kind": "cell", "cards": cards(ids), "caption": _("Cells")})
        elif pile != STOCK:
            piles.append({"name": name, "kind": "reserve", "cards": cards(ids), "caption": _("Reserves")})
        elif game.stock_row:
            row, deals = game.stock_row, deals_left(position)
            piles.append({"name": name, "kind": "stock", "cards": cards(ids, len(ids)), "row": row, "deals": deals})
    for index in range(len(game.suits) if game.lifts_runs else 0):
        ids = card_ids.foundations[index] if index < len(card_ids.foundations) else ()
        piles.append({"name": f"f{index + 1}", "kind": "foundation", "cards": cards(ids)})
        if index == 0:
            piles[-1]["runs"] = f"{finished_runs(position)}/{len(game.suits)}"
    return piles
