"""What a first visit shows before Python is up, made at build time. web/start/opening.js puts the parts together.

A daily's opening view is a frame, which is the same on every date, and the cards of that date.
"""

import json
from base64 import b64encode
from calendar import monthrange
from datetime import date
from random import Random
from typing import Any

from suitruns._app import App
from suitruns._app.actions import transitions
from suitruns._app.screen.table import table_view
from suitruns._app.state.modes.own_game import Playing
from suitruns._app.state.session import Session
from suitruns._engine.cards import card_text
from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES
from suitruns._play import speech
from suitruns._play.daily import FIRST_CALENDAR_DAY
from suitruns._play.dates import day_name
from suitruns._play.links import deal_fragment
from suitruns._play.origin import DAILIES, Daily

# Later dates wait for Python. Each year adds about a second to a first build.
LAST_YEAR = 2035
_BY_DATE = ("stamp", "deal", "drops", "joins")


def months() -> list[tuple[int, int]]:
    return [(year, month) for year in range(FIRST_CALENDAR_DAY.year, LAST_YEAR + 1) for month in range(1, 13)]


def cards_of_month(year: int, month: int) -> list[dict[str, object]]:
    """For each daily, its link and what the table has that the frame's has not."""
    session = Session(float, Random(0), ())
    days = (date(year, month, day) for day in range(1, monthrange(year, month)[1] + 1))
    return [_cards(session, Daily.of(day, suits)) for day in days for suits in DAILIES]


def _cards(session: Session, origin: Daily) -> dict[str, object]:
    mode = session.mode = Playing(transitions.new_game(session, origin))
    table: dict[str, Any] = dict(table_view(session, mode.shown))
    faces = [face for pile in table["piles"] for _, face in pile["cards"] if face]
    name = {"link": deal_fragment(origin), "day": str(origin.day), "suits": origin.suits}
    return {**name, "faces": " ".join(faces), **{key: table[key] for key in _BY_DATE}}


def first_words(catalogue: bytes) -> dict[str, object]:
    """The frames in one language, which stays the one spoken."""
    frames = {suits: _frame(Daily.of(FIRST_CALENDAR_DAY, suits), catalogue) for suits in DAILIES}
    pack = deal(GAMES["spider-4"], 1)
    cards = sorted({*pack.stock, *(card for column in pack.columns for card in column)})
    dates = (day_name(date(9999, month, 28)) for month in range(1, 13))
    return {
        "frames": frames,
        "names": {card_text(card): speech.card_name(card) for card in cards},
        "dates": [text.replace("9999", "{year}").replace("28", "{day}") for text in dates],
    }


def _frame(origin: Daily, catalogue: bytes) -> dict[str, Any]:
    """The app's own first view for a newcomer, with a field in place of each card's name."""
    app = App(float, Random(0))
    start = {
        "type": "start",
        "stored": {},
        "tab_game": "",
        "fragment": deal_fragment(origin),
        "hidden": False,
        "touch": False,
        "about": app.session.browser.about,
        "language": {"code": "", "catalogue": b64encode(catalogue).decode(), "choices": []},
        "early": [],
    }
    moment = {"serial": 1, "tick": 0, "epoch": 0, "today": str(origin.day), "until_midnight": 0}
    frame: dict[str, Any] = json.loads(app.handle(json.dumps(start | moment)))["view"]
    labels = frame["table"]["labels"]
    for number, column in enumerate(origin.start().columns, 1):
        labels[str(number)] = labels[str(number)].replace(speech.card_name(column[-1]), "{card}")
    return frame
