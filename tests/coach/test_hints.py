"""What a hint may say."""

from itertools import count

from suitruns import deal
from suitruns._coach import hints
from suitruns._coach.hints import Hinter, purpose_in_view
from suitruns._coach.wording import reason_words
from suitruns._engine.notation import parse_moves
from suitruns._engine.position_text import parse_position
from suitruns._engine.rules import legal_moves, play, replay
from suitruns._fair import advise, finish, visible
from tests.harness.positions import TRAP, line_from


def test_a_move_with_no_point_in_view_is_put_down_to_the_hidden_cards():
    assert (
        reason_words(purpose_in_view(parse_position(TRAP), parse_moves("3-4 D")))
        == "The reason lies in the hidden cards."
    )


def test_where_the_fair_players_move_is_lost_the_hint_is_the_solvers(knowledge):
    start = deal("spider-2", 1)
    plan = finish(advise(visible(start))).moves
    other = next(move for move in legal_moves(start) if move not in plan)
    knowledge.learn(start, (other, *line_from(play(start, other))))
    knowledge.learn_lost(replay(start, plan)[-1:])
    assert finish(Hinter(knowledge).ask([start]))[:2] == ("proved", other)


def test_advice_that_takes_too_long_leaves_the_solver_its_turn(knowledge, monkeypatch):
    monkeypatch.setattr(
        hints, "advise", lambda seen, effort=None: advise(seen, effort) if effort else (0 for _ in count())
    )
    start = deal("spider-1", 1)
    ending = replay(start, line_from(start))[-8]
    assert finish(Hinter(knowledge).ask([ending])).kind == "proved"
