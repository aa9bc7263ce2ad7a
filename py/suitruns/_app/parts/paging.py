"""A long list of games, a page at a time; and a sheet with tabs."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from suitruns._language import _, number

from ..protocol.base import Intent
from ..protocol.dialogs import Block, DialogView
from .widgets import button, buttons, choice, dialog, stepper, usable_if

T = TypeVar("T")
_PER_PAGE = 20


def paged(games: Sequence[T], page: int, turn_to: Callable[[int], Intent]) -> tuple[Sequence[T], Block | None]:
    """That page of the games, which are newest first, and a stepper to the others if there are any."""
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


def tabbed(id: str, title: str, tabs: dict[str, tuple[str, Intent]], chosen: str, *blocks: Block | None) -> DialogView:
    controls = (choice(tab, label, intent, chosen=tab == chosen) for tab, (label, intent) in tabs.items())
    return {**dialog(id, title, buttons(*controls, label=title, style="tabs"), *blocks), "size": "tall"}
