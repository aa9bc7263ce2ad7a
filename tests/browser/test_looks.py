"""What the table shows of the play, the settings that change its looks and sounds, and the picture of a link."""

import json
import re
import struct
import subprocess
from pathlib import Path

from playwright.sync_api import expect

from tests.harness.page import STILL, button, drag, open_panel, paste_position, point, settle, tap
from tests.harness.positions import position_text, run

SPIDER = "game=spider-4&deal=1"
PALETTE = Path(__file__).parents[2] / "web" / "art" / "palette.js"
# The 7 of spades goes on either 8, and joins only one. The 9 of hearts is blocked.
TWO_EIGHTS = position_text(
    "spider-2",
    run("S", "K", "8"),
    run("H", "K", "8"),
    f"{run('H', '7', 'A')} {run('S', '6', 'A')} 7S",
    foundations="KS KS KS KH KH KH",
)
# The 9 of hearts, buried in column 2, goes on the 10 at the end of column 1.
BURIED_NINE = position_text(
    "how-they-run", run("H", "K", "T"), f"8H 9H {run('H', '7', '2')}", cells="AH -", foundations="KS KC KD"
)


def faces(page, selector):
    settle(page)
    return sorted(page.locator(f".card{selector}").evaluate_all("(cards) => cards.map((card) => card.dataset.card)"))


def drawn(page, selector, part, name):
    """A style of the first such element's ::before or ::after."""
    script = "(element, [part, name]) => getComputedStyle(element, `::${part}`)[name]"
    return page.locator(selector).first.evaluate(script, [part, name])


def test_targets_light_up_and_the_one_in_suit_stands_out(open_page):
    page = open_page(**STILL)
    paste_position(page, TWO_EIGHTS)
    assert len(faces(page, "[data-blocked]")) == 13
    tap(page, "3")
    assert (faces(page, ".takes"), faces(page, ".joins")) == (["8H", "8S"], ["8S"])
    assert [drawn(page, f"[data-slot='{pile}']", "after", "content") for pile in "123"] == ['"★"', '""', "none"]
    page.keyboard.press("Escape")
    assert faces(page, ".takes") == []

    # A covered card is blank below its index, until a drag uncovers it.
    ace, clear = "[data-card=AS]", "rgba(0, 0, 0, 0)"
    assert drawn(page, ace, "before", "backgroundColor") != clear
    page.mouse.move(*point(page, "3"))
    page.mouse.down()
    page.mouse.move(*point(page, "5"))
    assert drawn(page, ace, "before", "backgroundColor") == clear
    assert faces(page, ".joins") == ["8S"]


def test_the_scorpion_family_shows_what_goes_where(open_page):
    page = open_page(**STILL)
    paste_position(page, BURIED_NINE)
    expect(page.locator("#board")).to_have_text("Cells")
    assert drawn(page, "[data-slot='3']", "after", "content") == '"K"'

    def outline():
        settle(page)
        return drawn(page, "[data-card='9H']", "before", "boxShadow")

    unlit = outline()
    page.mouse.move(*point(page, "1"))
    page.mouse.down()
    assert faces(page, ".follows") == ["9H"]
    lit = outline()
    assert lit != unlit
    page.mouse.up()
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowRight")
    assert outline() == unlit
    page.keyboard.press("ArrowLeft")
    assert outline() == lit


def test_the_ring_shows_while_keys_steer_the_table_and_a_deal_has_an_arrow(open_page):
    # Dealing is its only legal move.
    page = open_page("game=spiderette&deal=38", **STILL)
    ring = page.locator(".ring.cursor")
    expect(ring).to_be_hidden()
    page.keyboard.press("ArrowRight")
    expect(ring).to_be_visible()
    page.keyboard.press("Tab")
    expect(ring).to_be_hidden()

    button(page, "Hint").click()
    expect(page.locator(".arrow.hint")).to_be_visible()
    arrow, ringed = (page.locator(shape).bounding_box() for shape in (".arrow.hint", ".ring.hint"))
    stock = page.locator("[data-slot=stock]").bounding_box()
    assert max(arrow["width"], arrow["height"]) > 75
    assert ringed["x"] < stock["x"] < stock["x"] + stock["width"] < ringed["x"] + ringed["width"]


def test_the_settings_change_the_table(open_page):
    count_sounds = """window.sounds = 0;
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (when) { sounds += 1; start.call(this, when); };"""
    page = open_page(SPIDER, init_script=count_sounds, **STILL)

    def picture(selector):
        return page.locator(selector).first.evaluate("(element) => getComputedStyle(element).backgroundImage")

    drag(page, "10", 1, "5")
    tap(page, "1")
    sounds = page.evaluate("sounds")
    assert sounds > 0
    open_panel(page, "Settings")
    for settings, look in (
        (["four_colours"], lambda: picture("[data-card=JC]")),
        (["felt-blue", "felt-wine", "theme-dark"], lambda: picture("body")),
        (["back-lattice", "back-waves"], lambda: picture(".card:not(.up)")),
        (["shade"], lambda: drawn(page, "[data-blocked]", "before", "boxShadow")),
        (["left_handed"], lambda: point(page, "stock")[0] < 200),
        (["calm"], page.locator("#stats").inner_text),
    ):
        seen = {look()}
        for setting in settings:
            page.locator(f"[data-control={setting}]").click()
            settle(page)
            assert look() not in seen, setting
            seen.add(look())
    assert page.locator("#stats").inner_text().split() == ["Moves", "1"]
    assert faces(page, "[data-blocked]") == ["4H"]
    page.locator("[data-control=sound]").click()
    button(page, "Close").click()
    tap(page, "stock")
    assert page.evaluate("sounds") == sounds


def luminance(colour, shade):
    """By WCAG, under black of that opacity."""
    channels = [byte / 255 * (1 - shade) for byte in bytes.fromhex(colour[1:])]
    red, green, blue = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_every_ink_keeps_its_contrast_in_the_shade():
    script = f"""import {{ HUES, paperOf, SHADE }} from "{PALETTE.as_uri()}";
      const inks = Object.values(HUES).flatMap(Object.values).map(({{ ink }}) => ink);
      console.log(JSON.stringify([inks, [paperOf({{ dark: false }}), paperOf({{ dark: true }})], SHADE]));"""
    inks, papers, shade = json.loads(subprocess.check_output(["node", "--input-type=module", "--eval", script]))
    opacity = int(shade.removeprefix("#000000"), 16) / 255
    ratios = [(luminance(paper, opacity) + 0.05) / (luminance(ink, opacity) + 0.05) for ink in inks for paper in papers]
    assert min(ratios) >= 4.5


def test_a_link_unfurls_with_a_title_a_description_and_a_picture(site):
    tags = dict(re.findall(r'<meta property="og:([\w:]+)" content="([^"]+)"', site["index.html"].decode()))
    assert tags.keys() >= {"title", "description", "image:alt"}
    size_in_header = struct.unpack(">2I", site[tags["image"]][16:24])
    assert size_in_header == (int(tags["image:width"]), int(tags["image:height"]))
