"""The Spider solver's verdicts against brute force. SPIDER_SAMPLES=20 checks twenty times as many positions."""

import json
import os
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from suitruns._engine.cards import SUIT_LETTERS, make_card
from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES
from suitruns._engine.position import DEAL, Position
from suitruns._engine.position_text import parse_position
from suitruns._engine.rules import is_won, legal_moves, play, replay, settle
from suitruns._solver import rejoin, search
from suitruns._solver.spider import exhaustive
from suitruns._solver.spider.beam import beam_search
from suitruns._solver.spider.relaxed import EasierGame
from suitruns._solver.spider.tableaux import successors, tableau_of
from suitruns._solver.spider.weights import BOLD
from tests.solver.brute_force import is_winnable, is_winnable_greedily
from tests.solver.running import run

SAMPLES = int(os.environ.get("SPIDER_SAMPLES", "1"))
RULE_CASES = json.loads((Path(__file__).parents[1] / "data" / "rule-cases.json").read_text(encoding="utf-8"))


def finish(steps, limit=500_000):
    while limit > 0:
        try:
            limit -= next(steps)
        except StopIteration as stop:
            return stop.value
    pytest.fail("the search did not end")


def exhausted(position):
    return finish(exhaustive.exhaust(position, EasierGame(position.game)))


def is_soon_hopeless(position):
    return run(EasierGame(position.game).is_hopeless(tableau_of(position)), 300) is True


def wander(position, chance, moves):
    for _ in range(moves):
        if options := list(legal_moves(position)):
            position = play(position, chance.choice(options))
    return position


