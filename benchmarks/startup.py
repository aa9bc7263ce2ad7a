"""Start-up in Chromium: on loopback, beside a page that does nothing but a stock `loadPyodide()`, and on slow lines.

Run it from the checkout: python -m benchmarks.startup [--rounds N] [--only loopback|lines]
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, Playwright, sync_playwright

from suitruns_tools._builder.assemble import assemble
from suitruns_tools._builder.packages import pyodide_files
from suitruns_tools._builder.sources import Files
from tests.harness.browsers import launch_with_profile
from tests.harness.host import Host, hosted, running
from tests.harness.smoke import SNAPSHOT_MADE

from .slow_host import Line, SlowHost, gzipped

STOCK_PAGE = b"""<!doctype html><link rel="icon" href="data:,"><body><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.body.dataset.state = "playing";
</script>"""

# Times count from the start of the navigation. The table is drawn when the frame that holds its cards is done.
STOPWATCH = """
window.marks = {};
let drawing = false;
new MutationObserver(() => {
  if (document.body?.dataset.state === "playing") marks.playing ??= performance.now();
  if (!drawing && document.querySelector("[data-card]")) {
    drawing = true;
    requestAnimationFrame(() => setTimeout(() => { marks.drawn = performance.now(); }));
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-state", "data-card"] });
"""

# A row's name, our time, the stock page's time, and the most that their ratio should be.
ROWS = [
    ("first visit, until Python answers", "first", "stock first", 0.6),
    ("return visit, until Python answers", "return", "stock return", 0.35),
    ("return visit, until the table is drawn", "drawn", "stock return", 0.1),
    ("third visit, until Python answers", "third", "stock third", 0.35),
    ("third visit, until the table is drawn", "third drawn", "stock third", 0.1),
]
# Each line, and the most that the time to the table should be of the time to Python.
LINES = {Line(9, 60): 0.2, Line(1.6, 150): 0.1}


@contextmanager
def visit(playwright: Playwright, profile: Path, host: Host) -> Iterator[Page]:
    """A newly launched browser on a page whose Python is up."""
    with launch_with_profile(playwright, profile) as context:
        page = context.pages[0]
        page.add_init_script(STOPWATCH)
        page.wait_for_timeout(1500)  # The browser's own start-up is not the page's.
        page.goto(host.url)
        page.wait_for_function("() => marks.playing", polling=250, timeout=120_000)
        yield page
        page.wait_for_timeout(1500)  # Both pages get the time to store their compiled code.


def measure(playwright: Playwright, stock: Host, ours: Host) -> tuple[dict[str, float], list[str]]:
    """One round's times in milliseconds, and the files that our first visit fetched."""
    times = {}
    with TemporaryDirectory() as folder:
        for name in ("stock first", "stock return", "stock third"):
            with visit(playwright, Path(folder, "stock"), stock) as page:
                times[name] = page.evaluate("marks.playing")
        ours.served.clear()
        with visit(playwright, Path(folder, "ours"), ours) as page:
            times["first"] = page.evaluate("marks.playing")
            page.evaluate(SNAPSHOT_MADE)
        fetched = list(ours.served)
        for answers, drawn in (("return", "drawn"), ("third", "third drawn")):
            with visit(playwright, Path(folder, "ours"), ours) as page:
                times[answers], times[drawn] = page.evaluate("[marks.playing, marks.drawn]")
    return times, fetched


def compare_on_loopback(playwright: Playwright, site: Files, rounds: int) -> None:
    stock_site = {**pyodide_files(), "index.html": STOCK_PAGE}
    samples = defaultdict(list)
    with hosted(site) as ours, hosted(stock_site) as stock:
        for _ in range(rounds):
            times, fetched = measure(playwright, stock, ours)
            for name, milliseconds in times.items():
                samples[name].append(milliseconds)

    size = sum(len(gzipped(site[name])) for name in fetched) / 1e6
    stock_size = sum(len(gzipped(data)) for data in stock_site.values()) / 1e6
    twice = [name for name, count in Counter(fetched).items() if count > 1 and name != "sw.js"]
    print(f"{f'median of {rounds} rounds':<42}{'ours':>10}{'stock':>10}{'ratio':>8}{'worst':>8}  target")
    print(f"{'first visit, each file gzipped':<42}{size:>7.2f} MB{stock_size:>7.2f} MB{'':>16}  4.9 MB")
    for label, name, stock_name, target in ROWS:
        _print_row(label, samples[name], samples[stock_name], target)
    print(f"fetched twice: {', '.join(twice) or 'nothing'}")


def first_visits_on_lines(playwright: Playwright, site: Files, rounds: int) -> None:
    print(f"{f'first visit, median of {rounds} rounds':<42}{'table':>10}{'Python':>10}{'ratio':>8}{'worst':>8}  target")
    for line, target in LINES.items():
        drawn, playing = [], []
        for _ in range(rounds):
            with (
                running(SlowHost(site, line)) as host,
                TemporaryDirectory() as profile,
                visit(playwright, Path(profile), host) as page,
            ):
                drawn.append(page.wait_for_function("() => marks.drawn").json_value())
                playing.append(page.evaluate("marks.playing"))
        _print_row(f"{line.megabits} Mbit/s, {line.round_trip_ms} ms", drawn, playing, target)


def _print_row(label: str, times: list[float], against: list[float], target: float) -> None:
    time, whole = median(times), median(against)
    worst = max(ours / theirs for ours, theirs in zip(times, against, strict=True))
    print(f"{label:<42}{time:>7.0f} ms{whole:>7.0f} ms{time / whole:>8.2f}{worst:>8.2f}  {target}")


def main() -> None:
    parts = {"loopback": compare_on_loopback, "lines": first_visits_on_lines}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", choices=parts)
    args = parser.parse_args()
    site = assemble()
    with sync_playwright() as playwright:
        for name in [args.only] if args.only else parts:
            parts[name](playwright, site, args.rounds)


if __name__ == "__main__":
    main()
