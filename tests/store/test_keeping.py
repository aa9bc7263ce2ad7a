"""Backups, damage, newer formats, a full store and small records."""

import json
from dataclasses import replace
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from suitruns._engine.errors import InputError
from suitruns._play.origin import Daily
from suitruns._store import (
    MAX_BACKUP_BYTES,
    NEXT,
    OWN_PUZZLE,
    TRAINING,
    Days,
    OwnPuzzle,
    Rating,
    Training,
)
from suitruns._store.formats.fields import Fields
from suitruns._store.formats.moves import pack, unpack
from suitruns._store.formats.training import Practice
from tests.harness.storage import Storage
from tests.harness.tabs import DAY, NOON, PRACTICE, TODAY, Tab
from tests.harness.veteran import veteran


@pytest.fixture(scope="module")
def thousand_games():
    return veteran(100)[0]


@pytest.fixture
def tab(thousand_games):
    return Tab(Storage(thousand_games.storage))


def played(tab):
    return sum(tab.statistics(mode).played for mode in tab.archive.modes_played())


def key_of(storage, kind):
    return next(key for key in sorted(storage) if key.startswith(f"suitruns:{kind}"))


def set_aside(storage):
    return [text for key, text in storage.items() if key.startswith("suitruns:damaged:")]


def test_a_backup_makes_another_device_the_same(tab):
    tab.deal(Daily.of(TODAY.replace(day=15))).play().archive.update_note("settings", {"felt": "red"}, NOON)
    tab.flush()
    other = Tab()
    assert other.take(tab) == (True, 1001, 1, 0, 0, False)
    assert other.storage == tab.storage


def test_a_half_played_daily_is_found_beside_a_blank_one():
    daily = Daily.of(TODAY)
    other = Tab(epoch=NOON + DAY).deal(daily)
    other.take(Tab().deal(daily).play("D D"))
    assert other.archive.load(other.archive.find(daily)).at == 2


def test_an_import_takes_the_sound_records_and_counts_the_rest(tab):
    backup = json.loads(tab.archive.export())
    name = next(name for name in backup["texts"] if name.startswith("play:"))
    backup["texts"] |= {name: backup["texts"][name][:-9], "view": "{}", "note:settings": 5}
    backup["results"][0] = backup["results"][0][:-2]
    backup["results"][1] = None
    other = Tab()
    assert other.take(json.dumps(backup)) == (True, 997, 0, 0, 5, False)
    assert played(Tab(other.storage)) == 997


