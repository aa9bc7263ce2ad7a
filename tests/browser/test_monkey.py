"""Two hundred random inputs, after each of which the page must show what the engine makes of the save."""

from functools import cache
from random import Random

from suitruns import deal, play
from suitruns._engine.rules import legal_moves
from tests.harness.page import READ_TABLE, SETTLED, archive_of, play_move, table_of

EVENTS = 200
KEYS = [*["ArrowLeft", "ArrowRight", "Space", "Enter"] * 3, "ArrowUp", "ArrowDown", "Escape", *"nzzyhpm124", "Tab"]
SIZES = [(360, 640), (640, 360), (390, 700), (844, 390), (700, 560)]
DEALS = ["game=spider-2&deal=1", "game=how-they-run&deal=1", "game=wasp&deal=2", "daily=2026-03-14"]
# One look at everything, so that no reply can come between the table and the save.
SNAPSHOT = f"""async () => (await ({SETTLED})(), {{
  table: ({READ_TABLE})(),
  stored: Object.fromEntries(Object.entries(localStorage).filter(([key]) => key !== "suitruns:view")),
  game: sessionStorage.getItem("suitruns:game"),
  watching: !document.getElementById("timeline").hidden,
  dialog: document.getElementById("dialog").open,
  dragged: document.querySelectorAll(".dragged").length,
}})"""


@cache
def position_after(game, number, moves):
    return play(position_after(game, number, moves[:-1]), moves[-1]) if moves else deal(game, number)


def test_the_page_always_shows_the_engines_cards(open_page):
    random, page, (width, height) = Random(7), open_page(DEALS[0], viewport={"width": 700, "height": 560}), SIZES[-1]
    compared, positions, seen = 0, set(), {"dialog": False, "watching": False}

    position = None

    def spot():
        return random.uniform(0, width), random.triangular(0, height, height * 0.3)

    for event in range(1, EVENTS + 1):
        roll = random.random()
        if event % 40 == 0:
            page.emulate_media(reduced_motion="reduce" if event % 120 else "no-preference")
        if event % 110 == 0:
            page.reload()
        elif event % 70 == 0:
            page.evaluate("(fragment) => { location.hash = fragment; }", random.choice(DEALS))
        elif roll < 0.02:
            width, height = random.choice(SIZES)
            page.set_viewport_size({"width": width, "height": height})
        elif (seen["dialog"] or seen["watching"]) and roll < 0.4:
            page.keyboard.press("Escape")
        elif roll < 0.1 and position and (moves := list(legal_moves(position))):
            play_move(page, random.choice(moves), dragging=True)
        elif roll < 0.6:
            page.keyboard.press(random.choice(KEYS))
        elif roll < 0.88:
            page.mouse.click(*spot(), click_count=random.choice([1, 1, 2, 3]))
        else:
            page.mouse.move(*spot())
            page.mouse.down()
            page.mouse.move(*spot())
            page.mouse.up()
        seen = page.evaluate(SNAPSHOT)
        assert seen["dragged"] == 0
        if not seen["watching"]:
            save = archive_of(seen["stored"]).load(seen["game"])
            position = position_after(save.origin.game.id, save.origin.number, tuple(save.moves.split()[: save.at]))
            expected = table_of(position)
            if save.state == "paused":
                expected = {pile: ["?"] * len(cards) for pile, cards in expected.items()}
            assert seen["table"] == expected, f"after event {event}"
            compared += 1
            positions.add(position)
    assert compared > EVENTS * 0.75
    assert len(positions) > 10
