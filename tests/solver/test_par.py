"""Par: a short win that depends on nothing but the position."""

import os
import subprocess
import sys

from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES
from suitruns._engine.rules import is_won, replay
from suitruns._solver import par, search
from tests.solver.running import run

PRINT_PAR = """
from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES
from suitruns._solver import par
from tests.solver.running import run
print([run(par(deal(GAMES[game], 4)), 100_000) for game in ("spiderette", "how-they-run")])
"""


def test_par_is_a_win_and_shorter_than_the_first_found():
    start = deal(GAMES["spider-4"], 1)
    line = run(par(start), 100_000)
    assert is_won(replay(start, line)[-1])
    assert len(line) < len(run(search(start), 100_000).moves)


def test_a_lost_deal_has_no_par():
    assert run(par(deal(GAMES["scorpion"], 1)), 1000) is None


def test_par_does_not_depend_on_hash_values():
    def printed(seed):
        environment = {**os.environ, "PYTHONHASHSEED": seed, "PYTHONPATH": os.pathsep.join(sys.path)}
        return subprocess.check_output([sys.executable, "-c", PRINT_PAR], env=environment, text=True)

    first = printed("1")
    assert first.count("(Move(") == 2
    assert first == printed("2")