@pytest.mark.parametrize("room", [0, 500, 20_000, 200_000])
def test_an_import_that_cannot_be_stored_changes_nothing(tab, room):
    other = Tab().deal().win()
    other.archive.update_note("settings", {"felt": "blue"}, 0)
    other.flush()
    tab.archive.update_note("settings", {"felt": "red"}, NOON)
    other.storage.room, before = other.storage.size + room, dict(other.storage)
    assert not other.take(tab).stored
    assert (other.storage, played(other), other.archive.note("settings")) == (before, 1, {"felt": "blue"})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"name": "a package"}', "not a Suit Runs backup"),
        ("\x89PNG", "not a Suit Runs backup"),
        ("[" * 100_000, "not a Suit Runs backup"),
        ('"' + '\\"[' * 100_000, "not a Suit Runs backup"),
        ('{"format": "suitruns-backup", "v": 2, "texts": {"a": "b', "damaged or incomplete"),
        ('{"format": "suitruns-backup", "v": 2, "texts": []}', "damaged or incomplete"),
        ('{"format": "suitruns-backup", "v": 4}', "newer version"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_wrong_file_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        Tab().take(text)


def test_a_huge_file_is_refused_and_deep_nesting_never_reaches_the_parser():
    archive = Tab().archive
    with pytest.raises(InputError, match="too large"):
        archive.begin_import("", MAX_BACKUP_BYTES + 1)
    with patch("json.loads", side_effect=AssertionError), pytest.raises(InputError):
        archive.begin_import('{"a\\"]": ' * 50, 450)


@pytest.mark.parametrize(
    "damage", ["", "{", "null", "[]", "[" * 100_000, '{"v":"2"}', '{"v":0}'], ids=lambda text: text[:9]
)
@pytest.mark.parametrize(
    "name", ["play:0123456789ab:0", "past:1:2:3", "stowed:0123456789ab:wasp/1:0", "note:settings", "game:1", "result:1"]
)
def test_a_damaged_text_is_set_aside_and_travels_with_a_backup(name, damage):
    storage = Tab().deal().win().storage
    storage[f"suitruns:{name}"] = damage
    tab, other = Tab(storage), Tab()
    assert (tab.archive.note("settings"), tab.archive.unfinished()) == ({}, [])
    assert (tab.archive.take_reports(), played(tab)) == ({"damage"}, 1)
    tab.flush()
    assert Tab(storage).archive.take_reports() == set()
    other.take(tab)
    assert set_aside(storage) == set_aside(other.storage) == [damage]


@pytest.mark.parametrize("value", [None, -1, 1.5, "x", [[]], {"a": 1}, 10**400, True], ids=lambda value: str(value)[:8])
def test_no_wrong_value_in_any_field_stops_the_game(value):
    sound = Tab().deal(Daily.of(TODAY), hinted=frozenset([1]), proofs={0: "D"}).play().deal().win(par=2).storage
    for key, text in sound.items():
        for name in json.loads(text):
            tab = Tab(Storage(sound | {key: json.dumps(json.loads(text) | {name: value})}))
            assert Tab().take(tab.open().change().deal().win()).skipped == 0


def test_a_cut_page_loses_only_the_rows_after_the_cut_and_an_altered_one_is_not_believed(tab):
    key = max((key for key in tab.storage if ":past:" in key), key=lambda key: len(tab.storage[key]))
    text = tab.storage[key]
    cut, altered = (Tab(Storage(tab.storage | {key: damaged})) for damaged in (text[:-20], text[:-1] + "a"))
    assert (played(cut), set_aside(cut.storage)) == (998, [text[:-20]])
    assert altered.archive.export()
    altered.flush()
    assert played(altered) < 800
    altered.take(tab)
    assert played(altered) == 1000


@pytest.mark.parametrize("totals", [None, "{", '{"v":4}'])
def test_the_totals_are_counted_again_if_they_are_lost(tab, totals):
    storage = Storage(tab.storage)
    storage.put("suitruns:totals:3", totals)
    assert Tab(storage).archive.take_reports() == set()
    assert storage == tab.storage


def test_what_a_newer_release_wrote_is_left_alone_and_backed_up():
    newer = {
        "suitruns:play:0123456789ab:0": '{"v":4}',
        "suitruns:note:settings": '{"v":4}',
        "suitruns:past:1": '{"v":4}',
    }
    tab, other = Tab(Storage(newer)), Tab()
    assert [tab.archive.take_reports(), tab.archive.take_reports()] == [{"newer"}, set()]
    tab.archive.update_note("settings", {"sound": False}, NOON)
    other.take(tab.deal().win())
    assert tab.archive.note("settings") == {"sound": False}
    assert newer.items() <= tab.storage.items()
    assert newer.items() <= other.storage.items()


def test_full_storage_is_called_full_and_clearing_old_history_saves_what_was_waiting(tab):
    tab.storage.room = tab.storage.size
    streak, backup = tab.statistics("daily-4"), tab.deal().play().archive.export()
    assert tab.win().archive.state == "full"
    assert tab.archive.clear_history(NOON - 50 * DAY) == 0
    assert tab.read_back().clear_history(NOON - 50 * DAY) == 350
    tab.flush()
    again = Tab(tab.storage)
    assert (tab.archive.state, played(again), again.statistics("daily-4")) == ("saved", 651, streak)
    tab.storage.room = None
    assert (again.take(backup).added, played(again)) == (350, 1001)


def test_blocked_storage_is_called_blocked_and_play_goes_on():
    storage = Storage()
    storage.room = 0
    tab = Tab(storage).deal().win()
    assert (tab.archive.state, played(tab), storage) == ("blocked", 1, {})


def test_notes_merge_by_field_between_tabs_and_devices():
    one = Tab()
    stale, abroad = Tab(one.storage), Tab()
    for tab, fields, epoch in (
        (one, {"felt": "red", "new": [1]}, 1),
        (stale, {"sound": 0}, 2),
        (abroad, {"felt": 3}, 3),
    ):
        tab.archive.update_note("settings", fields, epoch)
        tab.flush()
    abroad.take(one.sync())
    one.take(abroad)
    for tab in (stale.sync(), abroad, Tab(one.storage)):
        assert tab.archive.note("settings") == {"felt": 3, "new": [1], "sound": 0}


def test_prepared_deals_are_kept_but_not_backed_up():
    tab, other = Tab(), Tab()
    tab.archive.records.put(NEXT, {"deal": 5}, "wasp")
    tab.flush()
    other.take(tab)
    assert [each.archive.records.get(NEXT, "wasp") for each in (Tab(tab.storage), other)] == [{"deal": 5}, None]


def test_a_tab_comes_back_to_its_own_game_with_the_clock_that_the_page_left():
    tab = Tab()
    own, latest = tab.deal().play().game.uid, tab.deal(replace(PRACTICE, number=8)).play().game.uid
    tab.storage["suitruns:clock"] = f"{own} 25000"
    archive = Tab(tab.storage).archive
    assert [archive.latest(own), archive.latest(), archive.latest("gone")] == [own, latest, latest]
    assert [archive.load(own).ms, archive.load(latest).ms] == [25_000, 1000]


def test_a_game_whose_moves_do_not_replay_is_copied_before_it_is_saved_again():
    tab = Tab().deal().play("1-1")
    text = tab.storage[key_of(tab.storage, "play")]
    tab.archive.report_unsound(tab.game.uid)
    tab.change(moves="", at=0)
    assert (set_aside(tab.storage), Tab(tab.storage).open().game.moves) == ([text], "")


def test_unknown_kinds_and_fields_survive_rewriting_and_backups():
    tab = Tab().deal().play()
    tab.archive.update_note("settings", {"felt": "red"}, NOON)
    tab.flush()
    storage = Storage({key: json.dumps(json.loads(text) | {"later": [1]}) for key, text in tab.storage.items()})
    storage["suitruns:medallion:1"] = "not even JSON"
    tab, other = Tab(storage).open().play().end(), Tab()
    tab.archive.update_note("settings", {"felt": "blue"}, NOON)
    tab.flush()
    other.take(tab)
    assert other.storage == storage
    assert storage.pop("suitruns:medallion:1") == "not even JSON"
    assert [json.loads(text)["later"] for text in storage.values()] == [[1], [1]]


def test_training_merges_between_tabs_and_devices():
    one = Tab()
    stale, abroad = Tab(one.storage), Tab()
    set_, tomorrow = OwnPuzzle(TODAY, "code"), TODAY.replace(day=15)
    passed, failed = (OwnPuzzle(tomorrow, "code", 1, stage) for stage in (1, 0))
    for tab, training, puzzle in (
        (one, Training(frozenset("ab"), rating=Rating(2, 1100), days={"lesson": Days().plus(TODAY)}), set_),
        (stale, Training(frozenset("c"), frozenset("d"), lessons={"gaps": 2}), passed),
        (abroad, Training(rating=Rating(3, 950), lessons={"gaps": 1}, days={"lesson": Days().plus(tomorrow)}), failed),
    ):
        tab.archive.records.put(TRAINING, training)
        tab.archive.records.put(OWN_PUZZLE, puzzle, "p1")
        tab.flush()
    abroad.archive.records.put(OWN_PUZZLE, learnt := OwnPuzzle(TODAY, "", 4, 4), "learnt")
    abroad.flush()
    abroad.take(one.sync())
    one.take(abroad)
    for records in (tab.archive.records for tab in (stale.sync(), abroad, Tab(one.storage))):
        solved, missed, rating, lessons, days, *_rest = records.get(TRAINING)
        assert (solved, missed, rating, lessons) == (set("abc"), {"d"}, (3, 950), {"gaps": 2})
        assert days["lesson"] == Days().plus(TODAY).plus(tomorrow)
        assert records.every(OWN_PUZZLE) == {"learnt": learnt, "p1": failed}


FEW, NAMES, DATES = st.integers(0, 3), st.sampled_from("abc"), st.dates(TODAY, TODAY.replace(month=6))
TRAININGS = st.builds(
    Training,
    st.frozensets(NAMES),
    st.frozensets(NAMES),
    st.builds(Rating, FEW, FEW),
    st.dictionaries(NAMES, FEW),
    st.dictionaries(NAMES, st.builds(Days().plus, DATES)),
    st.frozensets(st.integers(0, 99), max_size=20),
    st.dictionaries(NAMES, FEW),
    FEW,
    st.builds(Practice, FEW, NAMES),
)


@pytest.mark.parametrize(
    ("kind", "values"), [(TRAINING, TRAININGS), (OWN_PUZZLE, st.builds(OwnPuzzle, DATES, NAMES, FEW, FEW))]
)
@settings(derandomize=True, max_examples=40, deadline=None)
@given(data=st.data())
def test_training_merges_the_same_in_any_order_and_is_read_as_written(kind, values, data):
    one, two, three = (data.draw(values) for _ in range(3))
    assert kind.merge(kind.merge(one, two), three) == kind.merge(three, kind.merge(kind.merge(two, two), one))
    assert kind.merge(kind.merge(one, two), three) == kind.merge(one, kind.merge(two, three))
    assert kind.read(Fields(kind.name, kind.text(one))) == one


PILES = st.sampled_from([*map(str, range(1, 17)), *"abc", "fC", "fS", "fH", "fD"])
MOVES = st.builds("{}-{}{}".format, PILES, PILES, st.sampled_from(["", "x2", "x55", "x56", "x99"]))


@settings(derandomize=True)
@given(st.lists(MOVES | st.sampled_from(["D", "17-1", "?"])))
def test_packing_moves_loses_nothing(words):
    assert unpack(pack(" ".join(words))) == unpack(" ".join(words)) == " ".join(words)
