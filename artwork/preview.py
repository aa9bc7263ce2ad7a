"""Draws web/icons/preview.png, the picture that a shared link unfurls with, from the game's own cards.

Run it from the checkout: python -m artwork.preview
"""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.harness.browsers import launch
from tests.harness.host import hosted

WEB = Path(__file__).parents[1] / "web"
RUN = ("TH", "JH", "QH", "KH")
PAGE = """<!doctype html>
<style>
  body { margin: 0; overflow: hidden; color: #f6f3e7; background: #17604a; font-family: "Liberation Serif", serif }
  main { position: absolute; inset: 22px; padding: 150px 56px; border: 2px solid #f2c14e80; border-radius: 22px }
  h1 { margin: 0; font-size: 118px; line-height: 1 }
  p { margin: 22px 0 0; font-size: 42px }
  em { color: #f2c14e; font-size: 54px }
  img { position: absolute; top: 148px; left: 765px; width: 224px; border-radius: 19px; transform-origin: 50% 150%;
        box-shadow: -3px 3px 12px #0006 }
</style>
<main><h1>Suit Runs</h1><p>Spider solitaire</p><p><em>Every game can be won</em></p></main>
"""
FAN = """async (run) => {
  const { backImage, faceImage } = await import("./cards.js");
  const look = { compact: false, index: 29, height: 140, dark: false, inks: "two" };
  const sources = [backImage("web", look), ...run.map((card) => faceImage(card, look))];
  await Promise.all(sources.map((src, index) => {
    const card = document.body.appendChild(Object.assign(new Image(), { src }));
    card.style.rotate = `${index * 9.5 - 18}deg`;
    return card.decode();
  }));
}"""


def main() -> None:
    files = {module.name: module.read_bytes() for module in (WEB / "art").glob("*.js")} | {"index.html": PAGE.encode()}
    with hosted(files) as host, sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page(viewport={"width": 1200, "height": 630})
        page.goto(host.url)
        page.evaluate(FAN, RUN)
        page.screenshot(path=WEB / "icons" / "preview.png")


if __name__ == "__main__":
    main()
