"""The puzzles in one game. A plain player plays it, and wherever that would spoil it, the fair player's plan is played.

Each test of a position is dearer than the one before, and most positions fail the first.
"""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from suitruns._coach.judge.lines import undoing_move
from suitruns._engine.deals import deal
from suitruns._engine.gains import Count, gains_between, moves_in_sight, play_blank, tables_along
from suitruns._engine.games import Game
from suitruns._engine.position import DEAL, Line, Move, Position
from suitruns._engine.rules import is_won, play, refusal
from suitruns._fair import QUICK, advise_after, visible
from suitruns._fair.search import Effort, Plan, search
from suitruns._fair.sight import blind
from suitruns._fair.tuned import estimate, vectors_for
from suitruns._jobs import finish
from suitruns._puzzles.own import chance_after, goal_of
from suitruns._puzzles.puzzle import LENGTHS, Goal, Puzzle
from suitruns._puzzles.search import shortest_lines
from suitruns._puzzles.tables import Reached, Tables
from tuning.plain_player import Habits, careless, sensible

from .players import Players, obvious_play

_COUNTS: tuple[Count, ...] = ("runs", "gaps", "turns", "joins")
_FIRST, _CLOSE = Effort(usual=60, most=120), Effort(usual=250, most=250, varied=150)
# In tables: the search for a way after the plain player's move, and that for the shortest ways.
_AFTER, _SHORTEST = 400, 2500
# A game with less of a chance has no more to teach, and nor has a game of Spider with more.
_HOPELESS, _SAFE = 0.015, 0.995
# The share of the odds that the plain player's move must lose, and that the solution must not.
_LEAST_LOSS = 0.15
# A goal with more shortest ways than this has no one idea.
_MOST_LINES = 6
_MOST_JOINS = 3
_LONGEST_PLAY = 24
_LONGEST_GAME = 400

# Why positions were passed over.
REASONS: Counter[str] = Counter()


class Found(NamedTuple):
    puzzle: Puzzle
    # The move that spoils it, and how the plain player goes on. Empty for a deal.
    played: Line
    # The share of the odds that the move loses, and the chance after the solution.
    loss: float
    chance: float
    # How often a greedy player solves it, and how many moves ahead a player must see to solve it nearly always.
    greedy: float
    depth: int


class PassedOverError(Exception):
    pass


def mine(game: Game, number: int) -> Iterator[Found]:
    is_spider = game.family == "spider"
    habits = careless if is_spider and number % 2 else sensible
    position, made = deal(game, number), 0
    while made < _LONGEST_GAME and not is_won(position):
        chance, plan = outlook(position, _FIRST)
        if not plan.moves or chance < _HOPELESS or (is_spider and chance > _SAFE):
            return
        moves, along = plan.moves, tables_along(blind(visible(position)), plan.whole)
        tables = Tables(along[0], Goal("win"))
        for step, table in enumerate(along[: len(moves)]):
            played, reached = _plain_play(table, habits)
            planned = [*map(tables.node, along[step:])]
            if not (ahead := _ahead(tables, planned, [*map(tables.node, reached)])):
                REASONS["the plain player does as well"] += 1
                # In the Scorpion family it would soon lose, by errors that no count shows.
                if is_spider and played and not step:
                    moves = _up_to_a_turn(played, reached)
                break
            try:
                require(played[:1] != plan.whole[step : step + 1], "the first move does no harm")
                ahead = {
                    count: ahead[count]
                    for count in _ahead(tables, planned, obvious_play(tables, planned[0]))
                    if count in ahead
                }
                require(ahead, "the obvious play does as well")
                count, length = next(iter(ahead.items()))
                yield _puzzle_at(table, plan.whole[step:][:length], count, played)
            except PassedOverError as error:
                REASONS[str(error)] += 1
            else:
                # The rest of the plan would be the same puzzle again.
                moves = plan.whole
                break
        for move in moves:
            position = play(position, move)
        made += len(moves)


