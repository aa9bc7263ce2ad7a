"""The same visit in each browser engine. docs/hosting.md says how to run it in WebKitGTK."""

import os
import shutil
from contextlib import contextmanager
from functools import partial

import pytest

from tests.harness import smoke
from tests.harness.browsers import launch_with_profile

TIMEOUT = 60


class PlaywrightTab:
    def __init__(self, page):
        self.page = page
        self.goto, self.reload, self.evaluate, self.click = page.goto, page.reload, page.evaluate, page.mouse.click

    def wait_until(self, expression):
        self.page.wait_for_function(f"() => {expression}", timeout=TIMEOUT * 1000)


class SeleniumTab:
    def __init__(self, driver):
        self.driver = driver
        self.goto, self.reload = driver.get, driver.refresh

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def wait_until(self, expression):
        from selenium.webdriver.support.wait import WebDriverWait

        WebDriverWait(self.driver, TIMEOUT, 0.1).until(lambda _: self.evaluate(f"Boolean({expression})"), expression)

    def click(self, x, y):
        from selenium.webdriver.common.actions.action_builder import ActionBuilder

        actions = ActionBuilder(self.driver)
        actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()


@pytest.mark.parametrize("engine", ["chromium", "firefox"])
def test_load_hint_move_reload_and_offline_restart(playwright, host, tmp_path, complaints, request, engine):
    if engine == "firefox":
        request.getfixturevalue("has_firefox")

    @contextmanager
    def launch():
        with launch_with_profile(playwright, tmp_path, engine) as context:
            page = context.new_page()
            page.on("console", lambda message: complaints.append(message.text))
            page.on("pageerror", lambda error: complaints.append(error))
            yield PlaywrightTab(page)

    smoke.visit(host, launch)


@pytest.mark.skipif(not os.environ.get("SUITRUNS_WEBKIT"), reason="SUITRUNS_WEBKIT does not name a MiniBrowser")
def test_webkitgtk(host):
    from selenium import webdriver

    options = webdriver.WebKitGTKOptions()
    options.binary_location = os.environ["SUITRUNS_WEBKIT"]
    options.add_argument("--automation")

    @contextmanager
    def new_page(driver):
        yield SeleniumTab(driver)
        driver.get("about:blank")

    # An automated MiniBrowser keeps nothing on disk, so here the page is left and opened again in one browser.
    with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))) as driver:
        driver.set_window_size(1280, 900)
        smoke.visit(host, partial(new_page, driver))
