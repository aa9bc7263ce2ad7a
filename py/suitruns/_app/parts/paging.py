"""A long list of games, a page at a time; and kinds of game, one at a time."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from suitruns._language import _, number, pgettext

from ..protocol.base import Intent
from ..protocol.dialogs import Block
from .widgets import button, stepper, usable_if

T = TypeVar("T")
_PER_PAGE = 20


def paged(games: Sequence[T], page: int, turn_to: Callable[[int], Intent]) -> tuple[Sequence[T], Block | None]:
    """That page of the games, which are newest first, and the way to the others if there are any."""
    count = len(games)
    if count <= _PER_PAGE:
        return games, None
    page = min(page, (count - 1) // _PER_PAGE)
    first, last = page * _PER_PAGE, min(count, (page + 1) * _PER_PAGE)
    return games[first:last], stepper(
        _("{first} to {last} of {games}", first=number(first + 1), last=number(last), games=number(count)),
        usable_if(page > 0, button("previous", _("Newer games"), turn_to(page - 1))),
        usable_if(last < count, button("next", _("Older games"), turn_to(page + 1))),
    )


def one_kind_of(kinds: Sequence[str], chosen: str, name: str, turn_to: Callable[[str], Intent]) -> Block:
    """The chosen kind's name, between arrows that go round them all."""
    before, after = (turn_to(kinds[(kinds.index(chosen) + step) % len(kinds)]) for step in (-1, 1))
    return stepper(
        name,
        usable_if(len(kinds) > 1, button("previous", pgettext("kind of solitaire", "Previous game"), before)),
        usable_if(len(kinds) > 1, button("next", pgettext("kind of solitaire", "Next game"), after)),
    )
