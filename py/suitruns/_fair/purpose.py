"""What a move is for, as far as can be seen, and that in words."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from .._engine.cards import NO_CARD, RANK_LETTERS, Card, Cards, rank_of, suit_of
from .._engine.position import DEAL, Line, Move, is_column
from .._engine.rules import Effect, cards_of, continues_run, is_won, settle, shift
from .._language import _, ngettext
from .sight import Visible, blind

Kind: TypeAlias = Literal["turn", "empty", "lift", "win", "join", "free", "build", "fill", "tidy", "deal", "none"]
# A goal that is further off than this is no reason that a player could follow.
_FORESIGHT = 8


class Purpose(NamedTuple):
    """What is achieved, in how many moves, and any card that the first of them frees for it."""

    kind: Kind
    moves: int = 1
    frees: Card = NO_CARD


class _Deed(NamedTuple):
    goal: Kind | None
    head: Card
    # The face-up cards that the moved ones lay on and lie on, or NO_CARD.
    left: Card
    base: Card
    joins: bool


def purpose_of(seen: Visible, line: Line) -> Purpose:
    """The purpose of a legal line's first move. Nothing after a turned card or a deal is read."""
    if not line:
        return Purpose("none")
    if line[0] == DEAL:
        return Purpose("deal")
    deeds = list(_deeds(seen, line))
    first = deeds[0]
    if first.goal:
        return Purpose(first.goal)
    goal = next((index for index, deed in enumerate(deeds[:_FORESIGHT]) if deed.goal), None)
    following = deeds[1 : _FORESIGHT if goal is None else goal + 1]
    is_used = first.left != NO_CARD and any(first.left in (deed.head, deed.base) for deed in following)
    frees = first.left if is_used else NO_CARD
    if first.joins and not is_used:
        return Purpose("join")
    if goal is not None:
        return Purpose(deeds[goal].goal or "none", goal + 1, frees)
    if is_used:
        return Purpose("free", frees=frees)
    if line[len(deeds) : len(deeds) + 1] != (DEAL,):
        return Purpose("build")
    fills = is_column(line[0].target) and first.base == NO_CARD and not seen.game.deals_on_gaps
    return Purpose("fill" if fills else "tidy")


def _deeds(seen: Visible, line: Line) -> Iterator[_Deed]:
    position = blind(seen)
    for move in line:
        if move == DEAL:
            return
        source, target = cards_of(position, move.source), cards_of(position, move.target)
        hidden = position.hidden[move.source] if is_column(move.source) else 0
        head, left, base = source[-move.size], _last(source[hidden : -move.size]), _last(target)
        effects: list[Effect] = []
        position = settle(shift(position, move), effects)
        happened = {effect.kind for effect in effects}
        goal: Kind | None = None
        if is_won(position):
            goal = "win"
        elif happened:
            goal = "lift" if "lift" in happened else "turn"
        elif _empties(move, source, target):
            goal = "empty"
        yield _Deed(goal, head, left, base, joins=base != NO_CARD and continues_run(seen.game, head, base))
        if "turn" in happened:
            return


def _last(cards: Cards) -> Card:
    return cards[-1] if cards else NO_CARD


def _empties(move: Move, source: Cards, target: Cards) -> bool:
    fills_another = is_column(move.target) and not target
    return is_column(move.source) and move.size == len(source) and not fills_another


def reason(purpose: Purpose) -> str:
    kind, moves, frees = purpose
    if frees != NO_CARD:
        return _freeing(kind, moves, _card_sign(frees))
    if moves > 1:
        return _preparing(kind, moves)
    return {
        "turn": _("Turns up a card"),
        "empty": _("Empties a column"),
        "lift": _("Finishes a run"),
        "win": _("Wins the game"),
        "join": _("Makes a longer run"),
        "build": _("Prepares the next moves"),
        "fill": _("Fills an empty column, so that you can deal"),
        "tidy": _("Tidies up before the deal"),
        "deal": _("Time to deal: no move does better"),
        "none": _("No useful move can be seen"),
    }[kind]


def _card_sign(card: Card) -> str:
    return RANK_LETTERS[rank_of(card) - 1].replace("T", "10") + "♣♠♥♦"[suit_of(card)]


def _freeing(kind: Kind, moves: int, card: str) -> str:
    if kind == "turn":
        return ngettext(
            "Frees the {card}, and turns up a card in {count} move",
            "Frees the {card}, and turns up a card in {count} moves",
            moves,
            card=card,
        )
    if kind == "empty":
        return ngettext(
            "Frees the {card}, and empties a column in {count} move",
            "Frees the {card}, and empties a column in {count} moves",
            moves,
            card=card,
        )
    if kind in ("lift", "win"):
        return ngettext(
            "Frees the {card}, and finishes a run in {count} move",
            "Frees the {card}, and finishes a run in {count} moves",
            moves,
            card=card,
        )
    return _("Frees the {card}", card=card)


def _preparing(kind: Kind, moves: int) -> str:
    if kind == "turn":
        return ngettext("Helps to turn up a card in {count} move", "Helps to turn up a card in {count} moves", moves)
    if kind == "empty":
        return ngettext("Helps to empty a column in {count} move", "Helps to empty a column in {count} moves", moves)
    return ngettext("Helps to finish a run in {count} move", "Helps to finish a run in {count} moves", moves)
