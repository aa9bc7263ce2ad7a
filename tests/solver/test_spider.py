"""The Spider solver's strength, its lines and its manners. Work is measured in positions, never in seconds."""

import gc
import sys
import tracemalloc
from functools import cache
from itertools import accumulate, islice, pairwise, repeat
from pathlib import Path
from random import Random
from statistics import median

import pytest

from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES
from suitruns._engine.notation import format_moves, parse_moves
from suitruns._engine.position import DEAL
from suitruns._engine.position_text import parse_position
from suitruns._engine.rules import is_won, legal_moves, play, replay
from suitruns._solver import rejoin, search, shorten
from suitruns._solver.outcome import UNKNOWN
from suitruns._solver.spider import beam, exhaustive, relaxed, verdicts
from suitruns._solver.spider.columns import Columns
from suitruns._solver.spider.offers import Offers
from suitruns._solver.spider.pool import Pool
from suitruns._solver.spider.tidy import tidy
from suitruns._solver.spider.weights import BOLD, Weights
from tests.solver.running import run

# Neither this solver nor plspider wins it, so its search runs for as long as a test likes.
STUBBORN = deal(GAMES["spider-4"], 14934)


def shorter_lines(position, line, limit):
    lines = []
    for step in shorten(position, line):
        if not isinstance(step, int):
            lines.append(step)
        elif (limit := limit - step) < 0:
            break
    return lines


@cache
def solved(game, number):
    position = deal(GAMES[game], number)
    outcome = run(search(position), 100_000)
    assert outcome.verdict == "winnable"
    return position, outcome.moves


def stored(name):
    return parse_position((Path(__file__).parents[1] / "data" / f"{name}.txt").read_text(encoding="utf-8"))


def ending(*columns):
    """The last two runs of a one-suit game."""
    rows = "".join(f"{place}: {cards}\n" for place, cards in enumerate([*columns, *[""] * (10 - len(columns))], 1))
    return parse_position(f"game: spider-1\nfoundations: KS KS KS KS KS KS\n{rows}")


@pytest.mark.parametrize(("game", "most_moves"), [("spider-1", 100), ("spider-2", 125), ("spider-4", 180)])
def test_deals_are_won_in_few_moves_and_without_repeating_a_position(game, most_moves):
    solutions = [solved(game, number) for number in range(1, 8)]
    assert median(len(line) for _, line in solutions) <= most_moves
    for position, line in solutions:
        assert len(set(replay(position, line))) == len(line) + 1


def test_searches_taking_turns_find_the_lines_that_they_find_alone():
    expected = dict(solved("spider-4", number) for number in (1, 2, 3))
    running, found = {position: search(position) for position in expected}, {}
    while running:
        for position, steps in list(running.items()):
            try:
                next(steps)
            except StopIteration as stop:
                found[position] = stop.value.moves
                del running[position]
    assert found == expected


def scored(position):
    coming, *_ = beam.rows_to_come(position)
    offers = Offers(position.game)
    columns = Columns(13, offers, BOLD, coming).columns_of(position)
    return offers, sum((column.counters for column in columns), offers.empty)


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        (["KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "AS"] * 2, {"ready": 1, "ready_any_suit": 1, "suit_in_reach": 1}),
        (["AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"] * 2, {"ready": 0, "nearly_ready": 1, "suit_in_reach": 0}),
    ],
)
def test_the_packed_counters_count_what_is_on_offer(columns, expected):
    offers, counters = scored(ending(*columns))
    nothing = Weights(*[0] * len(BOLD))
    assert {name: offers.appraiser(nothing._replace(**{name: 1}))(counters) for name in expected} == expected


def test_a_pool_marks_up_the_outlines_that_it_has_given():
    pool = Pool(crowding=10)
    pool.arrivals = sorted([(3, 1), (1, 1), (2, 1), (15, 2), (5, 2)])
    assert list(iter(pool.take, None)) == [(1, 1), (5, 2), (2, 1), (3, 1), (15, 2)]
    assert not pool


