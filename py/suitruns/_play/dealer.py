"""Finding proven deals, ahead of time where there is any."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from .._engine.deals import LAST_DEAL
from .._engine.games import Game
from .._engine.notation import format_moves, parse_moves
from .._engine.position import Line
from .._engine.rules import is_won, replay
from .._solver import search
from .allowance import Allowance, Job, Timer
from .origin import Origin
from .saves import origin_record, parse_origin
from .store import Record, Store, typed

# Another shuffle is cheaper than a hard candidate. Each miss earns the next a little longer, for slow devices.
_CANDIDATE_SECONDS = {"run": 1.0, "tail": 0.1}
_PATIENCE = 1.1
POLISH_SECONDS = {"run": 1.2, "tail": 0.3}


class Proven(NamedTuple):
    origin: Origin
    line: Line
    polished: bool = False


def _parse_proven(record: Record) -> Proven:
    proven = Proven(parse_origin(record), parse_moves(typed(record, "proof", str)), typed(record, "polished", bool))
    if not is_won(replay(proven.origin.start(), proven.line)[-1]):
        raise ValueError("bad proof")
    return proven


class Dealer:
    def __init__(self, store: Store, timer: Timer, random: Random) -> None:
        self._store = store
        self._timer = timer
        self._random = random

    def random_deal(self, game: Game) -> Job[Proven]:
        return self._first_proven(game, (self._random.randint(1, LAST_DEAL) for _ in count()))

    def deal_after(self, origin: Origin) -> Job[Proven]:
        numbers = (number % LAST_DEAL + 1 for number in count(origin.number))
        return self._first_proven(origin.game, numbers, least_seconds=2)

    def ready(self, game: Game) -> Proven | None:
        proven = self._store.read(f"next:{game.id}", _parse_proven)
        return proven if proven and proven.origin.game is game else None

    def take_ready(self, game: Game) -> Proven | None:
        proven = self.ready(game)
        self._store.remove(f"next:{game.id}")
        return proven

    def needs_preparing(self, game: Game) -> bool:
        self.ready(game)  # Sets aside a damaged one.
        return f"next:{game.id}" not in self._store.texts

    def prepare(self, game: Game) -> Job[None]:
        self._keep((yield from self.random_deal(game)))

    def polish(self, proven: Proven) -> Job[None]:
        lines = [proven.line]
        allowance = Allowance(self._timer, POLISH_SECONDS[proven.origin.game.moves])
        yield from allowance.shorten(proven.origin.start(), proven.line, lines.append)
        self._keep(Proven(proven.origin, lines[-1], polished=True))

    def _keep(self, proven: Proven) -> None:
        record = {**origin_record(proven.origin), "proof": format_moves(proven.line), "polished": proven.polished}
        self._store.write(f"next:{proven.origin.game.id}", record)

    def _first_proven(self, game: Game, numbers: Iterator[int], least_seconds: float = 0) -> Job[Proven]:
        seconds = max(least_seconds, _CANDIDATE_SECONDS[game.moves])
        while True:
            origin = Origin(game, next(numbers))
            outcome = yield from Allowance(self._timer, seconds).run(search(origin.start()))
            if outcome.verdict == "winnable":
                return Proven(origin, outcome.moves)
            if outcome.verdict == "unknown":
                seconds *= _PATIENCE
            yield
