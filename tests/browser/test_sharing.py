"""Links and sharing."""

from playwright.sync_api import expect

from suitruns import deal, play
from tests.harness.page import PHONE, STILL, button, drag, open_panel, stat, table_of, table_on, tap

DEAL = "game=spider-1&deal=1"


def test_sharing_offers_the_share_sheet_and_the_clipboard_and_falls_back_to_text(open_page, site_url):
    page = open_page(DEAL, permissions=["clipboard-read", "clipboard-write"], **STILL)
    expect(page.locator("#subtitle")).to_contain_text(" · ")
    summary = f"Suit Runs · Spider, 1 suit, {page.text_content('#subtitle')}\n0 moves so far\n0 points · 0:00"
    page.evaluate("history.replaceState(null, '', '?fbclid=mine')")
    page.evaluate("() => { navigator.share = async (data) => { window.shared = data; }; }")
    open_panel(page, "Share your score")
    assert page.evaluate("shared") == {"text": summary, "url": f"{site_url}#{DEAL}"}
    button(page, "Copy").click()
    expect(page.locator("#toast")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == f"{summary}\n{site_url}#{DEAL}"

    page.evaluate("() => { navigator.share = undefined; document.getElementById('toast').textContent = ''; }")
    page.evaluate("navigator.clipboard.writeText('')")
    button(page, "Share your score").click()
    expect(page.locator("#toast")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == f"{summary}\n{site_url}#{DEAL}"

    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error()); }")
    button(page, "Share your score").click()
    expect(page.get_by_role("textbox")).to_have_value(f"{summary}\n{site_url}#{DEAL}")

    button(page, "Close").click()
    open_panel(page, "Something not working?")
    assert "Chrome" in page.get_by_role("textbox").input_value()
    expect(page.get_by_role("link")).to_have_attribute("href", "https://example.com/suitruns/issues")


def test_a_challenge_reaches_a_friend_who_can_watch_it(open_page):
    page = open_page(DEAL, init_script="navigator.share = async (data) => { window.shared = data; }", **STILL)
    drag(page, "6", 1, "1")
    tap(page, "stock")
    button(page, "End").click()
    button(page, "End game").click()
    button(page, "Details and sharing").click()
    button(page, "Challenge a friend").click()

    friend = open_page(page.evaluate("shared.url").partition("#")[2], **STILL)
    expect(friend.get_by_role("dialog")).to_be_visible()
    friend.mouse.click(5, 300)
    expect(friend.get_by_role("dialog")).to_be_hidden()
    friend.reload()
    button(friend, "See the challenge").click()
    button(friend, "Watch the replay").click()
    expect(friend.locator("#tray-message")).to_have_text("Move 2 of 2.")
    assert table_on(friend) == table_of(play(deal("spider-1", 1), "6-1 D"))


def test_a_link_in_the_browser_of_an_iphone_says_once_how_to_take_it_to_the_app(open_page):
    page = open_page(DEAL, init_script="navigator.standalone = false", **PHONE, **STILL)
    expect(page.locator("#toast")).to_contain_text("paste this link there")
    tap(page, "stock", touch=True)
    again = open_page(DEAL, context=page.context, init_script="navigator.standalone = false")
    expect(again.locator("#toast")).to_be_empty()


def test_bad_links_stay_text_and_a_lost_deal_offers_another(open_page):
    page = open_page(DEAL, **STILL)
    tap(page, "stock")
    for fragment, words in (("game=<img src=x>y", '"<img src=x>y"'), ("x" * 10**6, "too long")):
        page.evaluate("(fragment) => { location.hash = fragment; }", fragment)
        expect(page.locator("#toast")).to_contain_text(words)
        assert (stat(page, "moves"), page.locator("img").count()) == ("1", 0)
    page.evaluate("location.hash = 'game=scorpion&deal=1'")
    button(page, "Next game that can be won").click()
    expect(page.locator("#title")).to_have_text("Scorpion")
    open_panel(page, "More games")
    page.locator("dialog [data-control=spider-1]").click()
    assert stat(page, "moves") == "1"
