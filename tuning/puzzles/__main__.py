"""python -m tuning.puzzles CACHE mine MINER GAME FIRST LAST, and then: python -m tuning.puzzles CACHE ship"""

import gc
from argparse import ArgumentParser, Namespace
from collections import Counter
from functools import lru_cache
from pathlib import Path
from time import process_time

from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES, Game
from suitruns._engine.rules import replay
from suitruns._fair.search import Effort
from suitruns._puzzles import shipped
from suitruns._puzzles.catalogue import entries, shipped_line, shipped_puzzle

from ..fair.compiled import line_of, play
from ..fair.weights import shipped_player
from . import cache
from .choices import choices, restraints
from .endings import endings
from .long_puzzles import MINERS
from .long_selection import long_chosen, second_round
from .miner import REASONS, Found, mine
from .selection import chosen, in_days

_MINERS = {**MINERS, "choices": choices, "restraints": restraints}
_EFFORT = Effort(usual=150, most=600)
# A game that is not yet as good as won or lost has more choices that matter.
_HASTY = Effort(usual=15, most=30)
_player = lru_cache(shipped_player)


def finds_in(miner: str, game: Game, number: int) -> list[Found]:
    if miner == "short":
        return list(mine(game, number))
    if miner == "endings":
        return list(endings(game, number))
    [record] = play(game, [number], _player(game), _HASTY if miner in ("choices", "restraints") else _EFFORT)
    return list(_MINERS[miner](replay(deal(game, number), line_of(game, record))))


def mine_games(args: Namespace) -> None:
    game, done = GAMES[args.game], cache.read(args.cache)
    # The searches make millions of tuples, and next to no cycles.
    gc.set_threshold(200_000)
    started, found = process_time(), 0
    for number in range(args.first, args.last + 1):
        if (args.miner, game.id, number) not in done:
            cache.add(args.cache, args.miner, game, number, finds := finds_in(args.miner, game, number))
            found += len(finds)
    print(f"{game.id}: {found} puzzles in {process_time() - started:.0f} s; passed over: {dict(REASONS.most_common())}")


def ship(args: Namespace) -> None:
    """Puzzles are only ever added. The first short ones and the first long ones are laid out in days."""
    old, days = [*map(shipped_puzzle, entries())], shipped.DAYS
    positions = {puzzle.position for puzzle in old}
    mined = (
        finds for (miner, *_game), finds in cache.read(args.cache).items() if (miner == "short") == bool(args.short)
    )
    fresh = (found for finds in mined for found in finds if found.puzzle.position not in positions)
    new = chosen(fresh, args.short) if args.short else long_chosen(fresh)
    new = [puzzle._replace(id=str(number)) for number, puzzle in enumerate(new if old else in_days(new), len(old) + 1)]
    if not args.short and not days:
        days = "".join(f"{' '.join(puzzle.id for puzzle in day)}\n" for day in second_round(old, new))
    lines = "".join(f"{shipped_line(puzzle)}\n" for puzzle in old + new)
    text = f'"""{shipped.__doc__}"""\n\nPUZZLES = """\\\n{lines}"""\n\nDAYS = """\\\n{days}"""\n'
    Path(shipped.__file__).write_text(text)
    facts = ((p.position.game.id, p.goal.kind, p.principle, p.level, len(p.solution)) for p in new)
    for column in zip(*facts, strict=True):
        print(dict(Counter(column).most_common()))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path, help="the file that keeps what has been mined")
    commands = parser.add_subparsers(required=True)
    mining = commands.add_parser("mine")
    mining.add_argument("miner", choices=["short", "endings", *_MINERS])
    mining.add_argument("game", choices=GAMES)
    mining.add_argument("first", type=int)
    mining.add_argument("last", type=int)
    mining.set_defaults(run=mine_games)
    shipping = commands.add_parser("ship")
    shipping.add_argument("--short", type=int, metavar="COUNT", help="add so many short ones, and not the long ones")
    shipping.set_defaults(run=ship)
    args = parser.parse_args()
    args.run(args)


if __name__ == "__main__":
    main()
