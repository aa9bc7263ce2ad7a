"""One player, through the door, against a model of what is clean and what counts. Left alone, the table has to rest."""

from contextlib import ExitStack
from dataclasses import dataclass
from datetime import date, timedelta
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from suitruns._app.actions import transitions
from suitruns._app.features.records import wishes
from suitruns._app.state.dealer import Dealer
from tests.harness.player import Player
from tests.harness.positions import winning_line
from tests.harness.tabs import crowded

GAME = "wasp"
NUMBERS = [1, 2]
MOST_SLICES = 100_000


@dataclass
class Played:
    number: int
    is_clean: bool = True
    has_moved: bool = False
    outcome: str = ""
    is_told: bool = False


def at_once(value):
    def job(*_arguments):
        return value
        yield

    return job


class OnePlayer(RuleBasedStateMachine):
    @initialize(recent=st.sampled_from([1, 40]))
    def begin(self, recent):
        self.patches = ExitStack()
        self.patches.enter_context(crowded(recent=recent))
        # Par, grades and the next deal take most of the time, and have tests of their own.
        self.patches.enter_context(patch.multiple(wishes, par=at_once(None), grade=at_once("easy")))
        self.patches.enter_context(patch.object(Dealer, "prepare", at_once(None)))
        self.games, self.player = {}, Player()
        self.open(NUMBERS[0])

    def teardown(self):
        if hasattr(self, "patches"):
            self.patches.close()

    @property
    def game(self):
        attempt = self.player.attempt
        return self.games.setdefault(attempt.uid, Played(attempt.origin.number))

    def is_playing(self):
        return self.game.outcome not in ("won", "ended")

    def was_seen_elsewhere(self, game):
        others = (each for each in self.games.values() if each is not game and each.number == game.number)
        return any(each.has_moved or each.outcome for each in others)

    @rule(number=st.sampled_from(NUMBERS))
    def open(self, number):
        self.player.link(f"#game={GAME}&deal={number}")

    @precondition(is_playing)
    @rule(count=st.sampled_from([1, 6, 6, 200]))
    def play_towards_the_win(self, count):
        game, at = self.game, self.player.attempt.history.at
        line = winning_line(GAME, game.number)
        game.is_clean &= not self.was_seen_elsewhere(game)
        self.player.send("dismiss").wait(60).play(line[at : at + count])
        game.has_moved, game.outcome = True, "won" if at + count >= len(line) else ""

    @precondition(lambda self: self.is_playing() and self.player.attempt.history.at)
    @rule()
    def undo(self):
        def unseen():
            return sum(self.player.position.hidden) + len(self.player.position.stock)

        before = unseen()
        self.player.send("dismiss").send("undo")
        self.game.is_clean &= unseen() == before

    @precondition(lambda self: self.is_playing() and self.game.has_moved)
    @rule()
    def be_told_of_a_loss(self):
        self.player.attempt.mark_told_lost()
        transitions.save(self.player.session, self.player.session.mode.own_game)
        self.player.send("dismiss")
        self.game.is_told = True

    @precondition(lambda self: self.is_playing() and self.game.has_moved)
    @rule()
    def end(self):
        self.game.is_clean &= not self.was_seen_elsewhere(self.game)
        self.game.outcome = "ended"
        self.player.end()

    @precondition(lambda self: self.game.has_moved)
    @rule()
    def restart(self):
        self.game.outcome = self.game.outcome or "left"
        self.player.send("restart")

    @rule(days=st.integers(0, 1))
    def come_back(self, days):
        was = self.player.wait(days * 86_400)
        today = str(date.fromisoformat(was.today) + timedelta(days))
        self.player = Player(storage=was.storage, today=today, tab_game=was.attempt.uid)
        self.player.epoch = was.epoch

    @rule()
    def rest(self):
        slices = iter(range(MOST_SLICES, 0, -1))
        session = self.player.send("dismiss").work_while(lambda: next(slices, 0)).session
        assert not self.player.app.busy
        wanted = [wish.key for feature in session.features for wish in feature.wishes(session)]
        assert [key for key in wanted if key[0] == "study"] == []
        assert {result.uid for result in session.archive.unstudied()} <= {self.player.attempt.uid}

    @invariant()
    def the_statistics_count_what_was_played(self):
        counted = {uid: game for uid, game in self.games.items() if game.outcome or game.is_told}
        won = [game for game in counted.values() if game.outcome == "won"]
        assert {result.uid for result in self.player.session.archive.history()} == counted.keys()
        if counted:
            figures = self.player.show("statistics", mode=GAME).figures()
            shown = [int(figures[name]) for name in ("Played", "Won", "Clean wins")]
            assert shown == [len(counted), len(won), sum(game.is_clean for game in won)]


TestOnePlayer = OnePlayer.TestCase
TestOnePlayer.settings = settings(max_examples=12, stateful_step_count=16, derandomize=True, deadline=None)
