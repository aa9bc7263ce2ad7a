"""Two devices with two tabs each, played in any order, against a tree of every way that each game went."""

from collections import Counter
from datetime import timedelta
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from suitruns._play.origin import Daily
from suitruns._store.limits import LIMITS
from tests.harness.storage import Storage
from tests.harness.tabs import DAY, NOON, PRACTICE, TODAY, Tab

TABS = st.integers(0, 3)
DAILIES = [Daily.of(TODAY - timedelta(days)) for days in range(2)]


class Devices(RuleBasedStateMachine):
    """Each point of play has a number, which its game carries as its score. A tab is stale until it syncs."""

    @initialize(finished=st.sampled_from([1, 2, 200]), left=st.sampled_from([1, 20]), skew=st.sampled_from([0, 0, -90]))
    def begin(self, finished, left, skew):
        self.limits = patch.dict(LIMITS, finished=finished, left=left, untouched=99)
        self.limits.start()
        self.skew, self.now, self.backups = skew, NOON, []
        self.origins, self.played_on, self.outcomes, self.left, self.ever_left = {}, set(), {}, set(), set()
        # The devices start with the same two games, since it is shared games that can go wrong.
        devices = [Storage(), Storage()]
        self.tabs = [Tab(devices[index // 2], seed=index) for index in range(4)]
        for origin in (DAILIES[0], PRACTICE):
            self.deal(0, origin)
        self.export(0)
        self.take(2, 0)
        for index in range(4):
            self.reload(index)

    def tab(self, index):
        self.now += 3 * DAY
        self.tabs[index].epoch = self.now + self.skew * DAY * (index // 2)
        return self.tabs[index]

    def playing(self, index):
        return self.tabs[index].game and not self.tabs[index].game.finished

    @rule(index=TABS, origin=st.sampled_from([PRACTICE, PRACTICE, *DAILIES]))
    def deal(self, index, origin):
        self.tab(index).deal(origin)
        self.play(index, "playing")

    @rule(first=TABS, second=TABS, further=st.integers(1, 3))
    def play_in_two_tabs(self, first, second, further):
        for index in (first, *[second] * further):
            self.play(index, "playing")

    @rule(index=TABS, state=st.sampled_from(["playing", "playing", "won"]))
    def play(self, index, state):
        if self.playing(index):
            tab, point = self.tab(index), len(self.origins) + 1
            self.origins[point] = tab.game.origin
            self.played_on.add(tab.game.score)
            tab.play(f"{point % 3 + 1}-4", state=state, score=point)
            if state == "won":
                self.outcomes[point] = "won"

    @rule(index=TABS)
    def undo(self, index):
        if self.playing(index):
            tab = self.tab(index)
            self.left.discard(tab.change(at=max(0, tab.game.at - 1)).game.score)

    @rule(index=TABS)
    def end(self, index):
        if self.playing(index):
            self.outcomes[self.tab(index).end().game.score] = "ended"

    @rule(index=TABS, par=st.integers(1, 3))
    def learn_par(self, index, par):
        if self.tabs[index].game and self.tabs[index].game.finished:
            self.tab(index).change(par=par)

    @rule(index=TABS)
    def leave(self, index):
        if self.playing(index) and not self.tabs[index].game.origin.day:
            self.left.add(self.tabs[index].game.score)
            self.ever_left |= self.left
            self.tab(index).leave()

    @rule(index=TABS, choice=st.integers(0, 5))
    def resume(self, index, choice):
        if games := self.tabs[index].archive.unfinished():
            self.left.discard(self.tab(index).open(games[choice % len(games)].uid).change().game.score)

    @rule(index=TABS, state=st.sampled_from(["won", "left"]))
    def push_games_past_the_limit(self, index, state):
        self.leave(index)
        for _ in range(2):
            self.deal(index, PRACTICE)
            self.play(index, state) if state == "won" else self.leave(index)

    @rule(index=TABS)
    def sync(self, index):
        self.tab(index).sync()

    @rule(index=TABS)
    def reload(self, index):
        self.now += 1
        self.tabs[index] = Tab(self.tabs[index].storage, seed=self.now).open()

    @rule(index=TABS)
    def export(self, index):
        self.backups.append(self.tabs[index].archive.export())

    @rule(index=TABS, choice=st.integers(0, 5))
    def take(self, index, choice):
        imported = self.tab(index).take(self.backups[choice % len(self.backups)])
        assert (imported.stored, imported.skipped) == (True, 0)

    def teardown(self):
        if hasattr(self, "limits"):
            try:
                self.check_union()
            finally:
                self.limits.stop()

    def check_union(self):
        for tab in self.tabs * 3:
            tab.sync()
        assert not any(tab.carrier.read_changes() for tab in self.tabs), "tabs that are left alone stop writing"
        one, other = self.tabs[0], self.tabs[2]
        for tab in (one, other):
            recounted = Storage({key: text for key, text in tab.storage.items() if not key.endswith(":totals")})
            assert contents(tab) == contents(Tab(recounted))
        backups = [one.archive.export(), other.archive.export()]
        one.take(backups[1])
        other.take(backups[0])
        assert contents(one) == contents(other)
        self.check_against_the_tree(one)
        for order in (backups + self.backups, (backups + self.backups)[::-1]):
            fresh = Tab()
            for backup in order:
                fresh.take(backup)
            self.check_against_the_tree(fresh)
            assert results_of(fresh) == results_of(one)
            assert contents(fresh) == contents(Tab(fresh.storage))
            # Which games at the edge of a limit still have their moves can depend on the order, until they next meet.
            fresh.take(one)
            one.take(fresh)
            assert contents(fresh) == contents(one)
        assert [one.take(backup).added for backup in backups] == [0, 0]

    def check_against_the_tree(self, tab):
        results = results_of(tab)
        finals = [(result.score, result.outcome) for result in results if result.outcome != "left"]
        assert Counter(finals) == Counter(self.outcomes.items())
        tips = self.origins.keys() - self.played_on - self.outcomes.keys()
        left = [result.score for result in results if result.outcome == "left"]
        going = [game.score for game in tab.archive.unfinished() if not tab.archive.is_left(game.uid)]
        assert set(left) <= tips & self.ever_left
        assert len({*left, *going}) == len(left + going)
        assert {*left, *going} == tips
        if not self.skew:
            assert set(left) == tips & self.left
        practice = [point for point in self.outcomes if not isinstance(self.origins[point], Daily)]
        assert tab.statistics().played == len(practice) + len(left)
        assert tab.statistics().won == sum(self.outcomes[point] == "won" for point in practice)
        assert tab.statistics("daily").played == len({self.origins[point] for point in self.outcomes} & {*DAILIES})


def results_of(tab):
    ledger = tab.archive._ledger
    results = [entry.result for entry in (*ledger.rows(), *ledger.plays()) if entry.result]
    return sorted(results, key=lambda result: result.score)


def contents(tab):
    archive = tab.archive
    return (
        results_of(tab),
        [tab.statistics(mode) for mode in ("spider-1", "daily")],
        [result._replace(uid="") for result in archive.finished()],
        sorted((game.score, game.moves, game.at, game.ms) for game in archive.unfinished()),
        [result and result._replace(uid="") for result in (archive.daily(each.day, "daily") for each in DAILIES)],
    )


TestDevices = Devices.TestCase
TestDevices.settings = settings(max_examples=50, stateful_step_count=25, derandomize=True, deadline=None)
