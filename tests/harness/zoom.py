"""Fingers on a pinched page. Their points are in CSS pixels from the corner of what is in view."""

from playwright.sync_api import Page

from .page import settle

_VIEW = "(({ offsetLeft: x, offsetTop: y, width, height, scale }) => ({ x, y, width, height, scale }))(visualViewport)"
_FRAMES = "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); }"
_TARGET = """(selector) => {
  const { x, y, width } = document.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + 7];
}"""
# What a finger can start a swipe on: no card that it would drag, and no panel.
_SWIPE_FROM = """(isUpright) => {
  const { offsetLeft, offsetTop, width, height } = visualViewport;
  const spots = [5, 4, 6, 3, 2, 1, 7, 8].flatMap((y) => [5, 3, 7, 1, 9].map((x) => [x * width / 10, y * height / 10]));
  return spots.find(([x, y]) => {
    const there = document.elementFromPoint(offsetLeft + x, offsetTop + y);
    return there.closest("#felt") && getComputedStyle(there).touchAction.match(isUpright ? /manip|pan-y/ : /manip/);
  });
}"""


class Fingers:
    def __init__(self, page: Page) -> None:
        self._page, self._devtools = page, page.context.new_cdp_session(page)

    def view(self) -> dict[str, float]:
        self._page.evaluate(_FRAMES)
        view: dict[str, float] = self._page.evaluate(_VIEW)
        return view

    def _touch(self, phase: str, *points: tuple[float, float]) -> None:
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": fingers})

    def pinch(self, x: float, y: float) -> None:
        """To twice the size or a little more, with one finger landing first."""
        self._touch("Start", (x - 40, y))
        self._touch("Start", (x - 40, y), (x + 40, y))
        spread = 40
        while (scale := self.view()["scale"]) < 2:
            spread += 10
            assert spread < 200, "the pinch does not zoom"
            self._touch("Move", ((x - spread) / scale, y / scale), ((x + spread) / scale, y / scale))
        self._touch("End")

    def swipe(self, right: float, down: float) -> None:
        """Moves the view that way. The touch is cancelled, not lifted, so that the view does not coast."""
        x, y = self._page.evaluate(_SWIPE_FROM, not right)
        self._touch("Start", (x, y))
        for share in (0.3, 0.6, 1):
            self._touch("Move", (x - right * share, y - down * share))
        self._touch("Cancel")

    def tap(self, selector: str) -> None:
        """Swipes until the top of the element is in view and under no panel, and taps it there."""
        for _ in range(12):
            view, (left, top) = self.view(), self._page.evaluate(_TARGET, selector)
            x, y = left - view["x"], top - view["y"]
            is_pinned = self._page.locator(selector).first.evaluate("(each) => !!each.closest('#tray, dialog')")
            if 0 < x < view["width"] and 0 < y < view["height"] * (1 if is_pinned else 0.7):
                self._touch("Start", (x, y))
                self._touch("End")
                self.view()
                settle(self._page)
                return
            across, down = x - view["width"] / 2, y - view["height"] / 3
            is_aside = not 0 < x < view["width"]
            self.swipe(max(-55, min(55, across)) * is_aside, max(-120, min(120, down)) * (not is_aside))
        raise AssertionError(f"{selector} is out of reach")
