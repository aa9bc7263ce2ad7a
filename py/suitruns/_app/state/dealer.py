"""Finding proven deals of the difficulty that is wanted, ahead of time where there is any."""

from collections.abc import Iterator, Mapping
from itertools import count
from random import Random
from typing import Any, NamedTuple

from suitruns._engine.deals import LAST_DEAL
from suitruns._engine.games import Game
from suitruns._engine.notation import format_moves, parse_moves
from suitruns._engine.position import Line
from suitruns._engine.rules import is_won, replay
from suitruns._fair import EASY_DEALS, easy_is_rare, grade, is_plainly_easy
from suitruns._jobs import Job
from suitruns._play.allowance import Allowance, Timer
from suitruns._play.origin import Dealt, Numbered, Origin
from suitruns._play.settings import Difficulty
from suitruns._solver import search
from suitruns._store import NEXT, Archive

# Another shuffle is cheaper than a hard candidate. Each miss earns the next a little longer, for slow devices.
_SECONDS_PER_CARD = {"spider": 0.01, "scorpion": 0.002}
_PATIENCE = 1.1


class Proven(NamedTuple):
    origin: Origin
    line: Line
    # Empty if nobody has needed it yet.
    grade: str = ""
    is_random: bool = False


class Dealer:
    def __init__(self, archive: Archive, timer: Timer, random: Random) -> None:
        self._records = archive.records
        self._timer = timer
        self._random = random

    def awaited_deal(self, game: Game, difficulty: Difficulty) -> Job[Proven]:
        """Where the search for an easy deal can take many seconds, a player who waits gets one that is known."""
        if difficulty != "easy" or game.id not in EASY_DEALS:
            return (yield from self._random_deal(game, difficulty))
        known = EASY_DEALS[game.id].split()
        proven = yield from self._first_proven(game, (int(self._random.choice(known)) for _ in count()))
        return proven._replace(grade=difficulty)

    def _random_deal(self, game: Game, difficulty: Difficulty) -> Job[Proven]:
        numbers = (self._random.randint(1, LAST_DEAL) for _ in count())
        sieve = difficulty == "easy" and easy_is_rare(game)
        while True:
            proven = (yield from self._first_proven(game, numbers, sieve=sieve))._replace(is_random=True)
            if difficulty == "any":
                return proven
            if sieve or (yield from grade(proven.origin.start())) == difficulty:
                return proven._replace(grade=difficulty)

    def deal_after(self, origin: Dealt) -> Job[Proven]:
        numbers = (number % LAST_DEAL + 1 for number in count(origin.number))
        return self._first_proven(origin.game, numbers, least_seconds=2)

    def has_ready(self, game: Game, difficulty: Difficulty) -> bool:
        return self._records.get(NEXT, _slot(game, difficulty)) is not None

    def take_ready(self, game: Game, difficulty: Difficulty) -> Proven | None:
        record = self._records.get(NEXT, _slot(game, difficulty))
        self._records.remove(NEXT, _slot(game, difficulty))
        return None if record is None else _replayed(game, record)

    def prepare(self, game: Game, difficulty: Difficulty) -> Job[None]:
        origin, line, graded, _is_random = yield from self._random_deal(game, difficulty)
        graded = graded or (yield from grade(origin.start()))
        assert isinstance(origin, Numbered)
        record = {"deal": origin.number, "proof": format_moves(line), "grade": graded}
        self._records.put(NEXT, record, _slot(game, difficulty))

    def _first_proven(
        self, game: Game, numbers: Iterator[int], least_seconds: float = 0, *, sieve: bool = False
    ) -> Job[Proven]:
        seconds = max(least_seconds, _SECONDS_PER_CARD[game.family] * len(game.pack))
        while True:
            origin = Numbered(game, next(numbers))
            if sieve and not (yield from is_plainly_easy(origin.start())):
                continue
            outcome = yield from Allowance(self._timer, seconds).run(search(origin.start()))
            if outcome.verdict == "winnable":
                return Proven(origin, outcome.moves)
            if outcome.verdict == "unknown":
                seconds *= _PATIENCE
            yield 0


def _slot(game: Game, difficulty: Difficulty) -> str:
    return game.id if difficulty == "any" else f"{game.id}:{difficulty}"


def _replayed(game: Game, record: Mapping[str, Any]) -> Proven | None:
    """A prepared deal whose line still wins. Any other is only a cache gone bad."""
    try:
        origin, line = Numbered(game, int(record["deal"])), parse_moves(record["proof"])
        proven = Proven(origin, line, str(record.get("grade", "")), is_random=True)
        return proven if is_won(replay(proven.origin.start(), proven.line)[-1]) else None
    except (ValueError, LookupError, TypeError):
        return None
