"""Format 1, as its last release wrote it: see record_format_1.py."""

import json
from pathlib import Path
from random import Random

import pytest

from suitruns._store import Archive
from tests.harness.storage import Carrier, Storage
from tests.harness.tabs import DAY, TODAY, Tab

SAMPLES = Path(__file__).parents[1] / "data"
SESSIONS = json.loads((SAMPLES / "saves-v1-session.json").read_text())
STEPS = {step["step"]: step for step in SESSIONS["alone"]}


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
    return not any(key.split(":")[1] in ("game", "result", "settings") for key in storage)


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
    assert [archive.is_left(game.uid) for game in archive.unfinished()] == [False, True, False, False]
    assert archive.daily(TODAY, "daily")[1:4] == ("won", 2614, 93)
    assert archive.solution_seen(archive.unfinished()[1].origin)
    assert (archive.note("settings")["theme"], tab.statistics().played, archive.take_reports()) == ("dark", 1, set())
    assert is_migrated(tab.storage)


def test_format_2_is_written_as_its_sample_is():
    assert Tab(sample(1)).storage == Tab(sample(2)).storage


@pytest.mark.parametrize("name", STEPS)
def test_statistics_are_what_the_old_release_showed(name):
    assert figures(Tab(after(name))) == old_figures(STEPS[name])


def test_a_migration_that_is_killed_at_any_write_loses_nothing():
    storage = with_results(12, 9 * DAY) | after("wins another")
    archive = Archive(Random())
    archive.absorb(storage)
    steps = archive.take_writes()["queued"]
    whole = Tab(Storage(storage)).archive.export()
    assert len(steps) > 40
    for made in range(len(steps)):
        killed = Storage(storage)
        Carrier(killed).write({"queued": steps[:made]})
        assert Tab(killed).archive.export() == whole
        assert is_migrated(killed)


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


@pytest.mark.parametrize("every", [1, 2, 3, 5])
def test_nothing_that_an_old_tab_goes_on_writing_is_lost_or_counted_twice(every):
    for name, played in (("alone", 2), ("beside a newer tab", 3)):
        tab = Tab()
        for count, write in enumerate(write for step in SESSIONS[name] for write in step["writes"]):
            tab.storage.put(*write)
            if count % every == 0:
                tab.sync()
        tab = Tab(tab.storage)
        assert [values[:2] for values in figures(tab).values()] == [[1, 1], [played, 0], [1, 1]]
        assert [game.moves for game in tab.archive.unfinished() if not tab.archive.is_left(game.uid)] == ["D D"]
        assert tab.archive.note("settings")["theme"] == "dark"


def test_a_move_that_an_old_tab_stores_during_the_migration_is_not_removed():
    storage, archive = after("begins a game"), Archive(Random())
    archive.absorb(storage)
    storage.update(STEPS["plays on"]["writes"])
    Carrier(storage).write(archive.take_writes())
    assert [game.moves for game in Tab(storage).archive.unfinished()] == ["6-1 D D"]


def test_a_game_that_goes_on_in_an_old_tab_and_in_a_new_one_is_kept_both_ways():
    tab = Tab(after("begins a game")).open().play("1-2 2-1").change(at=1).play("D 3-4 5-6 7-8")
    tab.storage.update(STEPS["plays on"]["writes"])
    assert [game.moves for game in tab.sync().archive.unfinished()] == ["6-1 D 3-4 5-6 7-8", "6-1 D D"]
    assert tab.game.at == 5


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
