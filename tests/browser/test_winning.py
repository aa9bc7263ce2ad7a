"""Games won through each kind of input. The door's tests win every game from its start."""

import re

import pytest
from playwright.sync_api import expect

from suitruns import deal, format_position
from suitruns._engine.position import CELL, DEAL, is_cell, is_column
from suitruns._engine.rules import play, replay, run_length
from tests.harness.gamepad import CONTROLLER, plug_in, press
from tests.harness.page import PHONE, STILL, paste_position, play_move, stat, stored, table_of, table_on
from tests.harness.positions import winnable_deal, winning_line

ENDING_MOVES = 12
PILES = [*(f"column {number}" for number in range(1, 11)), "cell a", "cell b"]
# What a screen reader would speak: everything that is put in a live region.
LISTEN = """() => {
  window.spoken = [];
  const note = (changes) => {
    spoken.push(...changes.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent)));
    window.onSpoken?.();
  };
  for (const region of document.querySelectorAll("[aria-live]")) {
    new MutationObserver(note).observe(region, { childList: true });
  }
}"""
HEAR = """(pattern) => new Promise((resolve, reject) => {
  const giveUp = setTimeout(() => reject(new Error(`heard only: ${spoken}`)), 60_000);
  window.onSpoken = () => {
    const words = spoken.find((words) => words.match(pattern));
    if (!words) return;
    clearTimeout(giveUp);
    Object.assign(window, { spoken: [], onSpoken: null });
    resolve(words);
  };
  onSpoken();
})"""


def open_game(open_page, game, *, whole=False, **options):
    """The page, its position and a line that wins. An ending begins early enough to use the stock or a cell."""
    number = winnable_deal(game)
    start, line = deal(game, number), winning_line(game, number)
    page = open_page(f"game={game}&deal={number}", **STILL, **options)
    if whole:
        return page, start, line
    uses = [index for index, move in enumerate(line) if move == DEAL or is_cell(move.target)]
    at = min([*uses[-1:], len(line) - ENDING_MOVES])
    position = replay(start, line)[at]
    paste_position(page, format_position(position))
    return page, position, line[at:]


def assert_won(page):
    expect(page.locator("body")).to_have_attribute("data-state", "won")
    expect(page.get_by_role("dialog")).to_contain_text("You won!")
    assert [result.outcome for result in stored(page).finished()] == ["won"]


# One game of each layout.
@pytest.mark.parametrize("game", ["how-they-run", "spiderette", "scorpion", "applegate"])
def test_a_mouse_wins_by_taps_and_drags(open_page, game):
    size = {"width": 900, "height": 600}
    page, position, line = open_game(open_page, game, whole=game == "how-they-run", viewport=size)
    for number, move in enumerate(line):
        assert table_on(page) == table_of(position)
        play_move(page, move, dragging=number % 6 == 0)
        position = play(position, move)
    assert_won(page)
    assert stat(page, "moves") == str(len(line))


@pytest.mark.parametrize("game", ["spider-1", "how-they-run"])
def test_touch_alone_wins(open_page, game):
    page, _, line = open_game(open_page, game, whole=game == "spider-1", **PHONE)
    for move in line:
        play_move(page, move, touch=True)
    assert_won(page)


@pytest.mark.parametrize("game", ["how-they-run", "spider-1"])
def test_keys_alone_win_from_the_announcements(open_page, game):
    page, _, _ = open_game(open_page, game)
    page.evaluate(LISTEN)

    def hear(*keys, expecting):
        for key in keys:
            page.keyboard.press(key)
        return page.evaluate(HEAR, expecting)

    def arrows(start, end):
        steps = PILES.index(end) - PILES.index(start)
        if game == "spider-1":  # With no cells in the way, going round is often shorter.
            steps = (steps + 5) % 10 - 5
        return ["ArrowRight" if steps > 0 else "ArrowLeft"] * abs(steps)

    def tail(words):
        return int((re.findall(r"with (\d+)", words) or [0])[0])

    heard = ""
    while "You won" not in heard:
        hint = re.search(r"Hint: (.+) from (column \d+|cell .) to (.+?)\.", hear("h", expecting="Hint:"))
        if not hint:
            heard = hear("n", expecting="Dealt")
            continue
        cards, source, target = hint[1], hint[2].lower(), hint[3].lower()
        here = hear("r", expecting="^C").lower()
        if here[:4] != source[:4]:
            here = hear("ArrowUp" if source.startswith("cell") else "ArrowDown", expecting="^C").lower()
        extra = tail(cards) - tail(hear(*arrows(here.partition(":")[0], source), "Space", expecting="Holding"))
        resizing = ["ArrowUp" if extra > 0 else "ArrowDown"] * abs(extra)
        heard = hear(*resizing, *arrows(source, target), "Space", expecting="Moved")
        assert f"Moved {cards} from" in heard
    assert_won(page)


def presses_for(position, move, cursor):
    """The buttons that make a move, from a cursor on a column."""
    if move == DEAL:
        return ["RB"], cursor

    def along(start, end, size):
        rightwards = (end - start) % size
        return ["right"] * rightwards if rightwards <= size // 2 else ["left"] * (size - rightwards)

    width = len(position.columns)
    source, target = (pile if is_column(pile) else width + pile - CELL for pile in move[:2])
    if is_column(move.source):
        extra = move.size - run_length(position, move.source)
        buttons = [*along(cursor, source, width), "A", *["up" if extra > 0 else "down"] * abs(extra)]
    else:
        buttons = ["up", *["right"] * (move.source - CELL), "A"]
    buttons += [*along(source, target, width + len(position.cells)), "A"]
    # Down from a cell leads to the last column that the cursor passed.
    if is_cell(move.target):
        return [*buttons, "down"], width - 1 if buttons[-2] == "right" else 0
    return buttons, target


@pytest.mark.parametrize("game", ["spider-1", "how-they-run"])
def test_a_controller_alone_wins(open_page, game):
    page, position, line = open_game(open_page, game, init_script=CONTROLLER, **PHONE)
    plug_in(page)
    cursor = 0
    for move in line:
        buttons, cursor = presses_for(position, move, cursor)
        press(page, *buttons)
        position = play(position, move)
        assert table_on(page) == table_of(position)
    assert_won(page)
    press(page, "A")
    expect(page.get_by_role("dialog", name="Today")).to_be_visible()
    press(page, "A")
    expect(page.locator("body")).to_have_attribute("data-state", "playing")
