"""Ids, the codes that carry a puzzle, and disguises."""

from base64 import urlsafe_b64encode
from binascii import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st

from suitruns import InputError, format_position, parse_position
from suitruns._engine.cards import make_card
from suitruns._engine.gains import count_gains, moves_in_sight, tables_along
from suitruns._engine.notation import parse_moves
from suitruns._engine.position import DEAL
from suitruns._puzzles.catalogue import shipped_puzzle
from suitruns._puzzles.codes import find_puzzle, puzzle_fragment, with_code
from suitruns._puzzles.disguises import disguised
from suitruns._puzzles.packed import pack, unpack
from suitruns._puzzles.puzzle import Goal, Option
from tests.puzzles.samples import HIGHER_FIRST, puzzles, quick

SAMPLE = HIGHER_FIRST._replace(principle="higher-card-first")
# As first released. Players have such codes in their links and saves.
CODE = "AXNwaWRlci0yIGhpZ2hlci1jYXJkLWZpcnN0IIsufz8nWFXE04Yog5ht57Wb6w"


def checked(body):
    return urlsafe_b64encode(body + crc32(body).to_bytes(4)).decode().rstrip("=")


@quick
@given(puzzles())
def test_packing_loses_nothing(puzzle):
    assert unpack(puzzle.position.game, pack(puzzle)) == puzzle
    card, options = puzzle.position.game.pack[-1], (Option((DEAL,), 100), Option(puzzle.solution, 7))
    wide = puzzle._replace(goal=Goal("choose", 1, 2, card, (card, card - 1)), options=options)
    assert unpack(puzzle.position.game, pack(wide, wide=True), wide=True) == wide


def test_a_code_means_the_same_for_ever():
    assert find_puzzle(CODE) == with_code(SAMPLE) == SAMPLE._replace(id=CODE)
    assert puzzle_fragment(find_puzzle(f" {CODE}\n")) == f"#puzzle={CODE}"


@pytest.mark.parametrize("text", ["1001", " 1001\n", "#1001", "001001", "1,001"])
def test_a_number_is_read_as_people_write_it(text):
    assert find_puzzle(text) == shipped_puzzle("1001")


@pytest.mark.parametrize("text", ["", "0", "-1", "99999", "1.5", "seven", "²", "<script>alert(1)</script>", "9" * 300])
def test_an_unknown_id_is_refused_with_the_range(text):
    with pytest.raises(InputError, match=r"there is no puzzle .*; they are numbered from 1 to \d+"):
        find_puzzle(text)


def test_every_cut_and_every_altered_letter_is_noticed():
    cut = [CODE[:length] for length in range(12, len(CODE))]
    altered = [CODE[:at] + letter + CODE[at + 1 :] for at in range(1, len(CODE) - 1) for letter in "z-é "]
    for code in {*cut, *altered} - {CODE}:
        with pytest.raises(InputError, match="cut off or altered"):
            find_puzzle(code)


NINE_KINGS = SAMPLE.position._replace(foundations=(make_card(13, 1),) * 9)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("A" * 401, "too long"),
        (checked(b"\x02spider-2  " + pack(SAMPLE)), "newer version"),
        (checked(b"\x01klondike  " + pack(SAMPLE)), 'no game "klondike"'),
        (checked(b"\x01spider-2"), "altered"),
        (with_code(SAMPLE._replace(position=NINE_KINGS)).id, "altered"),
        (with_code(SAMPLE._replace(goal=Goal("turns", 3))).id, "does not end at its goal"),
        (with_code(SAMPLE._replace(goal=Goal("turns", 1), solution=parse_moves("2-3 1-3"))).id, "does not end at its"),
    ],
)
def test_a_code_that_is_whole_but_no_puzzle_is_refused(code, cause):
    with pytest.raises(InputError, match=cause):
        find_puzzle(code)


@quick
@given(st.sampled_from([b"spider-4", b"how-they-run", b"farmers-wife", b"applegate"]), st.binary(max_size=250))
def test_any_bytes_under_a_right_checksum_are_refused_in_words(game, noise):
    with pytest.raises(InputError):
        find_puzzle(checked(b"\x01" + game + b"  " + noise))


def test_a_principle_that_is_not_known_is_left_out():
    assert find_puzzle(with_code(SAMPLE._replace(principle="<b>")).id).principle is None


@quick
@given(puzzles(), st.integers(0, 1000))
def test_a_disguise_changes_the_picture_and_nothing_else(puzzle, seed):
    other = disguised(puzzle, seed)
    assert other == disguised(puzzle, seed)
    assert parse_position(format_position(other.position)) == other.position
    assert count_gains(other.position, other.solution) == count_gains(puzzle.position, puzzle.solution)
    own, others = (tables_along(each.position, each.solution) for each in (puzzle, other))
    assert [len([*moves_in_sight(table)]) for table in own] == [len([*moves_in_sight(table)]) for table in others]
    assert all(move in moves_in_sight(table) for move, table in zip(other.solution, others, strict=False))
    if len(set(puzzle.position.game.suits)) > 1:
        assert other.position != puzzle.position


def test_a_disguise_has_other_suits_and_a_link_of_its_own():
    others = [disguised(SAMPLE, seed) for seed in range(5)]
    assert len({other.position for other in others}) == 5
    for other in others:
        assert all(card in format_position(other.position) for card in ("7H", "8S", "9H"))
        assert find_puzzle(other.id) == other
