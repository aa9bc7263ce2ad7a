"""The examples in the docs, and the links between them."""

import doctest
import re
from pathlib import Path

import pytest

from suitruns._app import FEATURES
from suitruns._app.protocol.base import INTENTS
from suitruns._engine.games import GAMES
from suitruns._play.guide import GUIDES
from tests.harness.player import Player

ROOT = Path(__file__).parents[1]


def run_examples(name):
    results = doctest.testfile(str(ROOT / "docs" / name), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_the_python_api():
    run_examples("python-api.md")


def test_a_variant_needs_only_its_data_and_its_help(request):
    request.addfinalizer(lambda: (GAMES.pop("hornet", None), GUIDES.pop("hornet", None)))
    run_examples("architecture.md")
    player = Player().show("games").click("Hornet")
    assert "Build down in suit." in str(player.show("help").dialog)
    assert player.send("dismiss").send("hint").table["marks"]
    assert player.reload().win().view["record"].endswith("Played 1")


def test_a_feature_needs_only_a_file_and_a_line(monkeypatch, request):
    request.addfinalizer(lambda: INTENTS.pop("show-count"))
    (source,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text(encoding="utf-8"), re.S)
    counting = {"__package__": "suitruns._app.features", "__name__": "suitruns._app.features.counting"}
    exec(source, counting)
    monkeypatch.setattr("suitruns._app.FEATURES", [*FEATURES, counting["FEATURE"]])
    assert Player().show("menu").click("Count").block("text")["text"] == "Empty columns: 0"


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / (path or page.name)
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
