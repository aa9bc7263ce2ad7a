"""What twenty years of results cost in Chromium, beside an empty history, with one tab and with two.

Run it from the checkout: python -m benchmarks.history [--rounds N] [--start-up | --backups]
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from statistics import median
from time import perf_counter

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from suitruns_tools._builder.assemble import assemble
from tests.harness.browsers import launch
from tests.harness.host import hosted
from tests.harness.page import SETTLED, STILL, button, open_panel, settle, tap
from tests.harness.veteran import veteran

DAYS = 7300
UNFINISHED = 2000
MOVES = 20
STARTED = """
new MutationObserver(() => {
  if (document.body?.dataset.state === "playing") window.started ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
"""
# From a press of Undo or Redo until its reply has been stored and drawn.
TIMED_PRESS = f"""async (id) => {{
  const before = performance.now();
  document.querySelector(`[data-control=${{id}}]`).click();
  await ({SETTLED})();
  return performance.now() - before;
}}"""


def device(browser: Browser, url: str, texts: dict[str, str]) -> BrowserContext:
    """One that has visited before, and has a game in progress."""
    context = browser.new_context(**STILL)
    context.set_default_timeout(300_000)
    context.add_init_script(STARTED)
    page = context.new_page()
    page.goto(f"{url}licences.txt")
    page.evaluate("(texts) => void Object.assign(localStorage, texts)", texts)
    page.goto(f"{url}#game=wasp&deal=1")
    page.wait_for_function("() => window.started")
    tap(page, "stock")
    page.wait_for_function("() => navigator.serviceWorker.controller", polling=250)
    page.wait_for_timeout(4000)  # The next deal is prepared only once.
    page.close()
    return context


def start(context: BrowserContext, url: str) -> Iterator[tuple[str, float]]:
    with context.new_page() as page:
        page.goto(url)
        yield "start-up", page.wait_for_function("() => window.started", polling=250).json_value()


def visit(context: BrowserContext, url: str) -> Iterator[tuple[str, float]]:
    pages: list[Page] = []
    for tabs in ("one tab", "two tabs"):
        page = context.new_page()
        pages.append(page)
        page.goto(url)
        yield f"start-up, {tabs}", page.wait_for_function("() => window.started", polling=250).json_value()
        page.wait_for_timeout(1000)
        for press in ("undo", "redo") * (MOVES // 2):
            yield f"a move, {tabs}", page.evaluate(TIMED_PRESS, press)
            page.wait_for_timeout(50)  # The other tab follows each move.
    for page in pages:
        page.close()


@contextmanager
def timed(label: str) -> Iterator[None]:
    before = perf_counter()
    yield
    print(f"{label:<22}{perf_counter() - before:>8.1f} s")


def time_backups(full: BrowserContext, empty: BrowserContext, url: str) -> None:
    source, target = full.new_page(), empty.new_page()
    for page in (source, target):
        page.goto(url)
        settle(page)
        open_panel(page, "Settings")
    with timed("export"), source.expect_download() as download:
        button(source, "Export a backup").click()
    with target.expect_file_chooser() as chooser:
        button(target, "Import a backup").click()
    with timed("import"):
        chooser.value.set_files(download.value.path())
        target.get_by_text(f"{10 * DAYS + UNFINISHED + 1:,} new games").first.wait_for(state="attached")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--start-up", action="store_true", help="time only the start-up of one tab")
    parser.add_argument("--backups", action="store_true", help="also time an export and an import")
    options = parser.parse_args()
    storage = veteran(DAYS, date.today() - timedelta(1), UNFINISHED)[0].storage  # type: ignore[no-untyped-call]
    print(f"{10 * DAYS:,} results and {UNFINISHED:,} unfinished games take {storage.size:,} characters")
    samples: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
    with hosted(assemble()) as host, sync_playwright() as playwright, launch(playwright) as browser:
        empty, full = device(browser, host.url, {}), device(browser, host.url, storage)
        for _ in range(options.rounds):
            for index, context in enumerate((empty, full)):
                for label, milliseconds in (start if options.start_up else visit)(context, host.url):
                    samples[label][index].append(milliseconds)
        print(f"{'medians':<22}{'empty':>11}{'20 years':>11}{'ratio':>8}  target")
        for label, times in samples.items():
            without, with_history = map(median, times)
            target = 1.1 if label.startswith("start-up") else 2
            print(f"{label:<22}{without:>8.1f} ms{with_history:>8.1f} ms{with_history / without:>8.2f}  {target}")
        if options.backups:
            time_backups(full, empty, host.url)


if __name__ == "__main__":
    main()
