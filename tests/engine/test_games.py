"""Relaxed dealing and Spiderette."""

import pytest

from suitruns import GAME_IDS, InputError, deal, format_position, legal_moves, parse_position, play
from suitruns._engine.games import GAMES, relaxed_twin, strict_twin
from suitruns._engine.rules import deals_left, is_short_of_cards


def with_a_gap(position):
    """The position with its first column's cards moved, face down, under the last's."""
    first, *middle, last = position.columns
    hidden = (0, *position.hidden[1:-1], position.hidden[-1] + len(first))
    return position._replace(columns=((), *middle, first + last), hidden=hidden)


def test_the_first_nine_games_keep_their_places():
    spiders = "spider-1 spider-2 spider-4"
    assert " ".join(GAME_IDS[:9]) == f"{spiders} how-they-run three-blind-mice farmers-wife scorpion wasp applegate"


@pytest.mark.parametrize("game", ["spider-1", "spider-2", "spider-4", "spiderette"])
def test_a_relaxed_game_has_its_twins_cards_and_deals_on_a_gap(game):
    strict, relaxed = deal(game, 5), deal(f"{game}-relaxed", 5)
    assert relaxed_twin(strict.game) is relaxed_twin(relaxed.game) is relaxed.game
    assert strict_twin(strict.game) is strict_twin(relaxed.game) is strict.game
    assert relaxed._replace(game=strict.game) == strict
    assert "D" not in legal_moves(with_a_gap(strict))
    assert play(with_a_gap(relaxed), "D").columns[0] == relaxed.stock[:1]


def test_other_games_are_their_own_twins():
    assert relaxed_twin(GAMES["wasp"]) is strict_twin(GAMES["wasp"]) is GAMES["wasp"]


def test_spiderette_deals_the_face_down_triangle_and_then_the_face_up_row():
    assert format_position(deal("spiderette", 1)) == (
        "game: spiderette\n"
        "stock: 4H AC 4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H\n"
        "1: AS\n"
        "2: <JD> AH\n"
        "3: <2D> <7C> 3C\n"
        "4: <9H> <5H> <5S> 4C\n"
        "5: <JC> <KD> <AD> <3H> 5C\n"
        "6: <5D> <KC> <QC> <2S> <9D> TS\n"
        "7: <7H> <9S> <KH> <KS> <QD> <JS> QH\n"
    )


def test_spiderettes_last_row_covers_three_columns_but_needs_all_seven():
    before = play(deal("spiderette", 1), "D D D")
    after = play(before, "D")
    assert [deals_left(position) for position in (deal("spiderette", 1), before, after)] == [4, 1, 0]
    assert [len(new) - len(old) for old, new in zip(before.columns, after.columns, strict=True)] == [1] * 3 + [0] * 4
    assert parse_position(format_position(before)) == before
    with pytest.raises(InputError, match="Fill every column"):
        play(before._replace(columns=(*before.columns[:6], ()), hidden=(*before.hidden[:6], 0)), "D")


def test_only_strict_dealing_can_run_short_of_cards():
    rows = "stock: KS QS JS TS 9S 8S 7S 6S 5S 4S\nfoundations: KS KS KS KS KS KS KS\n1: 3S 2S AS\n"
    rows += "".join(f"{number}:\n" for number in range(2, 11))
    assert is_short_of_cards(parse_position(f"game: spider-1\n{rows}"))
    assert not is_short_of_cards(parse_position(f"game: spider-1-relaxed\n{rows}"))
