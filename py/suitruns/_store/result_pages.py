"""The pages of old results. None is read until its rows are asked for."""

from collections.abc import Iterable

from .entry import GameEntry, chronological
from .formats.pages import Page, is_cut, period_of, salvage, seal
from .kinds import PAST
from .texts import Texts


class ResultPages:
    def __init__(self, texts: Texts) -> None:
        self._texts = texts
        # None until it is read, and if it cannot be.
        self.by_name: dict[str, Page | None] = {}

    def read(self, periods: Iterable[int] | None = None) -> dict[str, Page]:
        """By name: those of these periods, or else all."""
        starts = "" if periods is None else tuple(f"{PAST.name}:{period}:" for period in periods)
        return {name: page for name in self.by_name if name.startswith(starts) and (page := self._page(name))}

    def rows(self, periods: Iterable[int] | None = None) -> dict[str, list[GameEntry]]:
        return {name: list(page.rows()) for name, page in self.read(periods).items()}

    def notice(self, names: Iterable[str]) -> list[GameEntry]:
        """Texts have changed from outside. Returns the rows that can be saved from any that are cut short."""
        salvaged = []
        for name in names:
            self.by_name.pop(name, None)
            if name in self._texts:
                self.by_name[name] = None
                if self._texts.guarded(name, is_cut) and not self._page(name):
                    salvaged += salvage(name, self._texts[name])
        return salvaged

    def write(self, rows: list[GameEntry]) -> str:
        """The rows are of one period. Returns the page's name."""
        page = Page.of(sorted(rows, key=chronological))
        text = PAST.text(page)
        name = f"{PAST.name}:{period_of(rows[0])}:{seal(text)}"
        self._texts.write(name, text)
        self.by_name[name] = page
        return name

    def remove(self, name: str) -> None:
        self._texts.write(name, None)
        del self.by_name[name]

    def _page(self, name: str) -> Page | None:
        if self.by_name[name] is None and (stored := self._texts.read(PAST, name)):
            self.by_name[name] = stored[0]
        return self.by_name[name]
