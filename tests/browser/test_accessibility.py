"""axe-core on the table and in every dialog."""

from pathlib import Path

import pytest

from tests.harness.page import PHONE, STILL, button, drag, open_panel, paste_position, settle
from tests.harness.positions import ONE_MOVE_LEFT

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
RESULT = ("Close", "Result", "Details and sharing", "Play it again")
PANELS = {
    "Today": (),
    "More games": (),
    "This game": (),
    "Game by number": ("Play it",),
    "Unfinished games": (),
    "Watch the solution": (),
    "Your own position": (),
    "How to play": ("Controls", "Points"),
    "Statistics": (),
    "Settings": (),
    "About": (),
    "Something not working?": (),
}


@pytest.mark.parametrize(
    "options",
    [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}],
    ids=["desk", "phone"],
)
def test_axe_finds_nothing(open_page, options):
    page = open_page(**STILL, **options)
    page.evaluate(AXE.read_text())

    def check():
        settle(page)
        found = page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })")["violations"]
        assert [(fault["id"], [node["html"] for node in fault["nodes"]]) for fault in found] == []

    check()
    page.keyboard.press("n")
    for name in ("Pause", "Resume", "End", "End game", "See where it went wrong", *RESULT):
        page.get_by_role("button", name=name, exact=True).last.click()
        check()
    page.keyboard.press("n")
    paste_position(page, ONE_MOVE_LEFT)
    drag(page, "2", 1, "1")
    check()
    button(page, "Close").click()
    button(page, "Menu").click()
    check()
    for panel, names in PANELS.items():
        button(page, "Close").click()
        open_panel(page, panel)
        check()
        for name in names:
            button(page, name).click()
            check()
