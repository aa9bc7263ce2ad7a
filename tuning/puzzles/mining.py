"""The puzzles in one game. A plain player plays it, and wherever that would spoil it, the fair player's plan is played.

Each test of a position is dearer than the one before, and most positions fail the first.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks.plain_player import Habits, careless, sensible
from suitruns._coach.judging import way_back
from suitruns._coach.mistakes import obvious_move
from suitruns._engine.deals import deal
from suitruns._engine.gains import Count, gains_between, moves_in_sight, play_blank, tables_along
from suitruns._engine.games import Game
from suitruns._engine.position import DEAL, Line, Move, Position
from suitruns._engine.rules import is_won, play
from suitruns._fair import QUICK, advise, advise_after, finish, visible
from suitruns._fair.search import Effort, search
from suitruns._fair.sight import blind
from suitruns._fair.tuned import estimate, vectors_for
from suitruns._puzzles import Puzzle
from suitruns._puzzles.own import chance_after, goal_of
from suitruns._puzzles.puzzle import LENGTHS
from suitruns._puzzles.ways import shortest_ways

from .players import Players

_COUNTS: tuple[Count, ...] = ("runs", "gaps", "turns", "joins")
_FIRST, _CLOSE = Effort(usual=60, most=200), Effort(usual=400, most=400)
# In tables: the search for a way after the plain player's move, and that for the shortest ways.
_AFTER, _SHORTEST = 600, 4000
# A game of Spider with a chance outside these has no more to teach. Nor has any game below the first.
_HOPELESS, _SAFE = 0.015, 0.995
# The share of the odds that the plain player's move must lose, and that the solution must not.
_LEAST_LOSS = 0.15
# A goal with more shortest ways than this has no one idea.
_MOST_WAYS = 6
_MOST_JOINS = 4
_LONGEST_PLAY = 24
_LONGEST_GAME = 400

# Why positions were passed over.
REASONS: Counter[str] = Counter()


class Found(NamedTuple):
    puzzle: Puzzle
    # The move that spoils it, and how the plain player goes on. Empty for a deal.
    played: Line
    # The share of the odds that the move loses, the chance before it, and how often a greedy player solves the puzzle.
    loss: float
    chance: float
    greedy: float


class _PassedOverError(Exception):
    pass


def mine(game: Game, number: int) -> Iterator[Found]:
    is_spider = game.moves == "run"
    player = partial(_habitual_move, careless if is_spider and number % 2 else sensible)
    position, made = deal(game, number), 0
    while made < _LONGEST_GAME and not is_won(position):
        seen = visible(position)
        outlook = finish(search(seen, vectors_for(seen), _FIRST))
        chance = estimate(seen, outlook)
        if not outlook.plan or chance < _HOPELESS or (is_spider and chance > _SAFE):
            return
        start, (moves, _value, plan) = blind(seen), outlook.plan[:3]
        tables = tables_along(start, plan)
        for step, table in enumerate(tables[: len(moves)]):
            played = _played_on(table, player)
            ahead = _ahead(tables[step:], tables_along(table, played))
            if not ahead:
                REASONS["the plain player does as well"] += 1
                # In the Scorpion family it would soon lose, by errors that no count shows.
                if is_spider and played and not step:
                    moves = _up_to_a_turn(start, played)
                if is_spider:
                    break
                continue
            try:
                yield _puzzle_at(table, plan[step:], played, ahead)
            except _PassedOverError as error:
                REASONS[str(error)] += 1
            else:
                # The rest of the plan would be the same puzzle again.
                moves = plan
                break
        for move in moves:
            position = play(position, move)
        made += len(moves)


def _puzzle_at(start: Position, plan: Line, played: Line, ahead: dict[Count, int]) -> Found:
    move = played[0] if played else DEAL
    _require(move != plan[0] and not way_back(start, move), "the first move does no harm")
    along = tables_along(start, plan)
    also_ahead = _ahead(along, tables_along(start, _played_on(start, obvious_move)))
    counts = [count for count in ahead if count in also_ahead]
    _require(counts, "the obvious play does as well")
    puzzle = Puzzle("", start, goal_of(start, plan[: ahead[counts[0]]], counts[0]), None, 0, ())
    if played:
        _require(not finish(shortest_ways(puzzle, play_blank(start, move), _AFTER)).lines, "the move spoils nothing")
    worse = finish(advise_after(visible(start), move, QUICK))
    _require(not played or not puzzle.up_to_goal(worse.whole), "the move spoils nothing")

    ways = finish(shortest_ways(puzzle, start, _SHORTEST))
    _require(ways.lines and ways.is_complete, "too many tables")
    _require(len(ways.lines[0]) in LENGTHS, "too short or too long")
    _require(len(ways.lines) <= _MOST_WAYS, "too many ways")
    chances = {line: finish(chance_after(start, line)) for line in ways.lines}
    solution = max(chances, key=chances.__getitem__)
    loss = _loss(chances[solution], worse.chance)
    _require(loss >= _LEAST_LOSS, "the move costs little")
    _require(2 * min(chances.values()) >= chances[solution] + worse.chance, "a shortest way does harm")
    best = finish(advise(visible(start), _CLOSE))
    _require(puzzle.up_to_goal(best.whole), "a closer look has another plan")
    _require(_loss(best.chance, chances[solution]) < _LEAST_LOSS, "the solution is not the best plan")

    players = Players(puzzle := puzzle._replace(solution=solution))
    return Found(puzzle._replace(level=players.level()), played, loss, chances[solution], players.greedy_share())


def _require(condition: object, reason: str) -> None:
    if not condition:
        raise _PassedOverError(reason)


def _ahead(plan: list[Position], rival: list[Position]) -> dict[Count, int]:
    """Each count in which a plan gets further than a rival line, and after how many moves it has got furthest."""
    own, other = ([gains_between(plan[0], table) for table in tables] for tables in (plan[: LENGTHS.stop + 2], rival))
    ahead = {}
    for count in _COUNTS:
        along = [counts.of(count) for counts in own]
        if max(along) > max(counts.of(count) for counts in other) and (count != "joins" or max(along) <= _MOST_JOINS):
            ahead[count] = along.index(max(along))
    return ahead


def _habitual_move(habits: Habits, table: Position) -> Move | None:
    chance = Random(0)
    liked = ((habits(table, move), chance.random(), move) for move in moves_in_sight(table))
    merit, _, move = max(liked, default=(0, 0, DEAL))
    return move if merit else None


def _played_on(table: Position, player: Callable[[Position], Move | None]) -> Line:
    line: Line = ()
    while len(line) < _LONGEST_PLAY and (move := player(table)) and move != DEAL:
        table, line = play_blank(table, move), (*line, move)
    return line


def _up_to_a_turn(start: Position, line: Line) -> Line:
    turned = (made for made, table in enumerate(tables_along(start, line)) if gains_between(start, table).turns)
    return line[: next(turned, len(line))]


def _loss(chance: float, worse: float) -> float:
    """The share of the odds that is lost. The last hundredth on either side is noise."""
    before, after = ((share + 0.01) / (1.01 - share) for share in (chance, worse))
    return 1 - after / before
