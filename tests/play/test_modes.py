"""Any run of requests through the door keeps the modes' promises."""

import json
from datetime import date, timedelta
from functools import partial

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from suitruns import play
from suitruns._app import FEATURES
from suitruns._app.features.review.review_mode import ReviewMode
from suitruns._app.screen.view import view
from suitruns._app.state.feature import Feature
from suitruns._app.state.jobs import Wish
from suitruns._app.state.modes.dealing import Dealing
from suitruns._app.state.modes.movable import Movable
from suitruns._app.state.modes.own_game import Finished, Paused, Playing
from suitruns._app.state.modes.playback import Playback
from suitruns._engine.notation import format_moves
from suitruns._engine.rules import legal_moves
from suitruns_tools._protocol_types import FILE, typescript
from tests.harness.player import Player
from tests.harness.positions import PLAIN_ENDING, TRAP, WITH_FOUNDATIONS

LINKS = ["#game=scorpion&deal=1", "#game=wasp&deal=2", "#daily=2026-03-14", "#nonsense"]
KEYS = ["undo", "redo", "deal", "pause", "hint", "nudge", "cancel", "secondary", "press", "advance", "restart", "end"]


def controls_in(part):
    if isinstance(part, dict) and "intent" in part and not part.get("disabled"):
        yield part
    for child in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
        yield from controls_in(child)


class Door(RuleBasedStateMachine):
    @initialize(text=st.sampled_from([PLAIN_ENDING, TRAP, WITH_FOUNDATIONS]))
    def arrive(self, text):
        self.player = Player.at(text)
        self.assisted, self.finished = set(), {}

    @rule(random=st.randoms(use_true_random=True), presses=st.integers(1, 3))
    def press_buttons(self, random, presses):
        for _ in range(presses):
            view = self.player.view
            intent = dict(
                random.choice([*controls_in(view["dialog"] or [view["tray"], view["bar"]]), DISMISS])["intent"]
            )
            self.player.ask(intent.pop("type"), **intent)
            self.think(3)

    @rule(kind=st.sampled_from(KEYS))
    def press_a_key(self, kind):
        self.player.ask(kind)

    @rule(direction=st.sampled_from(["left", "right", "up", "down"]))
    def steer(self, direction):
        self.player.ask("arrow", direction=direction, focus=self.player.focus)

    @precondition(lambda self: self.player.table)
    @rule(random=st.randoms(use_true_random=True))
    def tap(self, random):
        pile = random.choice(self.player.table["piles"])
        self.player.ask("tap", pile=pile["name"], card=random.choice([None, *(card for card, _ in pile["cards"])]))

    @precondition(lambda self: self.player.session.playing and not self.player.dialog)
    @rule(random=st.randoms(use_true_random=True))
    def move(self, random):
        if self.player.attempt.facts.reviewed:
            self.player.ask("play-on", confirmed=True)
        if moves := [move for move in legal_moves(self.player.position) if str(move)[0] != "f"]:
            self.player.play([random.choice(moves)])

    @rule(panel=st.sampled_from(["end", "watch-solution"]))
    def finish_or_watch(self, panel):
        fields = {"confirmed": True} if panel == "end" else {"from_start": True}
        self.player.ask(panel, **fields)
        self.think(20)

    @rule(fragment=st.sampled_from(LINKS))
    def follow_a_link(self, fragment):
        self.player.ask("open-link", fragment=fragment)

    @rule(slices=st.sampled_from([1, 5]))
    def think(self, slices):
        left = iter(range(slices, -1, -1))
        self.player.work_while(lambda: next(left))

    @rule(hidden=st.booleans(), days=st.sampled_from([0, 0, 1]))
    def let_time_pass(self, hidden, days):
        self.player.today = str(date.fromisoformat(self.player.today) + timedelta(days))
        self.player.wait(3).ask("visibility", hidden=hidden)

    @rule()
    def reload(self):
        self.player = self.player.reload()

    @invariant()
    def the_mode_agrees_with_the_game_and_the_view(self):
        mode, view = self.player.session.mode, self.player.view
        assert (view["state"] == "loading") == isinstance(mode, Dealing)
        assert not isinstance(mode, Dealing) or self.player.session.jobs.awaited
        assert bool(view["table"] and view["table"]["live"]) == isinstance(mode, Movable | ReviewMode)
        assert (view["tray"]["timeline"] is not None) == isinstance(mode, Playback)
        if self.player.session.own_table:
            assert isinstance(mode, {"playing": Playing, "paused": Paused}.get(mode.attempt.state, Finished))
        if isinstance(mode, Paused):
            assert {face for pile in view["table"]["piles"] for _, face in pile["cards"]} <= {None}

    @invariant()
    def drawing_writes_nothing(self):
        session = self.player.session
        view(session)
        assert session.archive.take_writes() is None

    @invariant()
    def the_clock_runs_only_in_play(self):
        session, attempt = self.player.session, self.player.attempt
        in_play = session.playing is not None and attempt.started and not (session.browser.hidden or session.dialog)
        assert (attempt.clock.since is not None) == in_play

    @invariant()
    def the_game_is_saved_as_it_stands_and_no_mark_or_result_is_taken_back(self):
        attempt = self.player.attempt
        saved = Player(storage=dict(self.player.storage), today="2026-03-14", tab_game=attempt.uid).attempt
        assert saved.position == attempt.position == play(attempt.history.start, format_moves(attempt.history.played))
        assert (saved.state, saved.facts.assisted) == (attempt.state, attempt.facts.assisted)
        assert attempt.facts.assisted or attempt.uid not in self.assisted
        if attempt.facts.assisted:
            self.assisted.add(attempt.uid)
        if attempt.facts.finished or attempt.uid in self.finished:
            outcome = attempt.state, attempt.score(0), attempt.facts.assisted
            assert self.finished.setdefault(attempt.uid, outcome) == outcome


DISMISS = {"intent": {"type": "dismiss"}}
TestDoor = Door.TestCase
TestDoor.settings = settings(
    max_examples=12,
    stateful_step_count=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)


def test_the_pages_types_are_those_that_python_describes():
    assert FILE.read_text(encoding="utf-8") == typescript(), "run: python -m suitruns_tools._protocol_types"


def test_a_background_job_that_raises_is_dropped_and_reported_and_the_game_goes_on(monkeypatch):
    def job():
        yield
        raise ZeroDivisionError

    faulty = Feature(wishes=lambda session: [Wish(("faulty",), job)])
    monkeypatch.setattr("suitruns._app.FEATURES", [faulty, *FEATURES])
    player = Player("#game=spider-1&deal=1")
    player.expects_failure = True
    assert "Something went wrong" in player.idle().toast
    assert player.play("D").idle().toast == ""
    assert "ZeroDivisionError" in json.dumps(player.show("report").dialog)


def test_wishes_that_come_back_unchanged_or_by_turns_are_not_granted_again(monkeypatch):
    runs = []

    def job(name):
        runs.append(name)
        yield 0

    def wishes(session):
        return [Wish((name,), partial(job, name)) for name in ("always", "odd" if len(runs) % 2 else "even")]

    monkeypatch.setattr("suitruns._app.FEATURES", [Feature(wishes=wishes), *FEATURES])
    player = Player("#game=spider-1&deal=1").work_while(lambda: len(runs) < 9)
    assert runs == ["always", "odd", "even"]
    assert player.play("D").idle().app.busy is False
    assert runs.count("always") == 1