def _puzzle_at(start: Position, plan: Line, count: Count, played: Line) -> Found:
    puzzle = Puzzle("", start, goal_of(start, plan, count), None, 0, ())
    require(len(plan) > 1, "too short or too long")
    require(start.columns.count(()) < 2 or start.game.family == "scorpion", "too free a table")
    spoilt = _chance_on_spoiling(puzzle, plan, played[0]) if played else chance_on_dealing(start)

    ways = finish(shortest_lines(puzzle, start, _SHORTEST))
    require(ways.lines and ways.is_complete, "too many tables")
    require(len(ways.lines[0]) in LENGTHS, "too short or too long")
    require(len(ways.lines) <= _MOST_LINES, "too many ways")
    chances = {line: _chance_after(start, line) for line in ways.lines}
    solution = max(chances, key=chances.__getitem__)
    chance, loss = chances[solution], _loss(chances[solution], spoilt)
    require(loss >= _LEAST_LOSS, "the move costs little")
    require(2 * min(chances.values()) >= chance + spoilt, "a shortest way does harm")
    best_chance, best = outlook(start, _CLOSE)
    require(puzzle.up_to_goal(best.whole), "a closer look has another plan")
    require(_loss(best_chance, chance) < _LEAST_LOSS, "the solution is not the best plan")

    players = Players(puzzle := puzzle._replace(solution=solution))
    return Found(puzzle, played, loss, chance, players.greedy_share(), players.depth_needed())


def _chance_on_spoiling(puzzle: Puzzle, plan: Line, move: Move) -> float:
    start, after = puzzle.position, play_blank(puzzle.position, move)
    require(not undoing_move(start, move), "the first move does no harm")
    require(not _still_works(puzzle, after, plan), "the move spoils nothing")
    require(not finish(shortest_lines(puzzle, after, _AFTER)).lines, "the move spoils nothing")
    chance, rest = outlook(after, QUICK)
    require(not puzzle.up_to_goal((move, *rest.whole)), "the move spoils nothing")
    return chance if start.game.family == "spider" else _chance_after(start, (move,))


def _still_works(puzzle: Puzzle, table: Position, plan: Line) -> bool:
    for move in plan:
        if not refusal(table, move) and len(along := tables_along(table, (move,))) > 1:
            table = along[-1]
    return puzzle.is_solved(table)


def require(condition: object, reason: str) -> None:
    if not condition:
        raise PassedOverError(reason)


def outlook(table: Position, effort: Effort) -> tuple[float, Plan]:
    """The fair player's chance and plan, without its costly study of endings."""
    seen = visible(table)
    found = finish(search(seen, vectors_for(seen), effort))
    return estimate(seen, found), found.plan or Plan((), 0)


def _chance_after(start: Position, line: Line) -> float:
    """Dead ends, which the network does not see, decide the Scorpion family."""
    if start.game.family == "scorpion":
        return finish(chance_after(start, line))
    return outlook(tables_along(start, line)[-1], QUICK)[0]


def chance_on_dealing(start: Position) -> float:
    return 0 if refusal(start, DEAL) else finish(advise_after(visible(start), DEAL, QUICK)).chance


def _loss(chance: float, worse: float) -> float:
    """The share of the odds that is lost. The last hundredth on either side is noise."""
    before, after = ((share + 0.01) / (1.01 - share) for share in (chance, worse))
    return 1 - after / before


def _ahead(tables: Tables, plan: list[Reached], rival: list[Reached]) -> dict[Count, int]:
    """Each count in which a plan gets further than a rival line, and after how many moves it has got furthest."""
    own, other = ([*map(tables.counts, nodes)] for nodes in (plan, rival))
    ahead = {}
    for count in _COUNTS:
        along = [counts.of(count) for counts in own]
        is_too_many = count == "joins" and max(along) - along[0] > _MOST_JOINS
        if max(along) > max(counts.of(count) for counts in other) and not is_too_many:
            ahead[count] = along.index(max(along))
    return ahead


def _plain_play(table: Position, habits: Habits) -> tuple[Line, list[Position]]:
    """The moves until the player would deal or has none left, and the tables along them."""
    line, tables, random = list[Move](), [table], Random(0)
    while len(line) < _LONGEST_PLAY:
        liked = ((habits(table, move), random.random(), move) for move in moves_in_sight(table))
        merit, _, move = max(liked, default=(0, 0, DEAL))
        if not merit:
            break
        line.append(move)
        tables.append(table := play_blank(table, move))
    return tuple(line), tables


def _up_to_a_turn(line: Line, tables: list[Position]) -> Line:
    turned = (made for made, table in enumerate(tables) if gains_between(tables[0], table).turns)
    return line[: next(turned, len(line))]
