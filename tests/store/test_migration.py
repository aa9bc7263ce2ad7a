"""Formats 1 and 2, as their last releases wrote them: see record_format_1.py and record_format_2.py."""

import json
from datetime import date
from pathlib import Path
from random import Random

import pytest

from suitruns._engine.position_text import format_position
from suitruns._play.attempt import Attempt
from suitruns._play.origin import Daily
from suitruns._store import Archive
from tests.harness.storage import Carrier, Storage
from tests.harness.tabs import DAY, TODAY, Tab

SAMPLES = Path(__file__).parents[1] / "data"
STEPS = {step["step"]: step for step in json.loads((SAMPLES / "saves-v1-session.json").read_text())}
RELEASED = json.loads((SAMPLES / "saves-v2-session.json").read_text())


def sample(version=1):
    return Storage(json.loads((SAMPLES / f"saves-v{version}.json").read_text()))


def after(last_step):
    storage = Storage()
    for name, step in STEPS.items():
        for write in step["writes"]:
            storage.put(*write)
        if name == last_step:
            return storage
    raise LookupError(last_step)


def with_results(count, apart):
    storage = sample()
    result = json.loads(storage["suitruns:result:f72842485e3a"])
    for number in range(count):
        fields = {"outcome": "ended", "score": number, "when": 10**12 + number * apart}
        storage[f"suitruns:result:{number:012x}"] = json.dumps(result | fields, separators=(",", ":"))
    return storage


def figures(tab):
    """As format 1 gave them, but for its best score of 0 from a game that was left."""
    return {mode: [*tab.statistics(mode)[:5], *tab.statistics(mode)[6:8]] for mode in ("daily", "spider-1", "wasp")}


def old_figures(step):
    return {mode: values[:5] + values[6:] for mode, values in step["statistics"].items()}


def is_migrated(storage):
    kinds = [(key.split(":")[1], text) for key, text in storage.items()]
    return not any(
        kind in ("game", "result", "settings") or (kind in ("play", "past") and not text.startswith('{"v":3'))
        for kind, text in kinds
    )


@pytest.mark.parametrize("version", [1, 2])
def test_each_sample_opens_whole(version):
    tab = Tab(sample(version))
    archive, game = tab.archive, tab.open().game
    assert (game.origin.game.id, game.moves, game.at, game.ms, len(game.hinted)) == (
        "spider-4",
        "6-1 D D",
        2,
        65_000,
        1,
    )
    assert game.proofs
    assert [bool(archive.result(game.uid)) for game in archive.unfinished()] == [False, True, False, False]
    assert archive.daily(TODAY, "daily")[1:4] == ("won", 2614, 93)
    assert archive.solution_seen(archive.unfinished()[1].origin)
    assert (archive.note("settings")["theme"], tab.statistics().played, archive.take_reports()) == ("dark", 1, set())
    assert is_migrated(tab.storage)


@pytest.mark.parametrize("name", STEPS)
def test_statistics_are_what_the_old_release_showed(name):
    assert figures(Tab(after(name))) == old_figures(STEPS[name])


