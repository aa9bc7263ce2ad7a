"""A short visit that every browser engine must get through: load, hint, move, reload, and start offline."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, Protocol

import suitruns
from suitruns._engine.position import DEAL
from suitruns._engine.rules import legal_moves, play

from .host import Host
from .page import table_of

PLAYING = "document.body?.dataset.state === 'playing' && !document.body.hasAttribute('data-pending')"
KEPT_OFFLINE = "navigator.serviceWorker.controller?.state === 'activated'"
SNAPSHOT_MADE = """(async () => {
  const deadline = Date.now() + 120_000;
  while (!(await caches.match("snapshot"))) {
    if (Date.now() > deadline) throw new Error("No snapshot was made.");
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
})()"""
_CARDS = """[...document.querySelectorAll('[data-pile]')]
    .map(({ dataset }) => `${dataset.pile} ${dataset.index} ${dataset.card ?? '?'}`).sort()"""
_STILL = "document.getAnimations().every((a) => a.playState !== 'running' || a.effect.getTiming().iterations > 1)"


class Tab(Protocol):
    """The little that the visit needs of Playwright or Selenium."""

    def goto(self, url: str) -> None: ...
    def reload(self) -> None: ...
    def evaluate(self, expression: str) -> Any: ...
    def wait_until(self, expression: str) -> None: ...
    def click(self, x: float, y: float) -> None: ...


def visit(host: Host, launch: Callable[[], AbstractContextManager[Tab]]) -> None:
    """`launch` starts the browser, with the same profile each time."""
    position = suitruns.deal("spider-1", 1)
    with launch() as tab:
        tab.goto(host.url + "#game=spider-1&deal=1")
        _expect_table(tab, position)
        _hint(tab)
        position = _move(tab, position)
        tab.wait_until(KEPT_OFFLINE)
        tab.evaluate(SNAPSHOT_MADE)
        tab.reload()
        _expect_table(tab, position)
    host.stop()
    with launch() as tab:
        tab.goto(host.url)
        _expect_table(tab, position)
        _hint(tab)
        _move(tab, position)


def _expect_table(tab: Tab, position: suitruns.Position) -> None:
    cards = [f"{name} {index} {card}" for name, pile in table_of(position).items() for index, card in enumerate(pile)]
    tab.wait_until(f"{PLAYING} && {_STILL} && String({_CARDS}) === String({sorted(cards)})")


def _hint(tab: Tab) -> None:
    _tap(tab, "[data-control=hint]")
    tab.wait_until(f"{PLAYING} && document.querySelector('.hinted')")


def _move(tab: Tab, position: suitruns.Position) -> suitruns.Position:
    move = next(move for move in legal_moves(position) if move != DEAL)
    _tap(tab, f"[data-pile='{move.source + 1}'][data-index='{len(position.columns[move.source]) - move.size}']")
    tab.wait_until(PLAYING)
    _tap(tab, f"[data-slot='{move.target + 1}']")
    after = play(position, move)
    _expect_table(tab, after)
    return after


def _tap(tab: Tab, selector: str) -> None:
    """Near the top edge, which is the part of a card that always shows."""
    box = tab.evaluate(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")
    tab.click(box["x"] + box["width"] / 2, box["y"] + 6)
