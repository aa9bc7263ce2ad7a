"""The running game in Chromium: dealing, easy, latency, frame rate and rest.

Run it from the checkout: python -m benchmarks.in_play [PART ...] [--beside DIR]
"""

from itertools import pairwise
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Page

import suitruns
from suitruns._engine.rules import legal_moves
from tests.harness.page import open_panel, play_move, point, settle

from .probe import choose_easy, new_game, open_link, position_on, rest, run_parts

SWEEP_STEPS = 300
STAGES = {
    "Python is asked": "asked",
    "the page has its answer": "answered",
    "the table is updated": "updated",
    "its frame is painted": "ms",
}


def dealing(page: Page) -> None:
    for game in suitruns.GAME_IDS[2:]:
        open_link(page, f"game={game}")
        waits = [new_game(page, ready=False) for _ in range(11)]
        print(f"{game}: a proven deal with none ready, median of {len(waits)}: {median(waits):.2f} s")
    open_link(page, "game=spider-4")
    waits = [new_game(page, ready=True) for _ in range(5)]
    print(f"spider-4: with one ready, median of {len(waits)}: {median(waits) * 1000:.0f} ms")


def easy(page: Page) -> None:
    open_link(page, "game=spider-4")
    choose_easy(page)
    settle(page)
    waits = [new_game(page, ready=False) for _ in range(9)]
    print(f"an easy four-suit deal with none ready: median {median(waits):.1f} s, longest of 9 {max(waits):.1f} s")


def latency(page: Page) -> None:
    random = Random(3)
    open_panel(page, "Settings")
    page.locator("[data-control=lamp]").click()
    page.keyboard.press("Escape")
    page.evaluate("probe.waits = []")
    for number in range(301, 305):
        open_link(page, f"game=spider-4&deal={number}")
        for _ in range(30):
            if choices := list(legal_moves(position_on(page))):
                play_move(page, random.choice(choices))
                page.wait_for_timeout(300)
    for name, key in STAGES.items():
        waits = [wait[key] for wait in page.evaluate("probe.waits") if wait["busy"] and key in wait]
        print(f"while the solver works, from each of {len(waits)} inputs until {name}:", end=" ")
        print(f"median {median(waits):.0f} ms, 95% within {quantiles(waits, n=20)[-1]:.0f} ms")


def sweep(page: Page, *, holding: bool) -> None:
    """Crosses the table four times from a column of seven face-up cards, a step in each frame."""
    x, y = point(page, "5", 7)
    page.mouse.move(x, y)
    if holding:
        page.mouse.down()
    page.mouse.move(x - 20, y)
    page.evaluate("window.ticks = []")
    for target in (30, 350, 30, 350):
        page.mouse.move(target, y + target / 2, steps=SWEEP_STEPS // 4)


def dragging(page: Page) -> None:
    open_link(page, "game=wasp&deal=2")
    rest(page)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    sweep(page, holding=True)
    metrics = {metric["name"]: metric["value"] for metric in devtools.send("Performance.getMetrics")["metrics"]}
    print(f"dragging 7 cards: {1000 * metrics['TaskDuration'] / SWEEP_STEPS:.1f} ms of the page's CPU time a step")
    page.keyboard.press("Escape")
    page.mouse.up()

    devtools.send("Performance.disable")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate("() => { (function tick(at) { window.ticks.push(at); requestAnimationFrame(tick); })(); }")
    # The first pass shows what the throttled browser manages with nothing to draw.
    for name, holding in (("an empty hand", False), ("dragging 7 cards", True)):
        sweep(page, holding=holding)
        gaps = [later - earlier for earlier, later in pairwise(page.evaluate("ticks"))]
        print(f"{name}, CPU throttled 4x: {1000 * len(gaps) / sum(gaps):.1f} frames a second")


def idling(page: Page) -> None:
    open_link(page, "game=spider-4&deal=1")
    page.keyboard.press("n")
    rest(page)
    page.wait_for_timeout(1000)
    page.evaluate("probe.replies = probe.frames = 0")
    page.wait_for_timeout(5000)
    counts = page.evaluate("[probe.replies, probe.frames, document.getAnimations().length]")
    print("an idle table, in 5 s: {} worker messages, {} animation frames, {} animations".format(*counts))


if __name__ == "__main__":
    run_parts(__doc__, dealing, easy, latency, dragging, idling, animated=("latency", "dragging", "idling"))
