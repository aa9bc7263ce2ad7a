"""Plays through the app's JSON door as the page does, with a clock, a calendar and a storage of its own."""

import json
from itertools import count
from random import Random
from zlib import crc32

import suitruns
from suitruns._app import App
from suitruns._coach.judge.stretch import forget_stretches
from suitruns._engine.notation import parse_moves
from suitruns._engine.position import DEAL, pile_text
from tests.harness.positions import line_from
from tests.harness.storage import Carrier

ABOUT = {"release": "1.2.3", "browser": "Testing", "tracker": "", "licences": "licences.txt", "error": ""}
ENGLISH = {"code": "en", "catalogue": "", "choices": [["en", "English"]]}
# The kinds of background work that are about later deals or the medal, and not about the position.
_ELSEWHERE = ("prepare", "grade", "par", "judge", "study")


class Player:
    """Two players given the same `storage` are two tabs. Two devices need a different `seed` each."""

    def __init__(self, fragment="", *, storage=None, today="2026-03-14", seed=0, **start):
        self.storage = {} if storage is None else storage
        self.today, self.tick, self.epoch = today, 0, 1_800_000_000_000
        self.carrier = Carrier(self.storage)
        # Each reading is a fixed step after the last, so a search's budget is a count of its pauses.
        readings = count()
        # Tabs get different numbers because they find different things stored, whatever other tests have run.
        random = Random(seed + crc32(repr(sorted(self.storage.items())).encode(errors="replace")))
        # A page starts with nothing worked out, whatever other tests have run.
        forget_stretches()
        self.app = App(lambda: next(readings) / 5000, random)
        self.session = self.app.session
        defaults = {"tab_game": "", "hidden": False, "touch": False, "language": ENGLISH, "early": []}
        stored = self.carrier.read_changes()
        self.send("start", stored=stored, fragment=fragment, about=ABOUT, **(defaults | start))

    @classmethod
    def at(cls, text, **options):
        return cls(**options).send("play-position", text=text)

    def reload(self, fragment="", **options):
        return Player(fragment, storage=self.storage, today=self.today, **options)

    def ask(self, kind, **fields):
        """Make a request, and do no more work than its first reply needs."""
        self.said, self.toast, self.events = "", "", []
        self._request(kind, **fields)
        return self

    def send(self, kind, **fields):
        """Make a request, and wait for whatever it asked for."""
        return self.ask(kind, **fields).work_while(lambda: self.session.jobs.awaited)

    def idle(self):
        """Let all background work run out."""
        return self.work_while(lambda: True)

    def look(self):
        """Let the background work on this position run out, but not that on the medal or on later deals."""
        return self.work_while(lambda: self.session.jobs.awaited or self.session.jobs.running.key[0] not in _ELSEWHERE)

    def work_while(self, condition):
        while self.app.busy and condition():
            self._exchange({"type": "work"})
        return self

    def sync(self):
        return self.send("sync", changes=self.carrier.read_changes())

    def wait(self, seconds):
        self.tick += seconds * 1000
        self.epoch += int(seconds * 1000)
        return self

    def _request(self, kind, **fields):
        moment = {"tick": self.tick, "epoch": self.epoch, "today": self.today, "until_midnight": 5_400_000 - 1}
        self._exchange({"type": kind, "serial": 1, **moment, **fields})

    def _exchange(self, request):
        if text := self.app.handle(json.dumps(request)):
            self.reply = json.loads(text)
            self.view = self.reply["view"]
            self.said += self.reply["say"]
            self.toast += self.reply["toast"]
            self.events += self.reply["events"]
            for event in self.reply["events"]:
                if event["kind"] == "focus":
                    self.focus = event["control"]
            # A job that raises is only reported to the player, so a test would not otherwise notice.
            assert not self.session.jobs.failed or getattr(self, "expects_failure", False), self.session.browser.about
            if outcome := self.carrier.write(self.reply["writes"]):
                self._request("stored", **outcome)

    @property
    def table(self):
        return self.view["table"]

    @property
    def dialog(self):
        return self.view["dialog"]

    @property
    def tray(self):
        return self.view["tray"]

    @property
    def moves(self):
        return self.view["readouts"]["moves"]

    @property
    def score(self):
        return self.view["readouts"]["score"]

    @property
    def seconds(self):
        clock = self.view["readouts"]["clock"]
        return (clock["banked"] + (0 if clock["since"] is None else max(0, self.tick - clock["since"]))) // 1000

    @property
    def marks(self):
        """The subtitle's parts, but for the grade, which comes when it is ready."""
        return [part for part in self.view["subtitle"].split(" · ") if part not in ("Easy", "Medium", "Hard")]

    @property
    def cursor(self):
        return self.focus or self.table["cursor"]

    @property
    def attempt(self):
        return self.session.mode.own_game.attempt

    @property
    def position(self):
        return self.attempt.position

    @property
    def results(self):
        """Of the finished games, oldest first."""
        return self.session.archive.finished()[::-1]

    def cards(self, pile):
        return next(drawn["cards"] for drawn in self.table["piles"] if drawn["name"] == pile)

    def faces(self, pile):
        return " ".join(face or "?" for _, face in self.cards(pile))

    def tap(self, pile, size=1):
        cards = self.cards(pile)
        return self.send("tap", pile=pile, card=cards[-size][0] if cards else None)

    def drag(self, source, target, size=1):
        return self.send("drop", card=self.cards(source)[-size][0], pile=source, target=target)

    def play(self, moves):
        for move in parse_moves(moves) if isinstance(moves, str) else moves:
            before = self.position
            if move == DEAL:
                self.send("deal")
            else:
                self.drag(pile_text(move.source), pile_text(move.target), move.size)
            assert self.position == suitruns.play(before, str(move)), self.toast
        return self

    def keys(self, names):
        for name in names.split():
            if name not in ("space", "enter"):
                self.send("arrow", direction=name, focus=self.focus)
            elif self.focus:
                self._activate(self._find(self.view, "id", self.focus))
            else:
                self.send("press", sends=name == "enter")
        return self

    def control(self, label):
        """The button with this label, in the dialog if one is open, or else in the tray.

        It is looked for on the menu's further pages and under a fold too, and the one that has it is left open.
        """
        shown = self.dialog or self.tray
        if found := self._find(shown, "label", label):
            return found
        for further in filter(None, (self._find(shown, "id", name) for name in ("this-game", "games", "fold"))):
            if not further.get("pressed") and (found := self._find(self._activate(further).dialog, "label", label)):
                return found
        return None

    def _find(self, part, field, value):
        if isinstance(part, dict) and part.get(field) == value and {"id", "label"} <= part.keys():
            return part
        children = part.values() if isinstance(part, dict) else part if isinstance(part, list) else ()
        return next(filter(None, (self._find(child, field, value) for child in children)), None)

    def click(self, label, **typed):
        control = self.control(label)
        assert control, f"no {label} in {self.dialog or self.tray}"
        return self._activate(control, **typed)

    def _activate(self, control, **typed):
        intent = control["intent"] | typed
        return self if control.get("disabled") else self.send(intent.pop("type"), **intent)

    def show(self, panel, **fields):
        return self.send(f"show-{panel}", **fields)

    def link(self, fragment):
        return self.send("open-link", fragment=fragment)

    def setting(self, **settings):
        for name, value in settings.items():
            self.send("change-setting", name=name, value=value)
        return self

    def block(self, kind):
        return next(block for block in self.dialog["blocks"] if block["kind"] == kind)

    def figures(self):
        return dict(self.block("figures")["rows"])

    def win(self):
        """Play a winning line, asking for no hint."""
        return self.send("dismiss").play(line_from(self.position))

    def end(self):
        return self.send("end").click("End game")
