"""The carry search against brute force over the engine's own legal moves."""

from collections import Counter, deque
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from suitruns._engine.cards import UNSEEN, card_text, make_card
from suitruns._engine.games import GAMES
from suitruns._engine.notation import parse_moves
from suitruns._engine.position import Move, Position
from suitruns._engine.rules import legal_moves, play, shift
from suitruns._play.carry import Gesture, carry, fits, gaps_lacking, gestures, pile_length


def table(*columns, game="spider-4"):
    """Each column is words like `9S`, after any `?` for a face-down card."""
    faces = {card_text(card): card for card in GAMES[game].pack} | {"?": UNSEEN}
    cards = [tuple(map(faces.get, column.split())) for column in columns]
    return Position(GAMES[game], tuple(cards), tuple(column.count(UNSEEN) for column in cards), (), (), ())


def brute_force(start, whole):
    """How few moves of the pile's own cards do it, with nothing turned or lifted; None if none do."""
    goal = shift(start, whole)
    floors = [len(column) - whole.size * (pile == whole.source) for pile, column in enumerate(start.columns)]
    queue, seen = deque([(start, 0)]), {start}
    while queue:
        position, made = queue.popleft()
        for move in legal_moves(position):
            if len(position.columns[move.source]) - move.size < floors[move.source]:
                continue
            effects = []
            after = play(position, move, effects)
            if after == goal:
                return made + 1
            if not effects and after not in seen:
                seen.add(after)
                queue.append((after, made + 1))
    return None


def random_case(random):
    """A mixed pile in column 1 and a place in column 2, among gaps, spare cards and runs that an ace would finish."""
    size = random.randint(2, 6)
    head = random.choice([size, random.randint(size, 12)])
    suits = [0]
    while len(set(suits)) == 1:
        suits = [random.choice([0, 0, 1, 2]) for _ in range(size)]
    pile = tuple(make_card(head - depth, suit) for depth, suit in enumerate(suits))

    def spare():
        rank = random.randint(head - size + 2, head + 1)
        return tuple(make_card(each, suits[-1]) for each in range(random.choice([rank, 13]), rank - 1, -1))

    base = random.choice([(), spare(), spare(), (make_card(1, 3),)])
    place = random.choice([(), (make_card(head + 1, 3),)])
    others = [spare() for _ in range(random.randint(0, 3))] + [()] * random.choice([0, 0, 1, 1, 2])
    columns = (base + pile, place, *others)
    return Position(GAMES["spider-4"], columns, (0,) * len(columns), (), (), ()), Move(0, 1, size)


def check(position, whole):
    fewest, line = brute_force(position, whole), carry(position, whole)
    assert (line and len(line)) == fewest
    assert (gaps_lacking(position, whole) == 0) == (fewest is not None)
    if line:
        after, effects = position, []
        for move in line:
            after = play(after, move, effects)
        assert (after, effects) == (shift(position, whole), [])
    return fewest


def test_a_carry_is_found_whenever_there_is_one_and_has_the_fewest_moves():
    random = Random(1)
    lengths = Counter(check(*random_case(random)) for _ in range(250))
    assert lengths[None] > 30
    assert {3, 5, 7, 9} <= set(lengths)


@settings(max_examples=60)
@given(st.integers())
def test_what_is_lacking_is_exactly_what_would_make_it_possible(seed):
    position, whole = random_case(Random(seed))
    lacking = gaps_lacking(position, whole)

    def widened(gaps):
        return position._replace(columns=position.columns + ((),) * gaps, hidden=position.hidden + (0,) * gaps)

    assert carry(widened(lacking), whole)
    if lacking:
        assert brute_force(widened(lacking - 1), whole) is None


def test_one_gap_carries_two_runs():
    position = table("KD 9S 8S 7S 6H", "TC", "")
    assert pile_length(position, 0) == 4
    assert carry(position, Move(0, 1, 4)) == tuple(parse_moves("1-3 1-2x3 3-2"))
    assert gaps_lacking(position, Move(0, 2, 4)) == 1


def test_a_pile_on_a_face_down_card_is_not_carried_since_the_card_would_turn_on_the_way():
    position = table("? 9S 8H", "TC", "", "")
    assert fits(position, Move(0, 1, 2))
    assert gaps_lacking(position, Move(0, 1, 2)) is carry(position, Move(0, 1, 2)) is None


def test_a_spare_card_that_would_lift_a_run_is_no_help():
    spades = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
    assert gaps_lacking(table("KD 2H AS", "3C", spades), Move(0, 1, 2)) == 1
    assert gaps_lacking(table("KD 2H AC", "3C", spades), Move(0, 1, 2)) == 0


def test_the_longest_pile_is_carried_through_four_gaps():
    position = table("AD QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S AH", "KC", "", "", "", "")
    assert gestures(position, line := carry(position, Move(0, 1, 12))) == [Gesture(Move(0, 1, 12), line)]


def test_a_line_is_cut_into_its_carries():
    position = table("KD 9S 8H", "TC", "", "? 7D")
    found = gestures(position, parse_moves("1-3 1-2 3-2 4-2 1-3"))
    assert [(str(whole), len(moves)) for whole, moves in found] == [("1-2x2", 3), ("4-2", 1), ("1-3", 1)]


def test_moves_that_shift_another_card_or_turn_one_are_no_carry():
    assert len(gestures(table("? 9S 8H", "TC", ""), parse_moves("1-3 1-2 3-2"))) == 3
    assert len(gestures(table("KD 9S 8H", "TC", "", "KC 8D"), parse_moves("1-3 1-2 4-2"))) == 3
