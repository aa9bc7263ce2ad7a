"""Today, on a phone whose clock moves on."""

from playwright.sync_api import expect

from tests.harness.page import PHONE, STILL, button, layout_faults, open_panel, settle

MOVE_CLOCK = """(iso) => {
  const Real = Date, shift = Real.parse(iso) - Real.now();
  window.Date = class extends Real {
    constructor(...parts) { super(...(parts.length ? parts : [Real.now() + shift])); }
    static now() { return Real.now() + shift; }
  };
}"""
IS_MARKED = "(menu) => getComputedStyle(menu, '::after').content !== 'none'"


def test_the_next_morning_opens_on_today_and_calm_mode_hides_the_mark(open_page):
    first = open_page(init_script=f"({MOVE_CLOCK})('2026-03-14T09:00:00')", **PHONE, **STILL)
    expect(first.get_by_role("dialog")).to_be_hidden()
    button(first, "End").tap()
    button(first, "End game").tap()
    settle(first)
    first.close()
    page = open_page(context=first.context, init_script=f"({MOVE_CLOCK})('2026-03-15T09:00:00')")
    expect(page.get_by_role("dialog", name="Today")).to_contain_text("1 day in a row")
    assert layout_faults(page) == []
    page.locator("dialog [data-control=daily]").tap()
    expect(page.locator("#subtitle")).to_contain_text("15 March 2026")
    assert button(page, "Menu").evaluate(IS_MARKED)
    open_panel(page, "Settings")
    page.get_by_role("button", name="Calm mode").tap()
    button(page, "Close").tap()
    settle(page)
    assert not button(page, "Menu").evaluate(IS_MARKED)
