"""Statistics, streaks and limits, from a first game to twenty years."""

import json
from dataclasses import replace
from datetime import date, timedelta
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from suitruns._engine.deals import deal
from suitruns._play.origin import Daily, OwnPosition
from suitruns._store.limits import LIMITS
from suitruns._store.pages import Page
from tests.harness.storage import Carrier, Storage
from tests.harness.tabs import DAY, PRACTICE, TODAY, Tab
from tests.harness.veteran import veteran


def recount(results, mode):
    """The figures worked out the slow and obvious way."""
    games = [result for result in results if result.origin.mode == mode]
    if mode.startswith("daily"):
        firsts = {result.origin.day: result for result in reversed(games)}
        games, start = list(firsts.values()), min(firsts, default=TODAY)
        days = [start + timedelta(offset) for offset in range((TODAY - start).days + (TODAY in firsts))]
        marks = [day in firsts and firsts[day].won and not firsts[day].late for day in days]
    else:
        marks = [result.won for result in games]
    runs = "".join("x" if mark else " " for mark in marks).split(" ")
    wins = [result for result in games if result.won]
    return {
        "played": len(games),
        "won": len(wins),
        "assisted": sum(result.assisted for result in games),
        "streak": len(runs[-1]),
        "longest_streak": max(map(len, runs)),
        "best_score": max(
            (r.score for r in games if not r.assisted and (r.score or r.outcome != "left")), default=None
        ),
        "best_seconds": min((result.seconds for result in wins if not result.assisted), default=None),
        "fewest_moves": min((result.moves for result in wins if not result.assisted), default=None),
        "average_moves": sum(result.moves for result in wins) / len(wins) if wins else None,
        "medals": {medal: sum(result.medal == medal for result in wins) for medal in ("gold", "silver", "bronze")},
    }


def assert_exact(tab, results, modes):
    for mode in modes:
        expected = recount(results, mode)
        assert {name: getattr(tab.statistics(mode), name) for name in expected} == expected


@pytest.fixture(scope="module")
def twenty_years():
    return veteran(7300)


def test_twenty_years_fit_and_every_figure_and_day_is_exact(twenty_years):
    tab, results = twenty_years
    assert len(results) == 73_000
    assert tab.storage.size <= 1_500_000
    again = Tab(tab.storage)
    assert_exact(again, results, {result.origin.mode for result in results})
    for result in results:
        if isinstance(result.origin, Daily):
            assert again.archive.daily(result.origin.day, result.origin.mode)._replace(uid="") == result


def test_neither_a_start_nor_a_move_unpacks_the_past_and_a_finish_unpacks_one_page(twenty_years):
    storage = dict(twenty_years[0].storage)
    with patch.object(Page, "rows", autospec=True, side_effect=Page.rows) as unpacked:
        one, other = Tab(storage), Tab(storage)
        one.deal().play()
        other.sync().open().play()
        assert one.sync().game.at == 2
        assert one.archive.daily(TODAY, "daily")
        assert unpacked.call_count == 0
        played = one.statistics().played
        one.win()
        assert other.sync().statistics().played == played + 1
        assert unpacked.call_count == 1


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(
        st.tuples(
            st.none() | st.integers(0, 3),
            st.sampled_from(["won", "won", "ended", "left"]),
            st.sampled_from([0, 700, 2**40]),
            st.booleans(),
            st.sampled_from([0, 40 * DAY]),
        ),
        max_size=12,
    )
)
def test_figures_stay_exact_as_games_lose_their_moves(games):
    tab, results = Tab(), []
    with patch.dict(LIMITS, finished=2, left=2):
        for back, outcome, size, assisted, pause in games:
            tab.epoch += pause
            tab.deal(PRACTICE if back is None else Daily.of(TODAY - timedelta(back)))
            uid = tab.play(score=size, ms=size, assisted=assisted, late=back == 2, par=1).game.uid
            tab.leave() if outcome == "left" else tab.change(state=outcome)
            results += filter(None, [tab.archive.result(uid)])
            assert_exact(tab, results, ["spider-1", "daily"])
        assert_exact(Tab(tab.storage), results, ["spider-1", "daily"])


