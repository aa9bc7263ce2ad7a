"""The stretch, from one new card or deal to the next: the one unit in which play is judged."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from ..._engine.errors import InputError
from ..._engine.gains import table_after
from ..._engine.position import DEAL, Line, Move, Position
from ..._engine.rules import is_short_of_cards, play, settle, shift
from ..._fair import QUICK, FairAdvice, Visible, advise, is_all_known, visible
from ..._fair.search import Effort
from ..._fair.sight import blind
from ..._jobs import Job
from ..._play.findings import Gain, Mistake, Size
from .contrast import claim, contrast, lead
from .judgement import Judgement, best_plan, compared, weigh
from .lines import prepares, shows_cards, undoing_move
from .principles import principle_broken

# What the coach stops a player for: big mistakes only, or all that matter.
Strictness: TypeAlias = Literal["big", "all"]

_TOO_COSTLY_TO_PASS = 80
_FURTHER = Effort(usual=200, most=3000, varied=2400)
# A find beats what one move of sight would play by this share of the odds.
_ONE_MOVE = Effort(usual=1, most=20)
_LEAST_EDGE = 0.3


class Find(NamedTuple):
    """A plan that the player found, where the obvious one gains less."""

    at: int
    line: Line
    obvious_line: Line
    # The obvious line's count is the played one here.
    gain: Gain
    edge: float


def is_stop(size: Size | None, strictness: Strictness) -> bool:
    return size is not None and (strictness == "all" or size != "slip")


def ends_stretch(position: Position, move: Move) -> bool:
    """A new card does. Where those are few or none, so does each move that cannot be taken back.

    So does a run that lifts and leaves too few cards to deal on, since no card will come after that.
    """
    if shows_cards(position, move):
        return True
    has_few_cards = position.game.family == "scorpion" or not (position.stock or any(position.hidden))
    if has_few_cards:
        return not undoing_move(position, move)
    return is_short_of_cards(settle(shift(position, move))) and not is_short_of_cards(position)


def stretches_in(positions: Sequence[Position], moves: Line, hinted: Collection[int] = ()) -> Iterator[tuple[int, int]]:
    """The first position of each, and its last. The last stretch may be unfinished, and a hinted move stands alone."""
    first = 0
    for last, move in enumerate(moves, 1):
        if last == len(moves) or last in hinted or last - 1 in hinted or ends_stretch(positions[last - 1], move):
            yield first, last
            first = last


def checked_stretch(position: Position, line: Line) -> Line:
    """The line, if it is legal and no move but its last shows a card. The position may have unseen cards."""
    if not line:
        raise InputError("give at least one move to check")
    table = blind(visible(position))
    for number, move in enumerate(line, 1):
        try:
            before, table = table, play(table, move)
        except InputError as error:
            raise InputError(f"move {number} ({move}) is illegal: {error}") from None
        if number < len(line) and shows_cards(before, move):
            does = "deals" if move == DEAL else "turns a card"
            raise InputError(f"move {number} ({move}) {does}, which ends the stretch; check each stretch by itself")
    return line


def stretch_from(position: Position) -> "Stretch":
    """Each answer depends on the table alone, so what was worked out during play serves the review too."""
    return _stretch_on(visible(position))


def forget_stretches() -> None:
    _stretch_on.cache_clear()


class Stretch:
    """One start, and the lines that are tried from it. Only a line's last move may turn a card or deal."""

    def __init__(self, seen: Visible) -> None:
        self._seen = seen
        self._best: FairAdvice | None = None
        self._judged: dict[Line, Judgement] = {}
        self._mistakes: dict[tuple[Line, bool], Mistake] = {}

    def prepare(self) -> Job[FairAdvice]:
        """The best plan, which can be sought while the player thinks."""
        self._best = self._best or (yield from best_plan(self._seen))
        return self._best

    def judge(self, line: Line) -> Job[Judgement]:
        """A line that does not end the stretch is valued with its best continuation."""
        if line not in self._judged:
            judged = yield from weigh(self._seen, line, (yield from self.prepare()))
            if judged.size == "slip" and judged.cost < _TOO_COSTLY_TO_PASS and not judged.is_dead_end:
                kind, _counts = claim(blind(self._seen), judged.played.whole, judged.best.whole)
                judged = judged._replace(is_excused=kind == "shape")
            self._judged[line] = judged
        return self._judged[line]

    def further_plan(self) -> Job[Line]:
        """After a stop there is time to look further for the best plan. The coach would pass it."""
        near, far = (yield from self.prepare()), (yield from best_plan(self._seen, _FURTHER))
        is_better = far.moves and far.chance > near.chance and not (yield from self.judge(far.moves)).size
        return far.moves if is_better else near.moves

    def mistake(self, line: Line, at: int = 0, *, from_start: bool = False) -> Job[Mistake]:
        """For a line that has a size, and starts in position `at`. It is told from where it went wrong."""
        key = line, from_start
        if key not in self._mistakes:
            judged = yield from self.judge(line)
            sound, best = (0, judged.best) if from_start else (yield from self._sound_part(line, judged))
            start = table_after(blind(self._seen), line[:sound])
            rest = judged._replace(best=_after(best, sound), played=_after(judged.played, sound))
            played, better, gain = yield from contrast(visible(start), line[sound:], rest)
            principle = principle_broken(start, played, better, gain.kind, deals=line[-1] == DEAL)
            size = judged.size or "slip"
            self._mistakes[key] = Mistake(sound, size, principle, judged.chance, judged.cost, played, better, gain)
        return self._mistakes[key]._replace(at=at + self._mistakes[key].at)

    def find(self, line: Line, at: int = 0) -> Job[Find | None]:
        """None unless the line is sound, took looking ahead, and has a count to show for it."""
        own = yield from self.judge(line)
        if not own.is_sound or not prepares(blind(self._seen), line) or is_all_known(self._seen):
            return None
        obvious = (yield from advise(self._seen, _ONE_MOVE)).moves
        if obvious[:1] in ((), (DEAL,), line[:1]):
            return None
        other = compared(self._seen, own.played, (yield from self.judge(obvious)).played)
        made, worse = tuple(move for move in line if move != DEAL), other.played.whole
        gain = lead(blind(self._seen), worse, made)
        is_find = other.odds_lost >= _LEAST_EDGE and gain.kind != "shape"
        return Find(at, made, worse, gain, other.odds_lost) if is_find else None

    def _sound_part(self, line: Line, judged: Judgement) -> Job[tuple[int, FairAdvice]]:
        """How many of the first moves gave next to nothing away, and the best plan that begins with them."""
        sound, best, spoilt = 0, judged.best, len(line)
        while sound + 1 < spoilt:
            made = (sound + spoilt + 1) // 2
            early = yield from weigh(self._seen, line[:made], best, QUICK)
            lost = compared(self._seen, judged.best, early.played)
            if lost.size is None and 4 * lost.cost <= judged.cost and early.played.chance > judged.played.chance:
                sound, best = made, early.played
            else:
                spoilt = made
        return sound, best


_stretch_on = lru_cache(maxsize=400)(Stretch)


def _after(advice: FairAdvice, made: int) -> FairAdvice:
    return advice._replace(moves=advice.moves[made:], whole=advice.whole[made:])
