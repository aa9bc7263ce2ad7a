"""Format 3, held to a sample that has every kind and field. A later release must still open that sample."""

import json
from dataclasses import fields, replace
from pathlib import Path

from suitruns._engine.notation import parse_moves
from suitruns._engine.position_text import parse_in_own_suits
from suitruns._play.findings import Coached, Findings, Gain, Mistake, Proof
from suitruns._play.origin import Daily
from suitruns._play.saved_game import SavedGame
from suitruns._store import (
    BOOKMARK,
    DRAFT,
    FOLLOWED,
    NEXT,
    OWN_PUZZLE,
    TRAINING,
    Bookmark,
    Days,
    Draft,
    Followed,
    OwnPuzzle,
    Rating,
    Training,
)
from suitruns._store.kinds import KINDS
from tests.harness.storage import Storage
from tests.harness.tabs import NOON, PRACTICE, TODAY, Tab, crowded

SAMPLE = json.loads((Path(__file__).parents[1] / "data" / "saves-v3.json").read_text())
LINE = parse_moves("1-2x3 D")
GAME = SavedGame(
    "0123456789ab",
    Daily.of(TODAY, 2),
    "paused",
    moves="D 10-1x2 D",
    at=2,
    effort=4,
    ms=65_000,
    score=110,
    hinted=frozenset([5]),
    shown=frozenset([6]),
    assisted=True,
    clean=False,
    clean_until=1,
    late=True,
    to_beat=900,
    challenge="#daily=2026-03-14",
    grade="hard",
    par=99,
    proofs={2: "3-4 D"},
    reviewed=True,
    findings=Findings((Mistake(1, "slip", "gaps", 800, 50, (), LINE, Gain("turns", 0, 1)),), 88, Proof(1, LINE, 2, 1)),
    accuracy=88,
)
# With the fields that have been added since the sample's release.
FULLEST = replace(
    GAME,
    carried=frozenset([1]),
    mark=1,
    told_lost=True,
    went_back=True,
    coached=Coached(frozenset([0, 1]), frozenset([0])),
)
IDS = frozenset(["7"])
IN_DIAMONDS = parse_in_own_suits(
    "game: spider-1\nfoundations: " + "KD " * 7 + "\nstock: 10\n1: <??> 9D\n2: 8D\n3:\n4:\n5:\n6:\n7:\n8:\n9:\n10:"
)
RECORDS = [
    (DRAFT, Draft("game: wasp\n1: 5♥", 3, 0, stays=True, is_open=True), ""),
    (FOLLOWED, Followed(IN_DIAMONDS, LINE, 1, is_advised=True, advice=LINE, steps_made=1, chance=420), ""),
    (TRAINING, Training(IDS, IDS, Rating(4, 1020), {"gaps": 2}, {"lesson": Days().plus(TODAY)}, frozenset([NOON])), ""),
    (OWN_PUZZLE, OwnPuzzle(TODAY, "AXdhc3Ag", 3, 1), "a"),
    (BOOKMARK, Bookmark("0123456789ab", TODAY, "7", "lesson", "gaps", "1-2", is_missed=True), ""),
    (NEXT, {"deal": 5}, "wasp"),
]


def written():
    tab = Tab(seed=3)
    with crowded(recent=1, finished=2):
        tab.deal(Daily.of(TODAY)).win(clean=True, accuracy=97).deal(Daily.of(TODAY)).end().deal().play().leave()
        tab.deal().win().archive.save(GAME, tab.epoch)
    for record in RECORDS:
        tab.archive.records.put(*record)
    tab.archive.update_note("settings", {"felt": "blue"}, NOON)
    tab.archive.mark_solution_seen(PRACTICE)
    tab.flush()
    return tab.storage


def without_totals(storage):
    """They are counted again by each release that counts differently."""
    return {key: text for key, text in storage.items() if ":totals:" not in key}


def test_the_sample_has_every_kind_and_every_field_of_a_game_is_stored():
    assert {key.split(":")[1] for key in SAMPLE} == KINDS.keys()
    blank = SavedGame("", PRACTICE)
    assert [each.name for each in fields(FULLEST) if getattr(FULLEST, each.name) == getattr(blank, each.name)] == []
    tab = Tab()
    tab.archive.save(FULLEST, NOON)
    tab.flush()
    assert Tab(tab.storage).archive.load(FULLEST.uid) == FULLEST


def test_it_is_written_as_the_sample_is():
    assert without_totals(written()) == without_totals(SAMPLE)


def test_the_sample_opens_whole():
    tab = Tab(Storage(SAMPLE))
    archive = tab.archive
    assert archive.load(archive.latest()) == GAME
    assert [archive.records.get(kind, key) for kind, _, key in RECORDS] == [value for _, value, _ in RECORDS]
    assert [(result.outcome, result.replay) for result in archive.history()] == [
        ("won", False),
        ("left", False),
        ("ended", True),
    ]
    daily = archive.daily(TODAY, "daily")
    assert (daily.medal, daily.clean, daily.accuracy) == ("gold", True, 97)
    assert (archive.note("settings"), archive.solution_seen(PRACTICE)) == ({"felt": "blue"}, True)
    assert (archive.take_reports(), without_totals(tab.storage)) == (set(), without_totals(SAMPLE))
