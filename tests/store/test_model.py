"""Two devices with two tabs each, played in any order, against a tree of every way that each game went.

Clocks go wrong, storage fills, and backups of any age are imported. No game, win, medal or streak day may ever go.
"""

from collections import Counter
from contextlib import ExitStack
from datetime import timedelta

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from suitruns._play.findings import Findings, Proof
from suitruns._play.origin import Daily
from tests.harness.storage import Storage
from tests.harness.tabs import DAY, NOON, PRACTICE, TODAY, Tab, crowded

TABS = st.integers(0, 3)
DAILIES = [Daily.of(TODAY - timedelta(days)) for days in range(2)]
# Two moves earn gold, three silver, and more bronze.
PAR = 2
MEDALS = ("bronze", "silver", "gold")


class Devices(RuleBasedStateMachine):
    """Each point of play has a number, which its game carries as its score. A tab is stale until it syncs."""

    @initialize(finished=st.sampled_from([1, 2, 200]), recent=st.sampled_from([1, 2, 40]), ahead=st.booleans())
    def begin(self, finished, recent, ahead=False):
        self.limits = ExitStack()
        self.limits.enter_context(crowded(finished=finished, recent=recent, untouched=1))
        self.now, self.skews, self.skewed, self.backups = NOON, [365 * ahead, 0], ahead, []
        self.origins, self.parents, self.outcomes, self.dates = {}, {}, {}, {}
        self.left, self.ever_left = set(), set()
        # The points that were reached after being told of a loss, or after seeing a hidden card.
        self.told, self.unclean = set(), set()
        self.devices, self.earned = [Storage(), Storage()], [set(), set()]
        self.tabs = [Tab(self.devices[index // 2], seed=index) for index in range(4)]
        # The devices start with the same two games, since it is shared games that can go wrong.
        for origin in (DAILIES[0], PRACTICE):
            self.deal(0, origin)
        self.export(0)
        self.take(2, 0)
        for index in range(4):
            self.reload(index)

    def tab(self, index):
        self.now += 3 * DAY
        self.tabs[index].epoch = self.now + self.skews[index // 2] * DAY
        return self.tabs[index]

    def playing(self, index):
        return self.tabs[index].game and not self.tabs[index].game.finished

    def note_finish(self, tab):
        self.outcomes[tab.game.score] = tab.game.state
        self.dates.setdefault(tab.game.score, set()).add(tab.epoch // DAY)

    @rule(index=TABS, origin=st.sampled_from([PRACTICE, *DAILIES]), state=st.sampled_from(["playing", "won", "ended"]))
    def deal(self, index, origin, state="playing"):
        self.tab(index).deal(origin, clean=True)
        self.play(index, "playing")
        if state != "playing":
            self.play(index, state) if state == "won" else self.end(index)

    @rule(index=TABS)
    def browse(self, index):
        for _ in range(3):
            self.tab(index).deal()
        self.tabs[index].game = None

    @rule(first=TABS, second=TABS, further=st.integers(1, 3))
    def play_in_two_tabs(self, first, second, further):
        for index in (first, *[second] * further):
            self.play(index, "playing")

    @rule(index=TABS, state=st.sampled_from(["playing", "playing", "won"]))
    def play(self, index, state):
        if self.playing(index):
            tab, point = self.tab(index), len(self.origins) + 1
            self.origins[point], self.parents[point] = tab.game.origin, tab.game.score
            marks = {"told_lost": tab.game.told_lost or point % 5 == 0, "clean": tab.game.clean and point % 7 > 0}
            tab.play(f"{point % 3 + 1}-4", state=state, score=point, par=PAR if point % 3 else None, **marks)
            self.told |= {point} if marks["told_lost"] else set()
            self.unclean |= set() if marks["clean"] else {point}
            if state == "won":
                self.note_finish(tab)

    @rule(index=TABS)
    def undo(self, index):
        if self.playing(index):
            tab = self.tab(index)
            self.left.discard(tab.change(at=max(0, tab.game.at - 1)).game.score)

    @rule(index=TABS)
    def end(self, index):
        if self.playing(index):
            self.note_finish(self.tab(index).end())

    @rule(index=TABS)
    def weigh(self, index):
        if uid := self.tabs[index].archive.unweighed():
            self.tabs[index].archive.add_facts(uid, par=PAR)
            self.tabs[index].flush()

    @rule(index=TABS, choice=st.integers(0, 5))
    def review(self, index, choice):
        if results := self.tabs[index].archive.finished():
            tab, result = self.tab(index), results[choice % len(results)]
            tab.archive.add_findings(result.uid, Findings((), result.score % 100, Proof(choice, looks=1)))
            tab.flush()

    @rule(index=TABS)
    def leave(self, index):
        if self.playing(index) and self.tabs[index].game.origin == PRACTICE:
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

    @rule(device=st.integers(0, 1), days=st.sampled_from([0, -90, 365]))
    def set_clock(self, device, days):
        self.skews[device] = days
        self.skewed |= days != 0

    @rule(device=st.integers(0, 1), spare=st.sampled_from([None, 0, 300, 1500]))
    def set_room(self, device, spare):
        self.devices[device].room = None if spare is None else self.devices[device].size + spare

    @rule(index=TABS)
    def sync(self, index):
        self.tab(index).sync()

    @rule(index=TABS)
    def reload(self, index):
        """A player who is told that storage is full keeps the tab open."""
        self.tabs[index].flush()
        if self.tabs[index].archive.state == "saved":
            self.now += 1
            self.tabs[index] = tab = Tab(self.tabs[index].storage, seed=self.now)
            if (uid := tab.archive.latest()) and tab.archive.peek(uid).effort:
                tab.open(uid)

    @rule(index=TABS)
    def export(self, index):
        self.backups.append(self.tabs[index].archive.export())

    @rule(index=TABS, choice=st.integers(0, 5))
    def take(self, index, choice):
        imported = self.tab(index).take(self.backups[choice % len(self.backups)])
        assert imported.stored or self.tabs[index].storage.room
        assert imported.skipped == 0

    @rule(index=TABS)
    def take_from_the_other_device(self, index):
        self.export(3 - index)
        self.take(index, -1)

    @rule(
        first=TABS, daily=st.sampled_from(DAILIES), states=st.permutations(["ended", "won", "won"]), more=st.booleans()
    )
    def attempt_a_daily_on_both_devices(self, first, daily, states, more):
        self.deal(first, daily, states[0])
        if more:
            self.push_games_past_the_limit(first, "won")
        self.deal(3 - first, daily, states[1])

    @invariant()
    def nothing_that_was_once_stored_has_gone(self):
        for device, storage in enumerate(self.devices):
            earned = self.earnings(Tab(Storage(storage)))
            assert earned >= self.earned[device]
            self.earned[device] = earned

    def earnings(self, tab):
        """All that a new tab finds there, in a form that can only grow."""
        archive, finals = tab.archive, [result for result in results_of(tab) if not result.left]
        found = {(result.outcome, result.score) for result in finals}
        for point in (*(game.score for game in archive.unfinished()), *(result.score for result in finals)):
            while point:
                found.add(("reached", point))
                point = self.parents[point]
        for daily in DAILIES:
            if result := archive.daily(daily.day, daily.mode):
                medals = MEDALS[: MEDALS.index(result.medal) + 1] if result.medal else ()
                found |= {(daily, mark) for mark in ("played", *medals, *["won"] * result.won)}
                found |= {(daily, "streak")} if daily.day in archive.tally(daily.mode).days_won else set()
        for mode in ("spider-1", "daily"):
            figures = tab.statistics(mode)
            found |= {(mode, "wins", count) for count in range(figures.won)}
            found |= {(mode, "medals", count) for count in range(sum(figures.medals.values()))}
        return found

    def teardown(self):
        if hasattr(self, "limits"):
            try:
                self.check_union()
            finally:
                self.limits.close()

    def check_union(self):
        for storage in self.devices:
            storage.room = None
        for tab in self.tabs * 4:
            tab.sync()
            self.nothing_that_was_once_stored_has_gone()
        assert not any(tab.carrier.read_changes() for tab in self.tabs), "tabs that are left alone stop writing"
        one, other = self.tabs[0], self.tabs[2]
        for tab in (one, other):
            recounted = Storage({key: text for key, text in tab.storage.items() if not key.endswith(":totals:3")})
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
            # Which finished games at the edge of the limit have their moves can depend on the order, until they meet.
            fresh.take(one)
            one.take(fresh)
            assert contents(fresh) == contents(one)
        assert [one.take(backup).added for backup in backups] == [0, 0]

    def check_against_the_tree(self, tab):
        assert self.earnings(tab) >= self.earned[0] | self.earned[1]
        finals = [result for result in results_of(tab) if not result.left]
        assert Counter((result.score, result.outcome) for result in finals) == Counter(self.outcomes.items())
        assert all(result.when // DAY in self.dates[result.score] for result in finals)
        tips = self.origins.keys() - self.parents.values() - self.outcomes.keys()
        assert sorted(game.score for game in tab.archive.unfinished()) == sorted(tips)
        left = [result.score for result in tab.archive.history() if result.outcome == "left"]
        assert set(left) <= tips & self.ever_left
        if not self.skewed:
            assert set(left) == tips & self.left
        assert all(result.clean == (result.score not in self.unclean) for result in results_of(tab))
        # A daily that was lost after its date had a result is a replay, which does not count.
        replays = {result.score for result in results_of(tab) if result.replay}
        counted = (self.outcomes.keys() | set(left) | (tips & self.told)) - replays
        practice = {point for point in counted if self.origins[point] == PRACTICE}
        wins = {point for point in practice if self.outcomes.get(point) == "won"}
        figures = tab.statistics()
        assert (figures.played, figures.won, figures.clean.won) == (len(practice), len(wins), len(wins - self.unclean))
        dates = {self.origins[point] for point in self.outcomes} - {PRACTICE}
        assert tab.statistics("daily").played == len(dates) + len(counted - practice - self.outcomes.keys())


def results_of(tab):
    ledger = tab.archive._ledger
    results = [entry.result for entry in (*ledger.rows(), *ledger.games.every()) if entry.result]
    return sorted(results, key=lambda result: result.score)


def contents(tab):
    archive = tab.archive
    return (
        results_of(tab),
        [tab.statistics(mode) for mode in ("spider-1", "daily")],
        [(result._replace(uid=""), archive.peek(result.uid).findings) for result in archive.history()],
        sorted((game.score, game.moves, game.at, game.ms) for game in archive.unfinished()),
        [result and result._replace(uid="") for result in (archive.daily(each.day, "daily") for each in DAILIES)],
    )


TestDevices = Devices.TestCase
TestDevices.settings = settings(max_examples=50, stateful_step_count=30, derandomize=True, deadline=None)
