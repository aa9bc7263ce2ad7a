"""How far back the way out goes in lost games.

Run it from the checkout: python -m benchmarks.coach_way_out [--games FILE] [--seconds S] [--pause S]
"""

import argparse
import gc
import json
from math import inf
from pathlib import Path
from statistics import mean

from benchmarks.coach_clock import SLOWDOWN, browser_time, work_for
from suitruns._coach.hints.knowledge import Knowledge, Positions
from suitruns._coach.hints.way_out import WAY_OUT_SECONDS, Lookout, look_back
from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES
from suitruns._engine.notation import parse_moves
from suitruns._engine.rules import replay
from suitruns._jobs import finish

LOST_GAMES = Path(__file__).parents[1] / "tests" / "data" / "lost-games.json"
TOLERANCE = 3
LATER_POSITIONS = 8


def play_and_go_back(knowledge: Knowledge, positions: Positions, pause: float) -> float:
    """Returns the seconds spent thinking for each move."""
    finish(knowledge.judge(positions[:1], knowledge.allow(inf)))
    lookout, thought = Lookout(knowledge), 0.0
    for made in range(1, len(positions)):
        lookout.moved()
        thought += work_for(pause, lookout.keep_up(positions[: made + 1])) if pause else 0
    finish(look_back(knowledge, positions, WAY_OUT_SECONDS))
    return thought / (len(positions) - 1)


def can_be_beaten(knowledge: Knowledge, positions: Positions, seconds: float) -> bool:
    """Look for a win beyond the tolerance: half the time goes to the first such position, half to some later ones."""
    won, lost = knowledge.bounds(positions)
    beyond = range(won + TOLERANCE + 1, lost)
    later = beyond[1 :: len(beyond) // LATER_POSITIONS + 1]
    looks = [(index, seconds / 2 / len(later)) for index in later] + [(index, seconds / 2) for index in beyond[:1]]
    return any(
        finish(knowledge.judge(positions[: index + 1], knowledge.allow(share * SLOWDOWN))) == "winnable"
        for index, share in looks
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the way out in CPython.")
    parser.add_argument("--games", type=Path, default=LOST_GAMES, help="a JSON list of games, deals and moves")
    parser.add_argument("--seconds", type=float, default=60, help="CPU time to beat it in (default: %(default)s)")
    parser.add_argument("--pause", type=float, default=1, help="idle seconds after each move (default: %(default)s)")
    options = parser.parse_args()
    gc.disable()

    near, exact, thought, landings = 0, 0, [], []
    games = json.loads(options.games.read_text(encoding="utf-8"))
    for game in games:
        positions = replay(deal(GAMES[game["game"]], game["deal"]), parse_moves(game["moves"]))
        knowledge = Knowledge(browser_time)
        thought.append(play_and_go_back(knowledge, positions, options.pause))
        won, lost = knowledge.bounds(positions)
        beaten = can_be_beaten(knowledge, positions, options.seconds)
        landings.append(won)
        near += not beaten
        exact += lost == won + 1
        verdict = f"beaten by move {knowledge.bounds(positions).won}" if beaten else "not beaten"
        print(f"{game['game']} {game['deal']}: back to {won} of {len(positions) - 1}, lost by {lost}; {verdict}")
    print(f"Within {TOLERANCE} moves of the best proof: {near} of {len(games)}; the losing move proved in {exact}")
    print(f"It lands after move {mean(landings):.1f} on average")
    print(f"Thinking for each move, at the browser's speed: mean {mean(thought):.2f} s")


if __name__ == "__main__":
    main()
