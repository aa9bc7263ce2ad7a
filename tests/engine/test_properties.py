"""What holds in every position of every game."""

from collections import Counter

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from suitruns import GAME_IDS, InputError, deal, format_position, parse_position
from suitruns._engine.cards import rank_of
from suitruns._engine.notation import format_moves, parse_moves
from suitruns._engine.position import CELL, DEAL, FOUNDATION, STOCK, Move
from suitruns._engine.rules import legal_moves, play, refusal
from suitruns._language import Phrase

quick = settings(
    max_examples=60, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)


@st.composite
def positions(draw):
    position = deal(draw(st.sampled_from(GAME_IDS)), draw(st.integers(1, 2**31 - 1)))
    random = draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(0, 80))):
        if moves := list(legal_moves(position)):
            position = play(position, random.choice(moves))
    return position


@quick
@given(positions())
def test_no_card_is_lost_or_doubled(position):
    in_play = Counter(card for pile in (*position.columns, position.cells, position.stock) for card in pile if card)
    pack = Counter(position.game.pack)
    assert not in_play - pack
    lifted_ranks = [rank for top in position.foundations for rank in range(1, rank_of(top) + 1)]
    assert sorted(map(rank_of, (pack - in_play).elements())) == sorted(lifted_ranks)


@quick
@given(positions())
def test_an_uncovered_card_is_face_up(position):
    assert all(
        hidden < len(cards) or not cards for cards, hidden in zip(position.columns, position.hidden, strict=True)
    )


@quick
@given(positions())
def test_position_text_and_moves_round_trip(position):
    assert parse_position(format_position(position)) == position
    moves = tuple(legal_moves(position))
    assert parse_moves(format_moves(moves)) == moves


@settings(quick, max_examples=25)
@given(positions())
def test_exactly_the_listed_moves_are_allowed(position):
    piles = [*range(11), *range(CELL, CELL + 4), *range(FOUNDATION, FOUNDATION + 4), STOCK]
    sizes = range(max(map(len, position.columns)) + 2)
    candidates = {DEAL, *(Move(source, target, size) for source in piles for target in piles for size in sizes)}
    assert {move for move in candidates if refusal(position, move) is None} == set(legal_moves(position))


SLIPS = [
    "",
    "??",
    "<??>",
    "__",
    "<",
    "-",
    "50",
    "KH",
    "<2S>",
    "\n",
    "#",
    "spider",
    "\nstock:",
    "\ncells:",
    "\nfoundations:",
]


@quick
@given(st.sampled_from(GAME_IDS), st.randoms(use_true_random=True))
def test_spoilt_text_is_refused_in_words_or_reads_as_a_sound_position(game, random):
    words = format_position(deal(game, 1)).replace("\n", " \n ").split(" ")
    for _ in range(random.randint(1, 3)):
        words[random.randrange(random.choice([6, len(words)]))] = random.choice(SLIPS)
    try:
        position = parse_position(" ".join(words))
    except InputError as error:
        assert isinstance(error.args[0], Phrase)  # noqa: PT017
    else:
        assert parse_position(format_position(position)) == position
