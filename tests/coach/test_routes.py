"""However lines are offered, a move that was shown stays, and following the moves wins."""

from hypothesis import given, settings
from hypothesis import strategies as st

from suitruns._coach.hints.endgame import plain_finish
from suitruns._coach.hints.routes import Routes
from suitruns._engine.position_text import parse_position
from suitruns._engine.rules import is_won, legal_moves, play, replay
from tests.harness.positions import position_text, run

START = parse_position(position_text("spider-1", run("S", "K", "3"), "AS 2S", foundations="KS " * 7))


def rambling_win(position, chance):
    """A win that first shuffles cards among three columns, and so often crosses the lines before it."""
    line = []
    for _ in range(chance.randint(0, 5)):
        if not is_won(position):
            line.append(chance.choice([move for move in legal_moves(position) if move.target < 3 and move.size < 3]))
            position = play(position, line[-1])
    return (*line, *plain_finish(position))


@settings(max_examples=60, derandomize=True, database=None, deadline=None)
@given(st.randoms(use_true_random=True))
def test_shown_moves_stay_and_lead_to_the_win(chance):
    routes, shown, position = Routes(), {}, START
    for _ in range(8):
        line = rambling_win(position, chance)
        if not routes.prefer(position, line):
            routes.join(position, line)
        routes.show(position)
        shown.setdefault(position, routes.line(position)[0])
        for earlier, move in shown.items():
            assert routes.line(earlier)[0] == move
            assert is_won(replay(earlier, routes.line(earlier))[-1])
        position = chance.choice(replay(position, line)[:-1])
