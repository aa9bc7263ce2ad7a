"""The coach in Chromium: hints, the way out, advice, grades and the review.

Run it from the checkout: python -m benchmarks.coach_in_play [PART ...]
"""

from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import median, quantiles
from time import perf_counter

from playwright.sync_api import Page

import suitruns
from suitruns._engine.position import Position
from suitruns._fair import play_out
from suitruns._fair.search import Effort
from suitruns._jobs import finish
from tests.harness.page import play_move, position_field, settle

from .probe import (
    choose_easy,
    follow_hints,
    hint,
    hinted_move,
    new_game,
    open_link,
    run_parts,
    saved_game,
    stray,
    timed,
)

SAMPLE_GAMES = ("spider-1", "spider-2", "spider-4", "spiderette", "how-they-run", "scorpion")
HASTY = Effort(usual=40, most=300)
LONG_GAME, BRISK_MS = 200, 700


def following(page: Page) -> None:
    lengths, waits = [], []
    for number in range(1, 4):
        open_link(page, f"game=spider-4&deal={number}")
        game = follow_hints(page, 1000)
        assert page.get_attribute("body", "data-state") == "won"
        lengths.append(len(game))
        waits += game
    print(f"following hints at once on spider-4 deals 1-3: {lengths} moves, median {median(lengths)}")
    print(f"their {len(waits)} hints: median {median(waits):.2f} s, longest {max(waits):.2f} s")


def straying(page: Page) -> None:
    random, waits, shown, heaps = Random(1), [], 0, []
    for number in range(101, 121):
        open_link(page, f"game=spider-4&deal={number}")
        for _ in range(3):
            follow_hints(page, random.randint(1, 6))
            before = saved_game(page).at
            stray(page, random, random.randint(1, 5))
            waits.append(hint(page))
            shown += hinted_move(page) is not None
            for _ in range(saved_game(page).at - before):
                page.keyboard.press("z")
                settle(page)
        heaps.append(max(worker.evaluate("self.heapBytes?.() ?? 0") for worker in page.workers) // 2**20)
    quick = sum(wait <= 1 for wait in waits)
    print(f"hints after 1-5 random moves: {quick} of {len(waits)} within 1 s, median {median(waits):.2f} s", end=" ")
    print(f"(longest {max(waits):.2f} s; {shown} showed a proved move)")
    print(f"wasm heap after each of these 20 deals, MiB: {heaps}")


def way_out(page: Page) -> None:
    random, waits = Random(2), []
    for number in range(201, 205):
        open_link(page, f"game=spider-4&deal={number}")
        follow_hints(page, 10)
        stray(page, random, 100)
        hint(page)
        if (offer := page.locator("[data-control=way-out]")).count():
            length = saved_game(page).at
            offer.click()
            waits.append(timed(page, page.locator("[data-control=go-back]").click))
            print(f"the way out of a {length}-move game: {waits[-1]:.2f} s. {page.text_content('#tray-message')}")


_ADVISE = """async () => {
  const started = performance.now();
  const message = document.querySelector("#tray-message");
  const unanswered = ["Thinking…", message.textContent];
  document.querySelector("[data-control=advise]").click();
  while (unanswered.includes(message.textContent)) await new Promise(requestAnimationFrame);
  return performance.now() - started;
}"""


def advising(page: Page) -> None:
    """The fair player's whole decisions, as a followed game asks for them."""
    for game in SAMPLE_GAMES:
        waits = []
        for position in islice(decisions(game), 40):
            position_field(page).fill(suitruns.format_position(position))
            settle(page)
            page.locator("[data-control=follow-position]").click()
            settle(page)
            waits.append(page.evaluate(_ADVISE) / 1000)
        slow = quantiles(waits, n=20, method="inclusive")[-1]
        print(f"{game}: {len(waits)} decisions, median {median(waits):.2f} s, 95% within {slow:.2f} s")


def decisions(game: str) -> Iterator[Position]:
    for number in count(401):
        position = suitruns.deal(game, number)
        while moves := suitruns.advise(position).moves:
            yield position
            position = suitruns.play(position, moves)


def grading(page: Page) -> None:
    for game in SAMPLE_GAMES:
        open_link(page, f"game={game}")
        grades = []
        for _ in range(7):
            new_game(page, ready=False)
            grades.append(seconds_until(page, "/Easy|Medium|Hard/.test(probe.view.subtitle)"))
        choose_easy(page)
        settle(page)
        easy = [new_game(page, ready=False) for _ in range(7)]
        print(f"{game}: a grade in at most {max(grades):.2f} s; an easy deal in a median of {median(easy):.2f} s")


# The first page has its lesson and its praise.
_HAS_FIRST_PAGE = "/Well done/.test(probe.view.tray.panel?.notes) || probe.view.tray.timeline?.review.working === ''"


def reviewing(page: Page) -> None:
    """Of long games by a player who hardly looks ahead, so that there are mistakes to weigh."""
    for game in ("spider-2", "spider-4"):
        games = ((number, finish(play_out(suitruns.deal(game, number), HASTY))) for number in count(501))
        long_games = ((number, played) for number, played in games if len(played.moves) > LONG_GAME)
        for is_reloaded, (number, played) in zip((True, True, False, False), long_games, strict=False):
            open_link(page, f"game={game}&deal={number}")
            for move in played.moves[:LONG_GAME]:
                play_move(page, move, dragging=True)
                page.wait_for_timeout(0 if is_reloaded else BRISK_MS)
            if is_reloaded:
                # A new page has judged nothing of the game.
                page.reload()
            settle(page)
            started = perf_counter()
            for control in ("[data-control=end]", "[data-control=end-game]", "#dialog [data-control=review]"):
                page.locator(f"{control}:visible").last.click()
            first = perf_counter() - started + seconds_until(page, _HAS_FIRST_PAGE)
            whole = first + seconds_until(page, "!probe.view.tray.timeline.review.working")
            print(f"{game} {number}, {is_reloaded=}: the first page in {first:.1f} s, the review in {whole:.1f} s")


def seconds_until(page: Page, condition: str) -> float:
    started = perf_counter()
    page.wait_for_function(f"() => {condition}", polling=20)
    return perf_counter() - started


if __name__ == "__main__":
    run_parts(__doc__, following, straying, way_out, advising, grading, reviewing)
