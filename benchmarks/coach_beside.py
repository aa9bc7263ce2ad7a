"""How long the coach beside a player holds up a move that ends a stretch, in Chromium.

Run it from the checkout: python -m benchmarks.coach_beside [PART ...]
The player looks at 40 tables for each plan, so its moves are mostly sound, and often not the coach's own.
"""

from functools import partial
from statistics import median

from playwright.sync_api import Page

from suitruns import deal
from suitruns._coach.judge.stretch import ends_stretch
from suitruns._engine.rules import replay
from suitruns._fair import play_out
from suitruns._jobs import finish
from tests.harness.page import button, open_panel, play_move

from .coach_in_play import HASTY
from .probe import open_link, run_parts, timed

GAMES = {"spider-2": 601, "spider-4": 602, "scorpion": 604}
MOVES = 40


def play_with_the_coach(page: Page, pause_ms: int) -> None:
    open_link(page, "game=spider-2&deal=600")
    open_panel(page, "Play with the coach")
    button(page, "Switch it on").click()
    passed, stopped = list[float](), list[float]()
    for game, number in GAMES.items():
        moves = finish(play_out(deal(game, number), HASTY)).moves[:MOVES]
        open_link(page, f"game={game}&deal={number}")
        for position, move in zip(replay(deal(game, number), moves), moves, strict=False):
            page.wait_for_timeout(pause_ms)
            wait = timed(page, partial(play_move, page, move, dragging=True)) * 1000
            if (play_on := page.locator("[data-control=let-it-stand]")).count():
                stopped.append(wait)
                play_on.click()
            elif ends_stretch(position, move):
                passed.append(wait)
    quick = sum(wait <= 100 for wait in passed)
    print(f"{pause_ms} ms before each move: {quick} of {len(passed)} sound stretches shown within 100 ms", end=" ")
    print(f"(median {median(passed):.0f}, longest {max(passed):.0f}); stops took {[round(ms) for ms in stopped]} ms")


def brisk(page: Page) -> None:
    play_with_the_coach(page, 700)


def with_no_pause(page: Page) -> None:
    play_with_the_coach(page, 0)


if __name__ == "__main__":
    run_parts(__doc__, brisk, with_no_pause)