def test_thinning_a_pool_drops_only_what_it_would_give_last():
    chance, whole, thinned = Random(1), Pool(crowding=1000), Pool(crowding=1000)
    whole.arrivals = sorted((score, chance.randrange(200)) for score in range(1000))
    thinned.arrivals = whole.arrivals.copy()
    assert [whole.take() for _ in range(250)] == [thinned.take() for _ in range(250)]
    dropped = thinned.thin()
    assert len(dropped) == 450
    assert [*iter(thinned.take, None), *dropped] == list(iter(whole.take, None))


@pytest.mark.parametrize("name", ["a player's two-suit deal", "four-suit deal 17"])
def test_hard_openings_are_won(name):
    start = deal(GAMES["spider-4"], 17) if "17" in name else stored("hard-two-suit")
    assert run(search(start), 150_000).verdict == "winnable"


@pytest.mark.parametrize(("name", "verdict"), [("narrow-win", "winnable"), ("tangled-loss", "lost")])
def test_endings_that_neither_a_beam_nor_the_easier_game_decides_are_decided_by_the_complete_search(name, verdict):
    assert run(search(stored(name)), 20_000).verdict == verdict


def test_a_buried_whole_run_lifts_when_uncovered():
    position = ending("KS QS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS JS", "TS 9S 8S 7S 6S 5S 4S 3S 2S AS")
    line = run(beam.beam_search(position, BOLD, [10]), 1000).line
    assert is_won(replay(position, line)[-1])