@pytest.mark.parametrize("apart", [DAY // 50, DAY // 10, 30 * DAY])
def test_a_store_with_no_room_at_all_is_migrated(apart):
    storage = with_results(1200, apart)
    storage["suitruns:game:0123456789ab"] = "damaged"
    storage.room = storage.size
    assert Tab(storage).archive.state == "saved"
    assert is_migrated(storage)
    assert Tab(storage).statistics().played == 1201


def test_a_store_that_is_too_full_to_migrate_is_played_from_memory_and_kept():
    storage = after("plays on")
    storage.room = storage.size - 1000
    tab = Tab(storage).open().play()
    assert (tab.archive.state, tab.game.at, tab.statistics("daily").won) == ("full", 3, 1)
    storage.room = None
    assert Tab(Storage(storage)).archive.export() == Tab(after("plays on")).archive.export()
    assert tab.play().archive.state == "saved"
    assert Tab(storage).open().game.at == 4


@pytest.mark.parametrize("order", [("plays on", "begins a fourth"), ("begins a fourth", "plays on")])
def test_old_backups_merge_in_any_order(order):
    tab = Tab()
    for name in order * 2:
        assert tab.take(STEPS[name]["backup"]).skipped == 0
    assert figures(tab) == old_figures(STEPS["begins a fourth"])
    assert sorted(game.moves for game in tab.archive.unfinished()) == ["D", "D D"]
    assert tab.archive.note("settings")["theme"] == "dark"


def test_an_old_game_that_was_ended_on_one_device_and_won_on_another_has_both_results():
    tab = Tab(after("plays on")).open().win()
    tab.take(STEPS["begins a fourth"]["backup"])
    assert tab.statistics()[:2] == (3, 1)


def assert_as_released(tab):
    archive, today = tab.archive, date(2027, 1, 20)
    figures = {mode: tab.statistics(mode, today)._asdict() for mode in archive.modes_played()}
    assert [each.pop("clean").played for each in figures.values()] == [0] * len(figures)
    # The medals say what that release also gave as percentages of par.
    for mode, released in RELEASED["statistics"].items():
        assert figures.pop(mode) == {name: released[name] for name in released.keys() - {"percent_of_par", "trend"}}
    assert figures == {}
    finished = [[result.origin.full_name, result.outcome, result.score, result.replay] for result in archive.finished()]
    unfinished = [[game.origin.full_name, format_position(Attempt(game).position)] for game in archive.unfinished()]
    # That release called a numbered game a deal.
    released = json.loads(json.dumps([RELEASED["finished"], RELEASED["unfinished"]]).replace(", Deal ", ", Game "))
    assert [finished, unfinished] == released
    assert (archive.note("settings"), archive.take_reports()) == ({"theme": "dark"}, set())
    assert archive.peek(archive.find(Daily.of(today, 4))).origin.number == 20270120
    assert is_migrated(tab.storage)


def test_format_2_shows_what_its_release_showed_from_storage_and_from_a_backup():
    stored, imported = Tab(Storage(RELEASED["storage"])), Tab()
    assert imported.take(RELEASED["backup"]).skipped == 0
    assert stored.take(RELEASED["backup"]) == (True, 0, 0, 0, 0, False)
    for tab in (stored, imported, Tab(stored.storage)):
        assert_as_released(tab)


def test_format_2_makes_its_own_room():
    storage = Storage(RELEASED["storage"])
    storage.room = storage.size
    assert_as_released(Tab(storage))


def test_a_cut_page_of_format_2_loses_only_its_last_row():
    [key] = [key for key in RELEASED["storage"] if ":past:" in key]
    whole, cut = (Tab(Storage(RELEASED["storage"] | {key: RELEASED["storage"][key][:end]})) for end in (None, -3))
    rows = [json.loads(tab.archive.export())["results"] for tab in (whole, cut)]
    assert (rows[1], cut.archive.take_reports()) == (rows[0][:-1], {"damage"})


@pytest.mark.parametrize(
    "storage", [with_results(12, 9 * DAY) | after("wins another"), RELEASED["storage"]], ids=[1, 2]
)
def test_a_migration_that_is_killed_at_any_write_loses_nothing(storage):
    archive = Archive(Random())
    archive.open(storage)
    steps = archive.take_writes()["queued"]
    whole = Tab(Storage(storage)).archive.export()
    assert len(steps) > 10
    for made in range(len(steps)):
        killed = Storage(storage)
        Carrier(killed).write({"queued": steps[:made]})
        assert Tab(killed).archive.export() == whole
        assert is_migrated(killed)


def test_what_a_tab_of_an_older_release_writes_is_left_to_it_until_the_next_visit():
    tab = Tab()
    tab.storage.update(RELEASED["storage"])
    tab.sync()
    assert [key for key, text in RELEASED["storage"].items() if tab.storage.get(key) != text] == []
    assert_as_released(Tab(tab.storage))
