"""What a grade promises."""

import pytest

from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES
from suitruns._engine.rules import is_won, replay
from suitruns._fair import finish, grade, play_out
from suitruns._fair.playing import GRADERS


@pytest.mark.parametrize("game", ["spider-2", "spiderette"])
def test_an_easy_deal_has_really_been_won_by_a_fair_player(game):
    starts = (deal(GAMES[game], number) for number in range(1, 30))
    easy = next(start for start in starts if finish(grade(start)) == "easy")
    assert any(is_won(replay(easy, finish(play_out(easy, effort)).moves)[-1]) for effort in GRADERS)


def test_deals_come_in_every_grade():
    assert {finish(grade(deal(GAMES["spiderette"], number))) for number in range(1, 21)} == {"easy", "medium", "hard"}
