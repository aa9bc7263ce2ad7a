"""A card that nobody has seen stays blank when it is turned."""

from suitruns._engine.cards import UNSEEN, make_card
from suitruns._engine.gains import moves_in_sight, tables_along
from suitruns._engine.games import GAMES
from suitruns._engine.notation import parse_moves
from suitruns._engine.position import Position
from suitruns._engine.refusals import Refusal
from suitruns._engine.rules import legal_moves, refusal
from suitruns._play import speech
from suitruns._play.history import History


def test_a_blank_is_turned_once_and_closes_its_column():
    columns = (UNSEEN, make_card(7, 1)), (UNSEEN, make_card(8, 2)), (), (UNSEEN, make_card(13, 2))
    table, line = Position(GAMES["spider-2"], columns, (1, 1, 0, 1), (), (), ()), parse_moves("1-2 4-3")
    history = History(table, line)
    assert history.positions() == tables_along(table, line)
    assert [[effect.column for effect in snapshot.effects] for snapshot in history.snapshots] == [[], [0], [3]]
    history.go_to(1)
    assert list(legal_moves(history.position)) == list(moves_in_sight(history.position))
    assert [refusal(history.position, move) for move in parse_moves("1-3 2-1")] == [Refusal.BLANK] * 2
    assert speech.reading(history.position, 0) == "Column 1: a blank card."