@pytest.mark.parametrize(
    ("days", "streak", "longest"),
    [
        ("WWW..", 3, 3),
        ("WWWW.", 4, 4),
        ("WW...", 0, 2),
        ("WWWE.", 0, 3),
        ("WLWW.", 2, 2),
        ("WWWWW", 5, 5),
        ("WWW.W", 3, 3),
        ("WWWWE", 0, 4),
    ],
)
def test_each_daily_has_a_streak_of_its_own(days, streak, longest):
    """Five dates, of which today is the fourth: won, won late, ended or not played."""
    tab = Tab()
    for offset, mark in enumerate(days, -3):
        origin = Daily.of(TODAY + timedelta(offset), 2)
        if mark != ".":
            tab.deal(origin).play(state="ended" if mark == "E" else "won", late=mark == "L")
            assert tab.archive.result(tab.deal(origin).win().game.uid).replay
    assert tab.statistics("daily-2")[3:5] == (streak, longest)
    assert tab.archive.modes_played() == {"daily-2"}


def test_dailies_of_far_dates_take_no_more_room():
    tab = Tab()
    with patch.dict(LIMITS, finished=1):
        for day in (date.min, date.max, TODAY):
            tab.deal(Daily.of(day)).win()
        assert Tab(tab.storage).archive.daily(date.max, "daily").won
    assert tab.storage.size < 1500


def test_a_left_game_counts_as_played_until_it_is_taken_up_and_sets_no_best_of_0():
    tab = Tab()
    uid = tab.deal().play().game.uid
    assert (tab.leave().statistics().played, tab.statistics().best_score) == (1, None)
    assert tab.archive.find(PRACTICE.__eq__) is None
    assert tab.open(uid).change().statistics().played == 0
    assert tab.archive.find(PRACTICE.__eq__) == uid


def test_par_may_follow_the_finish_and_nothing_else_changes_a_result():
    tab = Tab().deal().win("D D D")
    [result] = tab.archive.finished()
    tab.change(par=3, grade="hard").change(assisted=True, ms=99_000)
    assert Tab(tab.storage).archive.finished() == [result._replace(par=3, grade="hard")]
    assert tab.statistics().medals["gold"] == 1


def test_the_last_200_keep_their_moves_and_unfinished_dailies_are_bounded():
    tab = Tab()
    for back in range(70):
        tab.deal(Daily.of(TODAY + timedelta(back))).play()
    for score in range(205):
        tab.deal().win(score=score)
    archive = Tab(tab.storage).archive
    assert [archive.load(result.uid).score for result in archive.finished()] == list(range(204, 4, -1))
    assert [(game.origin.day - TODAY).days for game in archive.unfinished()] == list(range(69, 9, -1))


def test_an_own_position_counts_under_no_mode():
    tab = Tab()
    with patch.dict(LIMITS, finished=1):
        for _ in range(2):
            tab.deal(OwnPosition.of(deal(PRACTICE.game, 1))).win()
    assert tab.archive.modes_played() == set()
    assert len(json.loads(tab.archive.export())["results"]) == 1


def test_a_stale_tab_that_wins_a_game_which_was_left_and_lost_its_moves_counts_it_once():
    stale = Tab().deal().play()
    with patch.dict(LIMITS, left=1):
        Tab(stale.storage).open().leave().deal().play().leave()
        assert Tab(stale.win().storage).statistics()[:2] == (2, 1)


def test_a_finish_that_is_killed_at_any_write_loses_nothing():
    with patch.dict(LIMITS, finished=1):
        tab = Tab().deal().win().deal().win().deal().play()
        tab.archive.save(replace(tab.game, state="ended"), tab.epoch + 1)
        writes = tab.archive.take_writes()["queued"]
        assert len(writes) == 6
        for made in range(1, len(writes)):
            killed = Storage(tab.storage)
            Carrier(killed).write({"queued": writes[:made]})
            assert Tab(killed).statistics()[:2] == (3, 2)
