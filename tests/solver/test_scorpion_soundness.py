"""The Scorpion solver's verdicts, and each of its reductions, against brute force.

SCORPION_SAMPLES=100 makes every sample a hundred times as large.
"""

import os
import random
from collections import Counter
from dataclasses import replace

import pytest

from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES
from suitruns._engine.position import is_foundation
from suitruns._engine.position_text import format_position
from suitruns._engine.rules import is_won, legal_moves, play, replay
from suitruns._solver import search
from suitruns._solver.outcome import UNKNOWN
from suitruns._solver.scorpion.board import Board, broken_foundations, has_plain_runs
from suitruns._solver.scorpion.columns import ColumnCosts
from suitruns._solver.scorpion.deadlock import is_deadlocked
from suitruns._solver.scorpion.delays import dilemmas
from tests.solver.brute_force import is_winnable, is_winnable_greedily

SCALE = int(os.environ.get("SCORPION_SAMPLES", "1"))
FAMILY = [game for game in GAMES.values() if game.family == "scorpion"]
each_game = pytest.mark.parametrize("game", FAMILY, ids=lambda game: game.id)


def finish(steps, most_pauses=2000):
    """What a generator returns; None if it pauses too often first."""
    try:
        for _ in range(most_pauses):
            next(steps)
    except StopIteration as stop:
        return stop.value
    return None


def miniature(game, rng):
    """The same rules with 8 to 16 cards, in few and deep columns so that many deals are lost."""
    suits, ranks = rng.choice([(2, 4), (2, 5), (2, 6), (2, 7), (3, 4), (4, 3), (4, 4)])
    if game.runs_in == "alternate":
        suits, ranks = rng.choice([(2, 5), (4, 3), (4, 4)])
    cells = game.cells and rng.randint(1, 2)
    stock_row = game.stock_row and rng.randint(1, 2)
    dealt = suits * ranks - cells - stock_row * rng.randint(1, 2)
    width = min(rng.randint(3, 4) if game.lifts_runs else suits + rng.randint(0, 2), dealt)
    heights = tuple((dealt + column) // width for column in range(width))
    return replace(
        game,
        suits=game.suits[:suits],
        ranks=ranks,
        heights=heights,
        hidden=tuple(rng.randrange(height) for height in heights),
        first_column=0,
        cells=cells,
        stock_row=stock_row,
    )


def any_variant(rng):
    builds_on = rng.choice(["suit", "suit", "alternate", "any"])
    game = replace(
        FAMILY[0],
        suits=rng.choice(["CDHS", "CDHS", "SHSH"]),
        builds_on=builds_on,
        runs_in=rng.choice([builds_on, builds_on, "suit", "alternate", "any"]),
        gap_takes=rng.choice(["king", "king", "any"]),
        cells=rng.randint(0, 1),
        refills_cells=rng.random() < 0.5,
        stock_row=int(rng.random() < 0.3),
        king_on_ace=rng.random() < 0.3,
        lifts_runs=rng.random() < 0.7,
    )
    return replace(miniature(game, rng), takes_back=has_plain_runs(game) and rng.random() < 0.3)


def wander(position, moves, rng, prefer=lambda move: False):
    for _ in range(moves):
        if is_won(position) or not (choices := list(legal_moves(position))):
            break
        position = play(position, rng.choice([move for move in choices if prefer(move)] or choices))
    return position


def random_position(game, rng):
    return wander(deal(game, rng.randrange(1, 2**31)), rng.choice([0, 0, 2, 6]), rng)


def check(position, limit, brute_force=is_winnable):
    """`search` has the engine replay every win, so it is the other verdicts that brute force must vouch for."""
    game = position.game
    if (outcome := finish(search(position))) is None:
        return "undecided"
    verdict = outcome.verdict
    if verdict == "winnable":
        return "won"
    if game.takes_back and game.builds_on != "suit":
        assert verdict == "unknown"
        return "undecided"
    winnable = brute_force(position, limit)
    assert (verdict, bool(winnable)) == ("lost", False), (vars(game), format_position(position))
    return "lost" if winnable is False else "lost, beyond brute force"


def deadlocked(position):
    board = Board(position)
    loose, _ = ColumnCosts(board).appraise(board.start)
    return finish(is_deadlocked(board, board.start, loose, most_detours=1000))


@each_game
def test_miniature_games(game):
    rng = random.Random(game.id)
    answers = Counter(check(random_position(miniature(game, rng), rng), 1000) for _ in range(100 * SCALE))
    print(answers)
    assert min(answers["won"], answers["lost"]) >= 5


def test_any_mix_of_rules():
    rng = random.Random(1)
    answers = Counter(check(random_position(any_variant(rng), rng), 500) for _ in range(300 * SCALE))
    print(answers)
    assert min(answers["won"], answers["lost"]) >= 30


@pytest.mark.parametrize("game_id", ["how-they-run", "farmers-wife"])
def test_pinned_cards(game_id):
    rng = random.Random(game_id)
    answers = Counter()
    while answers.total() < 100 * SCALE:
        position = random_position(miniature(GAMES[game_id], rng), rng)
        board = Board(position)
        if dilemmas(board, board.start):
            answers[check(position, 1000, is_winnable_greedily)] += 1
    print(answers)
    assert min(answers["won"], answers["lost"]) >= 5


def test_broken_foundations():
    rng = random.Random(2)
    answers = Counter()
    while answers.total() < 60 * SCALE:
        start = random_position(miniature(GAMES["how-they-run"], rng), rng)
        line = (finish(search(start)) or UNKNOWN).moves
        lifted = [p for p in replay(start, line) if p.foundations and not is_won(p)]
        if lifted:
            position = wander(rng.choice(lifted), rng.randint(1, 2), rng, lambda move: is_foundation(move.source))
            position = wander(position, rng.randint(0, 4), rng)
            if broken_foundations(position):
                answers[check(position, 1500, is_winnable_greedily)] += 1
    print(answers)
    assert min(answers["won"], answers["lost"]) >= 2


def winning_lines(game, count):
    """The positions along each of that many wins, on deals that are quickly won."""
    rng = random.Random(game.id)
    while count:
        start = deal(game, rng.randrange(1, 2**31))
        if line := (finish(search(start)) or UNKNOWN).moves:
            count -= 1
            yield replay(start, line)


@each_game
def test_full_games_after_stray_moves(game):
    rng = random.Random(game.id)
    answers = Counter()
    for positions in winning_lines(game, 4 * SCALE):
        for _ in range(4):
            # Stray moves seldom lose in games with few choices, but there most other deals are lost.
            late = wander(rng.choice(positions[-30:-1]), rng.randint(1, 10), rng)
            early = wander(rng.choice(positions[:15]), 40, rng)
            other = wander(deal(game, rng.randrange(1, 2**31)), 40, rng)
            answers.update(check(position, 200, is_winnable_greedily) for position in (late, early, other))
    print(answers)
    assert min(answers["won"], answers["lost"]) >= 2


@each_game
def test_no_position_on_a_winning_line_is_deadlocked(game):
    for positions in winning_lines(game, 2 * SCALE):
        for position in positions:
            assert not deadlocked(position), format_position(position)