def miniature(chance, rows):
    """A small game with its cards strewn at random: face down or not, with empty columns and buried runs."""
    places, ranks = chance.randint(3, 5), chance.randint(3, 6)
    suits = chance.choice(["SSS", "SSSS", "CS", "CSH", "CSCS", "CSHD", "CSHCS"])
    rules = GAMES[chance.choice(["spider-4", "spider-4", "spider-4-relaxed"])]
    game = replace(rules, suits=suits, ranks=ranks, heights=(0,) * places, hidden=(0,) * places, stock_row=places)
    lifted = chance.choice([0, 0, 1])
    cards = list(game.pack[lifted * ranks :])
    # Shuffling pieces of runs as well as single cards gives positions like those met in play.
    pieces = [[]]
    for card in reversed(cards):
        pieces[-1].append(card)
        if chance.random() < 0.75:
            pieces.append([])
    chance.shuffle(pieces)
    cards = [card for piece in pieces for card in piece]
    missing_from_last_row = chance.choice([0, 0, 1, 2])
    stock = [cards.pop() for _ in range(min(rows, len(cards) // places) * places - missing_from_last_row)]
    cuts = sorted(chance.randint(0, len(cards)) for _ in range(places - 1))
    columns = tuple(tuple(cards[start:end]) for start, end in zip([0, *cuts], [*cuts, len(cards)], strict=True))
    hidden = tuple(chance.randint(0, len(column)) * chance.randint(0, 1) for column in columns)
    foundations = (make_card(ranks, SUIT_LETTERS.index(suits[0])),) * lifted
    return settle(Position(game, columns, hidden, (), tuple(stock), foundations))


def decided_miniatures(seed, rows, count):
    chance = Random(seed)
    while count:
        position = miniature(chance, rows)
        if (truth := is_winnable(position, 400 if SAMPLES == 1 else 5000)) is not None:
            count -= 1
            yield position, "winnable" if truth else "lost"


@pytest.mark.parametrize("rows", [0, 1, 2])
def test_miniature_verdicts_agree_with_brute_force(rows):
    verdicts = Counter()
    for position, truth in decided_miniatures(rows, rows, 120 * SAMPLES):
        assert finish(search(position)).verdict == truth, position
        # The beams find most wins first, which would hide a complete search that misses them.
        alone = exhausted(position)
        assert alone.verdict == truth, position
        assert is_won(replay(position, alone.moves)[-1]) == (truth == "winnable")
        verdicts[truth] += 1
    assert min(verdicts["winnable"], verdicts["lost"]) >= 15


def test_hints_in_miniatures_agree_with_brute_force():
    chance, verdicts = Random(3), Counter()
    for start, truth in decided_miniatures(3, 1, 150 * SAMPLES):
        if truth == "winnable":
            position = wander(start, chance, chance.randint(1, 4))
            if (winnable := is_winnable(position, 500)) is not None:
                verdict = finish(rejoin(position, start, finish(search(start)).moves)).verdict
                assert verdict == ("winnable" if winnable else "lost"), position
                verdicts[verdict] += 1
    assert min(verdicts["winnable"], verdicts["lost"]) >= 3


def test_full_size_endings_agree_with_brute_force():
    """Random play leaves lost endings, and a few stray moves near the end of a win mostly leave winnable ones."""
    chance, verdicts = Random(4), Counter()
    while min(verdicts["winnable"], verdicts["lost"]) < 8 * SAMPLES:
        start = deal(GAMES[chance.choice(["spider-1", "spider-2", "spider-4"])], chance.randint(1, 10**6))
        if verdicts["lost"] < verdicts["winnable"]:
            position = wander(start, chance, 60)
        else:
            line = finish(beam_search(start, BOLD, [4])).line or ()
            position = wander(replay(start, line[: -chance.randint(4, 12)])[-1], chance, 2)
        if not position.stock and (truth := is_winnable_greedily(position, 300)) is not None:
            verdict = "winnable" if truth else "lost"
            assert finish(search(position)).verdict == exhausted(position).verdict == verdict, position
            verdicts[verdict] += 1


@pytest.mark.parametrize("rows", [0, 1, 2])
def test_the_easier_game_is_never_lost_where_the_real_one_is_won(rows):
    chance, confirmed = Random(5), 0
    for _ in range(400 * SAMPLES):
        position = miniature(chance, rows)
        if is_soon_hopeless(position):
            truth = is_winnable_greedily(position, 300 if SAMPLES == 1 else 3000)
            assert not truth, position
            confirmed += truth is False
    assert confirmed >= 40


@pytest.mark.parametrize("game", ["spider-1", "spider-2", "spider-4"])
def test_the_easier_game_is_never_lost_on_a_winning_line(game):
    starts = (deal(GAMES[game], number) for number in range(1, 2 * SAMPLES + 1))
    lines = {start: line for start in starts if (line := finish(beam_search(start, BOLD, [24])).line)}
    assert len(lines) >= SAMPLES
    for start, line in lines.items():
        for position in replay(start, line)[line.index(DEAL) :: 12]:
            assert not is_soon_hopeless(position)


def test_what_the_easier_game_remembers_changes_no_verdict():
    chance, verdicts = Random(8), Counter()
    for _ in range(150 * SAMPLES):
        position = miniature(chance, chance.randint(0, 1))
        remembering = EasierGame(position.game)
        for _ in range(6):
            tableau = tableau_of(position)
            verdict = finish(remembering.is_hopeless(tableau))
            assert verdict == finish(EasierGame(position.game).is_hopeless(tableau)), position
            verdicts[verdict] += 1
            position = wander(position, chance, 1)
    assert min(verdicts[True], verdicts[False]) >= 100


@pytest.mark.parametrize("game", ["spiderette", "spiderette-relaxed"])
def test_spiderettes_short_last_row_loses_no_win(game):
    """The complete search and the easier game, alone, on positions that a beam has won."""
    starts = (deal(GAMES[game], number) for number in range(1, 15 * SAMPLES + 1))
    lines = {start: line for start in starts if (line := finish(beam_search(start, BOLD, [24])).line)}
    assert len(lines) >= 5
    for start, line in lines.items():
        last_deal = max(index for index, move in enumerate(line) if move == DEAL)
        for position in replay(start, line)[last_deal - 4 : last_deal + 1 : 2]:
            assert not is_soon_hopeless(position)
            assert run(exhaustive.exhaust(position, EasierGame(start.game)), 300).verdict != "lost"


def test_a_dead_ending_with_too_many_rearrangements_to_list_is_proved_lost(monkeypatch):
    chance = Random(6)
    endings = (wander(deal(GAMES["spider-2"], number), chance, 80) for number in range(1, 200))
    large = (ending for ending in endings if not ending.stock and is_winnable(ending, 200) is None)
    position = next(ending for ending in large if is_winnable(ending, 1500) is False)
    # Brute force has shown it lost, with more positions than the solver may now list.
    monkeypatch.setattr(exhaustive, "MAX_POSITIONS", 20)
    assert finish(search(position), limit=20_000).verdict == "lost"


def test_the_complete_search_makes_exactly_the_engines_moves():
    chance = Random(7)
    positions = [miniature(chance, chance.randint(0, 2)) for _ in range(300 * SAMPLES)]
    positions += [wander(deal(GAMES["spider-1"], number), chance, number) for number in range(1, 30)]
    for position in positions:
        expected = {move: tableau_of(play(position, move)) for move in legal_moves(position)}
        assert dict(successors(tableau_of(position), position.game)) == expected


@pytest.mark.parametrize(
    "case", [case for case in RULE_CASES if "game: spider" in case["position"]], ids=lambda case: case["name"]
)
def test_rule_cases(case):
    assert finish(search(parse_position(case["position"]))).verdict == case["verdict"]


def test_a_run_is_not_finished_when_that_would_leave_too_few_cards_to_deal_on():
    position = parse_position(
        """game: spider-1
        stock: TS 9S 8S 7S 6S 5S 4S 3S 2S AS
        foundations: KS KS KS KS KS KS
        1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
        2: AS
        3: KS QS JS
        """
        + "".join(f"{column}:\n" for column in range(4, 11))
    )
    line = finish(search(position)).moves
    assert len(replay(position, line)[line.index(DEAL)].foundations) == 6
