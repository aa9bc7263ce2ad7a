"""The Scorpion solver on real deals: verdicts, lines, pauses and memory."""

import csv
import gc
import json
import tracemalloc
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES
from suitruns._engine.notation import parse_moves
from suitruns._engine.position import is_cell
from suitruns._engine.position_text import parse_position
from suitruns._engine.rules import is_won, legal_moves, play, replay
from suitruns._solver import rejoin, scorpion, search, shorten
from suitruns._solver.outcome import LOST, UNKNOWN
from suitruns._solver.scorpion import dive
from suitruns._solver.scorpion.board import Board
from suitruns._solver.scorpion.script import line_of, placement_of
from suitruns._solver.scorpion.tidy import tidy

ROOT = Path(__file__).parents[2]
FAMILY = [game.id for game in GAMES.values() if game.family == "scorpion"]
VERDICTS = list(csv.DictReader((ROOT / "tests/data/verdicts.csv").read_text(encoding="utf-8").splitlines()))
RULE_CASES = [
    case
    for case in json.loads((ROOT / "tests/data/rule-cases.json").read_text(encoding="utf-8"))
    if "spider" not in case["position"]
]
# It takes tens of thousands of positions to prove this deal lost.
HARD = deal(GAMES["three-blind-mice"], 2086)


def run(steps, most_positions=5000):
    try:
        while most_positions > 0:
            most_positions -= next(steps)
    except StopIteration as stop:
        return stop.value
    return UNKNOWN


def wins(game_id, count):
    starts = (deal(GAMES[game_id], number) for number in range(1, 200))
    return islice(((start, line) for start in starts if (line := run(search(start)).moves)), count)


@pytest.mark.parametrize("game_id", FAMILY)
def test_verdicts_agree_with_the_plain_search_and_come_quickly(game_id):
    rows = [row for row in VERDICTS if row["game"] == game_id]
    verdicts = [run(search(deal(GAMES[game_id], int(row["deal"]))), 1000).verdict for row in rows]
    for row, verdict in zip(rows, verdicts, strict=True):
        assert {row["verdict"], verdict} != {"winnable", "lost"}, row
    assert verdicts.count("unknown") <= 20


@pytest.mark.parametrize("case", RULE_CASES, ids=lambda case: case["name"])
def test_rule_cases(case):
    assert run(search(parse_position(case["position"]))).verdict == case["verdict"]


def test_a_pinned_card_with_too_many_followers_is_lost():
    text = """game: how-they-run
        cells: - -
        foundations: KC KD KH
        1: KS QS JS TS 9S
        2: <8S> 7S {}
        3: {} 4S 3S 2S AS
        """ + "".join(f"{column}:\n" for column in range(4, 11))
    assert run(search(parse_position(text.format("6S", "5S")))).verdict == "winnable"
    assert run(search(parse_position(text.format("6S 5S", "")))) == LOST


@pytest.mark.parametrize("game_id", FAMILY)
def test_searches_run_side_by_side_give_the_same_line(game_id):
    ((start, line),) = wins(game_id, 1)
    first, second = search(start), search(start)
    for _ in range(20):
        assert next(first) == next(second)
    assert run(first).moves == run(second).moves == line


@pytest.mark.parametrize("game_id", FAMILY)
def test_rejoin_agrees_with_search_after_a_stray_move(game_id):
    ((start, line),) = wins(game_id, 1)
    middle = replay(start, line)[20]
    for move in islice(legal_moves(middle), 3):
        strayed = play(middle, move)
        assert run(rejoin(strayed, start, line)).verdict == run(search(strayed)).verdict != "unknown"


def test_no_trip_to_a_cell_can_be_replaced_by_a_direct_move():
    trips = 0
    for start, line in wins("how-they-run", 15):
        positions = replay(start, line)
        assert len(set(positions)) == len(positions)
        for index, move in enumerate(line):
            if is_cell(move.target):
                trips += 1
                back = next(later for later in range(index, len(line)) if line[later].source == move.target)
                direct = line[back]._replace(source=move.source)
                assert not is_a_win(start, (*line[:index], direct, *line[index + 1 : back], *line[back + 1 :]))
    assert trips >= 15


def is_a_win(position, line):
    try:
        return is_won(replay(position, line)[-1])
    except ValueError:
        return False


def test_tidying_removes_a_loop_and_a_stop_in_a_cell():
    start = parse_position(
        "game: how-they-run\nfoundations: KC KD KH\n1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S\n2: 2S\n3: AS\n"
        + "".join(f"{column}:\n" for column in range(4, 11))
    )
    board = Board(start)
    piles, script = board.start, []
    for step in [(0, 10, 10), (10, 0, 0), (1, 0, 10), (10, 0, 0), (2, 0, 0)]:
        script.append(placement_of(board, piles, step))
        piles = board.play(piles, step)
    assert line_of(board, script) == parse_moves("1-a a-1 2-a a-1 3-1")
    assert line_of(board, run(tidy(board, script))) == parse_moves("2-1 3-1")


@pytest.mark.parametrize("game_id", ["how-they-run", "wasp"])
def test_shortening_yields_ever_shorter_wins(game_id):
    saved = 0
    for start, line in wins(game_id, 3):
        lengths = [len(step) for step in islice(shorten(start, line), 5000) if not isinstance(step, int)]
        assert [len(line), *lengths] == sorted({len(line), *lengths}, reverse=True)
        saved += len(line) - min(lengths, default=len(line))
    assert saved > 0


@pytest.mark.parametrize("game_id", FAMILY)
def test_shortening_ends_when_there_is_no_more_to_try(game_id):
    ((start, line),) = wins(game_id, 1)
    for left in (0, 1, 4):
        position = replay(start, line)[len(line) - left]
        assert len(list(islice(shorten(position, line[len(line) - left :]), 5000))) < 5000


def test_pauses_come_after_every_position():
    assert max(islice(search(HARD), 2000)) == 1


@pytest.mark.parametrize("game_id", FAMILY)
def test_closing_at_any_pause_leaves_no_cycles(game_id):
    ((start, line),) = wins(game_id, 1)
    gc.collect()
    gc.disable()
    try:
        for pauses in (0, 1, 10, 80, 500):
            for steps in (scorpion.search(start), scorpion.shorten(start, line)):
                list(islice(steps, pauses))
                steps.close()
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_a_search_gives_up_at_its_memory_cap(monkeypatch):
    monkeypatch.setattr(dive, "MEMORY", 400_000)
    steps = search(HARD)
    tracemalloc.start()
    try:
        outcome = run(steps, 20_000)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert outcome == UNKNOWN
    assert next(steps, None) is None
    assert peak < 1_500_000


def test_a_pack_too_large_for_the_board_is_left_to_the_plain_search():
    game = replace(GAMES["wasp"], suits="S" * 9, ranks=2, heights=(6, 6, 6), hidden=(0, 0, 0))
    assert not scorpion.models(deal(game, 1))
    assert run(search(deal(game, 1))).verdict == "winnable"
