"""Statistics, streaks and limits, from a first game to twenty years."""

import json
from dataclasses import replace
from datetime import date, timedelta
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES
from suitruns._engine.notation import parse_moves
from suitruns._play.findings import Findings, Gain, Mistake, Proof
from suitruns._play.origin import Daily, OwnPosition
from suitruns._store import TOLD_OF_ROOM, games, old_age
from suitruns._store.formats.pages import Page
from suitruns._store.old_age import LIMITS
from suitruns._store.tally import Wins
from tests.harness.storage import Carrier, Storage
from tests.harness.tabs import DAY, NOON, PRACTICE, TODAY, Tab, crowded
from tests.harness.veteran import veteran


def recount(results, mode):
    """The figures worked out the slow and obvious way."""
    counted = [result for result in results if result.origin.mode == mode]
    if mode.startswith("daily"):
        firsts = {result.origin.day: result for result in reversed(counted)}
        counted, start = list(firsts.values()), min(firsts, default=TODAY)
        days = [start + timedelta(offset) for offset in range((TODAY - start).days + (TODAY in firsts))]
        marks = [day in firsts and firsts[day].won and not firsts[day].late for day in days]
    else:
        marks = [result.won for result in counted]
    runs = "".join("x" if mark else " " for mark in marks).split(" ")
    wins = [result for result in counted if result.won]
    return {
        "played": len(counted),
        "won": len(wins),
        "assisted": sum(result.assisted for result in counted),
        "streak": len(runs[-1]),
        "longest_streak": max(map(len, runs)),
        "best_score": max(
            (r.score for r in counted if not r.assisted and (r.score or r.outcome != "left")), default=None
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
    return veteran(7300, unfinished=2000)


def test_twenty_years_fit_and_every_figure_and_day_is_exact(twenty_years):
    tab, results = twenty_years
    assert (sum(not result.left for result in results), tab.archive.count_unfinished()) == (73_000, 2000)
    assert tab.storage.size <= 2_500_000
    again = Tab(tab.storage)
    assert_exact(again, results, {result.origin.mode for result in results})
    for result in results:
        if isinstance(result.origin, Daily):
            assert again.archive.daily(result.origin.day, result.origin.mode)._replace(uid="") == result


def test_neither_a_start_nor_a_move_unpacks_the_past_and_a_finish_unpacks_one_page(twenty_years):
    storage = dict(twenty_years[0].storage)
    with (
        patch.object(Page, "rows", autospec=True, side_effect=Page.rows) as unpacked,
        patch.object(games, "read_entry", side_effect=games.read_entry) as read,
    ):
        one, other = Tab(storage), Tab(storage)
        assert not one.archive.find(Daily.of(TODAY))
        assert not [call for call in read.call_args_list if call.args[1].startswith("stowed")]
        one.deal().play()
        other.sync().open().play()
        assert one.sync().game.at == 2
        assert one.archive.daily(TODAY, "daily")
        assert unpacked.call_count == 0
        played = one.statistics().played
        with crowded():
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
def test_figures_stay_exact_as_games_lose_their_moves(endings):
    tab, results = Tab(), []
    with crowded(finished=2, recent=2):
        for back, outcome, size, assisted, pause in endings:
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
    with crowded(finished=1):
        for day in (date.min, date.max, TODAY):
            tab.deal(Daily.of(day)).win()
        assert Tab(tab.storage).archive.daily(date.max, "daily").won
    assert tab.storage.size < 1500


def test_a_left_game_counts_as_played_until_it_is_taken_up_and_sets_no_best_of_0():
    tab = Tab()
    uid = tab.deal().play().game.uid
    assert (tab.leave().statistics().played, tab.statistics().best_score) == (1, None)
    assert tab.archive.find(PRACTICE) is None
    assert tab.open(uid).change().statistics().played == 0
    assert tab.archive.find(PRACTICE) == uid


def test_par_may_follow_the_finish_and_nothing_else_changes_a_result():
    tab = Tab().deal().win("D D D", par=None)
    [result] = tab.archive.finished()
    tab.change(par=3, grade="hard").change(assisted=True, ms=99_000)
    assert Tab(tab.storage).archive.finished() == [result._replace(par=3, grade="hard")]
    assert tab.statistics().medals["gold"] == 1


def test_an_own_position_counts_under_no_mode():
    tab = Tab()
    with crowded(finished=1):
        for _ in range(2):
            tab.deal(OwnPosition.of(deal(PRACTICE.game, 1))).win()
    assert tab.archive.modes_played() == set()
    assert len(json.loads(tab.archive.export())["results"]) == 1


def test_a_stale_tab_that_wins_a_game_which_was_left_and_stowed_counts_it_once():
    stale = Tab().deal().play()
    with crowded(recent=1):
        Tab(stale.storage).open().leave().deal().play().leave()
        assert Tab(stale.win().storage).statistics()[:2] == (2, 1)


def test_a_finish_that_is_killed_at_any_write_loses_nothing():
    with crowded(finished=1):
        tab = Tab().deal().win().deal().win().deal().play()
        tab.archive.save(replace(tab.game, state="ended"), tab.epoch + 1)
        writes = tab.archive.take_writes()["queued"]
        assert len(writes) == 6
        for made in range(1, len(writes)):
            killed = Storage(tab.storage)
            Carrier(killed).write({"queued": writes[:made]})
            assert Tab(killed).statistics()[:2] == (3, 2)


@crowded()
def test_in_a_crowded_store_the_last_200_finished_games_keep_their_moves_and_every_unfinished_one_does():
    tab = Tab()
    for number in range(70):
        tab.deal(Daily.of(TODAY + timedelta(number))).play("D 1-2x3", proofs={0: "D"})
        tab.deal(replace(PRACTICE, number=number + 1)).play("a-1 fS-2").leave()
    for score in range(205):
        tab.deal().win(score=score)
    archive = Tab(tab.storage).archive
    assert [archive.load(result.uid).score for result in archive.finished()] == list(range(204, 4, -1))
    assert [game.moves for game in archive.unfinished()] == ["a-1 fS-2", "D 1-2x3"] * 70
    assert (archive.count_unfinished(), len(archive.history())) == (140, 270)
    assert archive.load(archive.find(Daily.of(TODAY))).at == 2


def test_a_win_keeps_its_moves_until_it_has_its_medal_and_then_its_marks_for_ever():
    with crowded(finished=1):
        tab = Tab().deal(Daily.of(TODAY)).win(par=None, clean=True, accuracy=0).deal().win().deal().win()
        tab.archive.add_facts(tab.archive.unweighed(), par=1)
        tab.flush()
        archive = Tab(tab.storage).archive
    result = archive.daily(TODAY, "daily")
    assert (result.uid, result.medal, result.clean, result.accuracy, archive.unweighed()) == ("", "gold", True, 0, None)


def test_clean_wins_have_figures_of_their_own_which_leave_out_older_games():
    tab = Tab()
    for clean, state, score in [
        (None, "won", 9),
        (True, "won", 5),
        (True, "won", 6),
        (False, "won", 8),
        (True, "ended", 7),
    ]:
        tab.deal().play(state=state, score=score, clean=clean)
    assert tab.statistics().clean == Wins(4, 2, 6, 1, 1)
    assert (tab.statistics().won, tab.statistics().best_score) == (4, 9)


@pytest.mark.parametrize("finished", [1, 200])
@pytest.mark.parametrize("rival", [{"state": "ended"}, {"state": "won", "score": 2000, "par": 1}], ids=["ended", "won"])
def test_of_two_devices_first_attempts_at_a_daily_the_better_stands(rival, finished):
    daily = Daily.of(TODAY)
    with crowded(finished=finished):
        earlier = Tab(epoch=NOON - 5000).deal(daily).play("D D D", **rival).deal(daily).win(score=9000).deal().win()
        tab = Tab().deal(daily).win()
        tab.take(earlier)
        earlier.take(tab)
        for each in (tab, earlier, Tab(tab.storage)):
            figures = each.statistics("daily")
            assert (figures[:2], figures.streak, figures.medals["gold"]) == ((1, 1), 1, 1)
            assert (each.archive.daily(TODAY, "daily").score, figures.best_score) == (1500, rival.get("score", 1500))


@pytest.mark.parametrize("imported", [False, True])
def test_a_clock_that_was_a_year_ahead_dates_nothing_later(imported):
    ahead = Tab(epoch=NOON + 365 * DAY).deal().play().end()
    tab = Tab() if imported else Tab(ahead.storage)
    tab.take(ahead)
    tab.deal().win().epoch += 8 * DAY
    tab.deal().win()
    assert [(result.when - NOON) // DAY for result in tab.archive.finished()] == [8, 0, 365]
    assert (tab.statistics().streak, tab.read_back().clear_history(NOON + DAY)) == (2, 1)


def test_findings_come_after_the_finish_and_nothing_proved_is_lost():
    line = parse_moves("D 1-2x3")
    mistakes = (Mistake(0, "slip", "a-new-habit", 900, 50, (), line, Gain("joins", -2, 1)),)
    tab = Tab().deal().play().end()
    other = Tab()
    other.take(tab)
    for each, proof in ((tab, Proof(3, line, None, 2)), (other, Proof(1, line * 2, 7, 1))):
        each.archive.add_findings(tab.game.uid, Findings(mistakes, 71, proof))
    tab.change().take(other)
    archive = Tab(tab.storage).archive
    assert archive.peek(tab.game.uid).findings == Findings(mistakes, 71, Proof(3, line, 7, 2))
    assert archive.finished()[0].accuracy == 71


def test_reviewing_an_old_game_that_was_left_does_not_take_it_up():
    with crowded(recent=1):
        tab = Tab().deal().play()
        uid, own = tab.game.uid, tab.leave().deal().play().deal().win().game.uid
        findings = Findings((), 40, Proof(looks=1))
        tab.archive.add_facts(uid, reviewed=True)
        tab.archive.add_findings(uid, findings)
        tab.flush()
        archive = Tab(tab.storage).archive
    assert (archive.peek(uid).findings, archive.peek(uid).reviewed, archive.latest()) == (findings, True, own)
    assert (archive.result(uid).left, archive.result(uid).accuracy) == (True, 40)


def test_finished_games_keep_their_moves_until_half_the_room_is_used_and_the_player_is_told():
    tab = Tab().deal(Daily.of(TODAY)).win(score=0)
    with patch.dict(LIMITS, finished=2, recent=2):
        for score in range(1, 11):
            tab.deal().win("D " * 100, score=score)
        assert len(tab.archive.finished()) == 11
        size = tab.storage.size
        with patch.multiple(old_age, _HALF_THE_ROOM=size, _RELIEVED=size - 500):
            assert len(tab.deal().win(score=11).archive.finished()) == 12
            tab.archive.update_note(TOLD_OF_ROOM, {"told": True}, NOON)
            kept = [result.score for result in tab.deal().win(score=12).archive.finished()]
    assert (kept, tab.statistics().won) == ([12, 11, 10, 9, 8, 7, 6, 5, 0], 12)


def test_a_clock_that_was_put_back_an_hour_leaves_results_in_the_order_of_their_dates():
    other = Tab(epoch=NOON - 5 * DAY).deal().win()
    other.epoch -= DAY // 24
    other.deal().play().end()
    tab = Tab(epoch=NOON - 2 * DAY).deal().win().deal().win()
    tab.take(other)
    other.take(tab)
    assert [each.statistics().streak for each in (tab, other, Tab(tab.storage))] == [2, 2, 2]


@pytest.mark.parametrize("recent", [1, 40])
@pytest.mark.parametrize("origin", [PRACTICE, Daily.of(TODAY)], ids=["practice", "daily"])
def test_a_game_that_was_said_to_be_lost_counts_from_its_last_move_and_can_still_be_won(origin, recent):
    with crowded(recent=recent):
        uid = (tab := Tab().deal(origin).play(told_lost=True)).game.uid
        tab.epoch += DAY
        tab.change().deal(replace(PRACTICE, game=GAMES["wasp"])).play()
        tab = Tab(tab.storage)
        assert (tab.statistics(origin.mode)[:2], tab.archive.daily(TODAY, "daily")) == ((1, 0), None)
        assert [(each.uid, each.when // DAY) for each in tab.archive.unstudied()] == [(uid, NOON // DAY)]
        assert tab.open(tab.archive.find(origin)).play().statistics(origin.mode)[:2] == (1, 0)
        assert (tab.win().statistics(origin.mode)[:2], tab.archive.result(uid).replay) == ((1, 1), False)


@pytest.mark.parametrize(("late", "streak"), [(False, 2), (True, 0)])
def test_a_streak_stands_while_a_daily_that_was_begun_on_time_can_still_be_won(late, streak):
    tab = Tab()
    for back in (3, 2):
        tab.deal(Daily.of(TODAY - timedelta(back))).win()
    tab.deal(Daily.of(TODAY - timedelta(1))).play(late=late)
    assert (tab.statistics("daily").streak, tab.archive.days_practised(TODAY)) == (streak, streak)
    assert (tab.end().statistics("daily").streak, tab.archive.days_practised(TODAY)) == (0, 0 if late else 3)


@pytest.mark.parametrize(("back", "told_lost", "streak"), [(1, True, 3), (2, True, 2), (2, False, 2), (3, False, 3)])
def test_days_in_a_row_are_never_added_up_across_a_daily_that_was_not_won(back, told_lost, streak):
    tab = Tab()
    for days in range(back + 3, -1, -1):
        tab.deal(Daily.of(TODAY - timedelta(days)))
        tab.play(told_lost=told_lost) if days == back else tab.win()
    assert (tab.statistics("daily").streak, tab.statistics("daily").longest_streak) == (streak, 3)


@pytest.mark.parametrize(("lost_days", "streak"), [(1, 1), (2, 0)])
def test_dailies_that_are_lost_day_after_day_keep_no_streak_of_wins(lost_days, streak):
    tab = Tab().deal(Daily.of(TODAY - timedelta(lost_days + 1))).win()
    for days in range(lost_days, 0, -1):
        tab.deal(Daily.of(TODAY - timedelta(days))).play(told_lost=True)
    assert tab.statistics("daily").streak == streak


def test_nothing_is_cleared_that_the_backup_does_not_hold():
    tab = Tab().deal().win().deal().play()
    archive = tab.read_back()
    tab.win().deal().win()
    assert (archive.clear_history(NOON + DAY), tab.statistics().played) == (1, 2)