@pytest.mark.parametrize(
    ("wasteful", "expected"),
    [
        ("2-5 5-2 2-1 4-3", "2-1 4-3"),
        ("2-5 4-3 5-1", "4-3 2-1"),
        ("2-5 5-6 4-7 6-1 7-3", "2-1 4-3"),
        ("1-5x3 4-3 5-1x3 2-1", "4-3 2-1"),
    ],
)
def test_tidying_drops_loops_and_detours(wasteful, expected):
    position = ending(*["KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "AS"] * 2)
    assert sorted(format_moves(run(tidy(position, parse_moves(wasteful)), 1)).split()) == sorted(expected.split())


def test_shortening_yields_ever_shorter_lines_and_gains_early():
    savings = []
    for number in (1, 2, 3):
        position, line = solved("spider-4", number)
        lengths = [len(line), *map(len, shorter_lines(position, line, 20_000))]
        assert all(longer > shorter for longer, shorter in pairwise(lengths))
        savings.append(lengths[0] - lengths[-1])
    assert median(savings) >= 10


def test_shortening_ends_when_it_has_no_more_to_try():
    start, line = solved("spider-1", 1)
    positions = replay(start, line)
    assert all(isinstance(step, int) for step in shorten(positions[-2], line[-1:]))
    assert not any(shorten(positions[-1], ()))


def test_on_the_known_line_a_hint_needs_no_search():
    start, line = solved("spider-4", 1)
    assert run(rejoin(replay(start, line)[40], start, line), 1).moves == line[40:]


def test_most_strays_rejoin_the_known_line_at_little_cost():
    chance, extra_moves = Random(1), []
    for number in range(1, 6):
        start, line = solved("spider-4", number)
        for made in range(10, 130, 30):
            position = replay(start, line[:made])[-1]
            for _ in range(chance.randint(1, 3)):
                if options := [move for move in legal_moves(position) if move != DEAL]:
                    position = play(position, chance.choice(options))
            # Too few positions for a fresh search to win.
            outcome = run(rejoin(position, start, line), 300)
            if outcome.verdict == "winnable":
                extra_moves.append(made + len(outcome.moves) - len(line))
    assert len(extra_moves) >= 12
    assert median(extra_moves) <= 3


def test_a_hint_is_found_after_an_early_deal():
    start, line = solved("spider-2", 1)
    assert run(rejoin(play(start, DEAL), start, line), 50_000).verdict == "winnable"


def test_a_hint_is_found_from_before_the_known_line_starts():
    start, line = solved("spider-2", 1)
    made = line.index(DEAL) + 1
    assert run(rejoin(start, replay(start, line)[made], line[made:]), 50_000).verdict == "winnable"


def jobs():
    start, line = solved("spider-4", 1)
    return {
        "search": search(STUBBORN),
        "rejoin": rejoin(play(play(start, DEAL), DEAL), start, line),
        "shorten": shorten(start, line),
        "wide beam": beam.beam_search(start, BOLD, [60]),
        "proof": exhaustive.exhaust(STUBBORN, relaxed.EasierGame(STUBBORN.game)),
    }


@pytest.mark.parametrize("name", ["search", "rejoin", "shorten", "wide beam", "proof"])
def test_little_work_is_done_between_pauses(name):
    """Calls, to built-in functions too, stand in for time: 20,000 take a few milliseconds."""
    steps, calls = jobs()[name], [0]

    def count(frame, event, argument):
        calls[-1] += event in ("call", "c_call")

    sys.setprofile(count)
    try:
        for _ in islice(steps, 600):
            calls.append(0)
    finally:
        sys.setprofile(None)
    assert len(calls) > 300
    assert max(calls) < 20_000


@pytest.mark.parametrize("pauses", [1, 100, 500])
def test_closing_at_any_pause_leaves_nothing_for_the_collector(pauses):
    for name, steps in jobs().items():
        gc.collect()
        gc.disable()
        try:
            for _ in islice(steps, pauses):
                pass
            steps.close()
            assert gc.collect() == 0, name
        finally:
            gc.enable()


def test_a_complete_search_that_runs_out_of_room_does_not_say_lost(monkeypatch):
    monkeypatch.setattr(exhaustive, "MAX_POSITIONS", 500)
    monkeypatch.setattr(relaxed, "MAX_SKETCHES", 1)
    steps = exhaustive.exhaust(STUBBORN, relaxed.EasierGame(STUBBORN.game))
    with pytest.raises(StopIteration) as stop:
        [next(steps) for _ in range(5000)]
    assert stop.value.value == UNKNOWN


def test_a_beam_that_has_been_thinned_does_not_claim_to_have_tried_everything(monkeypatch):
    lost = stored("tangled-loss")
    assert run(beam.beam_search(lost, BOLD, repeat(24)), 10_000) == beam.Swept(is_spent=True)
    monkeypatch.setattr(beam, "MAX_KEPT", 300)
    monkeypatch.setattr("suitruns._solver.spider.pool._KEPT_BY_THINNING", 0)
    assert run(beam.beam_search(lost, BOLD, repeat(24)), 10_000) == beam.Swept(is_spent=False)


def test_memory_stops_growing_at_the_caps(monkeypatch):
    monkeypatch.setattr(beam, "MAX_KEPT", 100)
    # A beam is held to its cap between sweeps, so those must be small too.
    monkeypatch.setattr(verdicts, "_TWO_PACK_BOLD_BEAMS", [(BOLD, (6,), 2)])
    monkeypatch.setattr(verdicts, "_TWO_PACK_TACTICS", [(BOLD, 6, 1, False)])
    steps, peaks = search(STUBBORN), []
    tracemalloc.start()
    try:
        for _ in range(2):
            assert any(positions > 1500 for positions in accumulate(steps))
            peaks.append(tracemalloc.get_traced_memory()[1])
    finally:
        tracemalloc.stop()
    assert peaks[1] < 1.3 * peaks[0] < 3_000_000


@pytest.mark.parametrize(
    ("game", "number", "most"),
    [
        ("spider-4-relaxed", 210, 35_000),
        ("spider-4-relaxed", 288, 160_000),
        ("spiderette", 1, 8000),
        ("spiderette", 17, 10_000),
        ("spiderette", 46, 40_000),
    ],
)
def test_deals_that_one_kind_of_beam_finds_very_hard_are_won_by_the_next(game, number, most):
    assert run(search(deal(GAMES[game], number)), most).verdict == "winnable"


def test_relaxed_dealing_tries_every_beam_that_strict_dealing_does(monkeypatch):
    monkeypatch.setattr(
        verdicts, "beam_search", lambda start, *rest, **options: (start.game.deals_on_gaps, repr(rest), options)
    )
    strict, relaxed_too = (
        [beam for _, beam in islice(verdicts._beams_to_try(deal(GAMES[game], 1)), count)]
        for game, count in (("spiderette", 20), ("spiderette-relaxed", 30))
    )
    assert [beam for beam in relaxed_too if not beam[0]][:20] == strict


def test_a_deal_of_spiderette_with_few_early_moves_is_proved_lost():
    assert run(search(deal(GAMES["spiderette"], 1015)), 150_000).verdict == "lost"
