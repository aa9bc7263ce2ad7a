"""Choosing, downloading, switching and keeping a language. The made-up one stands for them all."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from suitruns._engine.notation import parse_moves
from suitruns_tools._builder.assemble import assemble
from tests.coach.games import INTO_THE_TRAP
from tests.harness.host import hosted
from tests.harness.page import PHONE, STILL, button, play_move, settle, stat, table_on
from tests.harness.positions import ONE_MOVE_LEFT, TRAP
from tests.harness.pseudo import CODE, NAME, pseudo, write_pseudo_catalogue
from tests.harness.smoke import KEPT_OFFLINE, PLAYING

SMALL_PHONE = {**PHONE, **STILL, "viewport": {"width": 360, "height": 640}}
DEAL = "game=spider-1&deal=1"
# What is written or spoken anywhere in the page, but for what nobody is given.
WORDS = """() => {
  const elements = [...document.body.querySelectorAll(":not(svg *)")].filter((e) => e.checkVisibility());
  const own = (e) => [...e.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
  return [document.title, ...elements.flatMap((e) => [...own(e), e.ariaLabel, e.title])].filter(Boolean);
}"""
OVERFLOWING = """() => [...document.querySelectorAll("body, button, dialog, h1, h2, h3, li, p")]
  .filter((e) => e.checkVisibility({ visibilityProperty: true }) && !e.closest(".unseen, #board"))
  .filter((e) => e.getBoundingClientRect().right > innerWidth + 1
    || (e.scrollWidth > e.clientWidth + 1 && getComputedStyle(e).textOverflow !== "ellipsis"))
  .map((e) => e.outerHTML.slice(0, 100))"""


@pytest.fixture(scope="module")
def translated_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locale")
    write_pseudo_catalogue(folder)
    shutil.copy(folder / f"{CODE}.po", folder / "zh_Hans.po")
    return assemble(locale_root=folder)


@pytest.fixture
def host(translated_site):
    with hosted(translated_site) as host:
        yield host


@pytest.fixture
def keeps_offline():
    return True


def languages_served(host):
    return [name.partition("/")[2] for name in host.served if name.startswith("language-")]


def flaws(page):
    """Words that are still English, and elements that overflow."""
    release = page.get_attribute("meta[name=release]", "content")
    texts = [text.replace(release, "") for text in page.evaluate(WORDS)]
    english = {word for text in texts for word in re.findall(r"[A-Za-z]{2,}", text)}
    return english - {"Suit", "Runs", "English"} | set(page.evaluate(OVERFLOWING))


def preferring(languages):
    return f"Object.defineProperty(navigator, 'languages', {{ value: {languages} }})"


def choose_language(page, name):
    page.locator("[data-control=menu]").click()
    page.locator("dialog [data-control=settings]").click()
    button(page, name).click()


@pytest.mark.parametrize(
    ("preferred", "code"),
    [
        (["zh-CN", "en"], "zh-Hans"),
        (["zh-TW", "el-CY"], CODE),
        (["zh-TW", "zh", "en-US", "en"], "en"),
        (["en-US", "el"], "en"),
        (["tlh", "x"], "en"),
    ],
)
def test_the_browsers_first_language_that_we_have_is_the_only_one_fetched(open_page, host, preferred, code):
    host.hold("*.brotli")
    page = open_page(DEAL, url=host.url, wait=False, init_script=preferring(preferred))
    expect(page.locator("#progress-text")).to_contain_text("%")
    assert page.get_attribute("html", "lang") == code
    assert languages_served(host) == ([] if code == "en" else [f"{code}.json"])


def test_nothing_shows_in_english_from_the_first_paint_to_the_dialogs(open_page, host):
    words, python = host.hold("language-*"), host.hold("*.wasm.brotli")
    page = open_page(url=host.url, wait=False, locale=CODE, **SMALL_PHONE)
    page.wait_for_selector("#status", state="attached")
    expect(page.locator("#bar")).to_be_hidden()
    words.set()
    expect(page.locator("#still-loading")).to_be_visible()
    found = flaws(page)
    python.set()
    settle(page)
    found |= flaws(page)
    for path in ("settings about", "statistics", "this-game help", "today calendar", "games number", "games position"):
        for control in ("menu", *path.split()):
            page.locator(f"[data-control={control}]").click()
            settle(page)
            found |= flaws(page)
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_be_hidden()
    assert found == set()


def test_the_coach_and_the_results_have_no_english_and_no_overflow(open_page, host):
    page = open_page(DEAL, url=host.url, locale=CODE, **SMALL_PHONE)
    found = set()

    def press(*controls):
        for control in controls:
            page.locator(f"[data-control={control}]:visible").last.click()
            settle(page)
            page.wait_for_selector("[aria-busy=true]", state="detached")
            found.update(flaws(page))

    def play(text, moves):
        press("menu", "games", "position")
        if not page.locator("dialog textarea").is_visible():
            press("fold")
        page.locator("dialog textarea").fill(text)
        page.locator("[data-control=play-position]").click()
        for move in parse_moves(moves):
            settle(page)
            play_move(page, move, dragging=True)

    press("hint")
    expect(page.locator("[data-hint=proved]")).to_be_visible()
    play(TRAP, INTO_THE_TRAP)
    press(
        "hint",
        "way-out",
        "go-back",
        "redo-all",
        "end",
        "end-game",
        "review",
        "next-moment",
        "show-me",
        "stop-watching",
        "stop-watching",
    )
    play(ONE_MOVE_LEFT, "2-1")
    press("fold", "review")
    assert found == set()


def test_a_failure_is_told_in_the_players_language(open_page, host, complaints):
    host.faults["*.asm.wasm*"] = "missing"
    page = open_page(url=host.url, wait=False, locale=CODE, **SMALL_PHONE)
    expect(page.locator("#fault-text")).to_contain_text(pseudo("could not be downloaded"))
    assert flaws(page) == set()
    complaints.clear()


def test_a_language_that_does_not_arrive_leaves_a_game_in_english(open_page, host):
    host.faults["language-*"] = "garbled"
    page = open_page(DEAL, url=host.url, locale=CODE)
    expect(button(page, "Undo")).to_be_visible()
    assert page.get_attribute("html", "lang") == "en"


def test_a_switch_keeps_the_game_and_is_kept_for_offline(open_page, host, complaints):
    page = open_page(DEAL, url=host.url, **STILL)
    page.keyboard.press("n")
    cards = table_on(page)
    page.wait_for_function(f"() => {KEPT_OFFLINE}")
    choose_language(page, NAME)
    expect(page.locator("#dialog-title")).to_have_text(pseudo("Settings"))
    expect(page.locator("#stats dt").first).to_have_text(pseudo("Score"))
    assert (table_on(page), stat(page, "moves"), languages_served(host)) == (cards, "1", [f"{CODE}.json"])

    kept = "async () => (await (await caches.open((await caches.keys()).find((name) => name.includes('+')))).keys())"
    page.evaluate(f"async () => {{ while (!(await ({kept})()).some(({{ url }}) => url.endsWith('{CODE}.json'))); }}")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.stop()
    page.reload()
    page.wait_for_function(f"() => {PLAYING}")
    assert (table_on(page), page.get_attribute("html", "lang")) == (cards, CODE)
    choose_language(page, "中文 (简体)")
    expect(page.locator("#toast")).to_contain_text(pseudo("could not be downloaded"))
    expect(button(page, NAME)).to_have_attribute("aria-pressed", "true")
    button(page, "English").click()
    expect(page.locator("#stats dt").first).to_have_text("Score")
    complaints.clear()


def test_a_switch_keeps_its_place_between_languages_that_share_the_title(open_page):
    page = open_page(DEAL, **SMALL_PHONE)
    choose_language(page, "English")
    for code, name in (("es", "Español"), ("pt", "Português (Brasil)")):
        button(page, name).click()
        expect(page.locator(f"html[lang^={code}]")).to_be_attached()
        expect(page.locator("#dialog-title")).to_have_text("Ajustes")
        expect(button(page, name)).to_be_in_viewport(ratio=1)


def test_a_switch_keeps_its_place_in_settings_and_a_language_that_has_gone_offers_the_update(
    open_page, host, complaints
):
    page = open_page(DEAL, url=host.url, init_script="delete Navigator.prototype.serviceWorker", **SMALL_PHONE)
    choose_language(page, NAME)
    expect(page.locator("#dialog-title")).to_have_text(pseudo("Settings"))
    expect(button(page, NAME)).to_be_in_viewport(ratio=1)
    button(page, "English").click()
    expect(page.locator("#dialog-title")).to_have_text("Settings")
    expect(button(page, "English")).to_be_in_viewport(ratio=1)

    host.faults["language-*"] = "missing"
    button(page, "中文 (简体)").click()
    expect(page.locator("#toast")).to_contain_text("needs the new version")
    expect(page.locator("#update")).to_be_visible()
    complaints.clear()


@pytest.mark.parametrize(
    ("preferred", "code", "share"),
    [
        (["zh-TW", "zh", "en-US", "en"], "zh-Hant", r"100\.0%"),
        (["es-MX", "es"], "es", r"100\.0\s?%"),
        (["es-ES", "es"], "es", r"100,0\s?%"),
        (["en-DE"], "en", r"100,0%"),
    ],
)
def test_the_script_and_the_number_marks_are_those_of_the_browsers_region(open_page, preferred, code, share):
    page = open_page(DEAL, init_script=preferring(preferred), **STILL)
    for control in ("menu", "this-game", "help"):
        page.locator(f"[data-control={control}]").click()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile(share))
    assert page.get_attribute("html", "lang") == code
