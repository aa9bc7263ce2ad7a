"""Whatever the rules, no verdict contradicts brute force."""

from collections import Counter
from dataclasses import fields, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from suitruns._engine.cards import NO_CARD
from suitruns._engine.games import GAMES, Game
from suitruns._engine.position import Position
from suitruns._engine.position_text import parse_position
from suitruns._engine.rules import settle
from suitruns._solver import plain, scorpion, search, spider
from tests.solver.brute_force import is_winnable
from tests.solver.running import run

RULES = {
    "moves": ("run", "tail"),
    "builds_on": ("any", "suit", "alternate"),
    "runs_in": ("any", "suit", "alternate"),
    "gap_takes": ("any", "king"),
    "cells": (0, 1, 2),
    "refills_cells": (False, True),
    "stock_row": (1, 2, 3),
    "deals_on_gaps": (False, True),
    "king_on_ace": (False, True),
    "lifts_runs": (False, True),
    "takes_back": (False, True),
}
PACKS = (("SS", 3), ("SS", 4), ("SH", 3), ("SH", 4), ("CSH", 3), ("SHSH", 2))
PLACES = 3


@st.composite
def miniatures(draw):
    """A real game with up to four rules changed, and its few cards strewn at random."""
    chance = draw(st.randoms(use_true_random=True))
    suits, ranks = chance.choice(PACKS)
    game = GAMES[chance.choice(["spider-4", "spider-4", "scorpion", "how-they-run", "applegate"])]
    changes = {name: chance.choice(RULES[name]) for name in chance.sample(sorted(RULES), chance.randint(0, 4))}
    empty = (0,) * PLACES
    game = replace(game, suits=suits, ranks=ranks, heights=empty, hidden=empty, stock_row=min(game.stock_row, PLACES))
    game = replace(game, **changes)
    cards = chance.sample(game.pack, len(game.pack))
    cells = tuple(cards.pop() if chance.random() < 0.5 else NO_CARD for _ in range(game.cells))
    stock = tuple(cards.pop() for _ in range(chance.randint(0, min(4, len(cards))) if game.stock_row else 0))
    homes = [chance.randrange(PLACES) for _ in cards]
    columns = tuple(tuple(c for c, home in zip(cards, homes, strict=True) if home == place) for place in range(PLACES))
    return settle(Position(game, columns, tuple(chance.randint(0, len(pile)) for pile in columns), cells, stock, ()))


def test_no_mix_of_rules_gets_a_verdict_that_brute_force_contradicts():
    decided = Counter()

    @settings(max_examples=500, derandomize=True, database=None, deadline=None)
    @given(miniatures())
    def check(position):
        verdict = run(search(position), 1000).verdict
        if verdict != "unknown" and (winnable := is_winnable(position, 500)) is not None:
            assert verdict == ("winnable" if winnable else "lost"), (vars(position.game), position)
            decided[spider.models(position), scorpion.models(position), verdict] += 1

    check()
    # Each of the three solvers has given both verdicts.
    assert len(decided) == 6
    assert min(decided.values()) >= 15


def test_every_field_of_a_game_is_mixed_in_or_has_no_bearing_on_play():
    """A new rule needs a place in RULES, and a thought for each solver's `models`."""
    varied_apart = {"suits", "ranks"}
    no_bearing = {"id", "name", "heights", "hidden", "pack_order", "first_column", "run_points", "relaxes"}
    assert {field.name for field in fields(Game)} == {*RULES, *varied_apart, *no_bearing}


@pytest.mark.parametrize("game", GAMES.values(), ids=lambda game: game.id)
def test_no_shipped_game_is_left_to_the_plain_search(game):
    position = Position(game, ((),) * len(game.heights), game.hidden, (), game.pack, ())
    assert spider.models(position) or scorpion.models(position)


def spider_with_a_card_in_a_cell():
    rows = "1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S\n2: AS\n" + "".join(f"{place}:\n" for place in range(3, 11))
    position = parse_position(f"game: spider-1\nfoundations: KS KS KS KS KS KS KS\n{rows}")
    run_so_far, ace, *gaps = position.columns
    return position._replace(game=replace(position.game, cells=1), columns=(run_so_far, (), *gaps), cells=ace)


def test_spider_with_a_cell_is_won_from_the_cell():
    assert [str(move) for move in run(search(spider_with_a_card_in_a_cell()), 100).moves] == ["a-1"]


def test_a_plain_search_that_runs_out_of_room_does_not_say_lost(monkeypatch):
    monkeypatch.setattr(plain, "MAX_POSITIONS", 1)
    assert run(search(spider_with_a_card_in_a_cell()), 100).verdict == "unknown"
