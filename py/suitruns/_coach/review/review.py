"""The review of a finished game: a function of its cards and moves alone, which fills in as the work is done."""

from collections.abc import Collection, Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from ..._engine.errors import InputError
from ..._engine.gains import count_gains, tables_along
from ..._engine.position import DEAL, Line, Position
from ..._engine.rules import is_won, play, replay
from ..._engine.unseen import has_unseen
from ..._fair import is_all_known, visible
from ..._jobs import Job, run_while
from ..._play.findings import CERTAIN, Findings, Mistake, Proof
from ..._solver import par
from ..judge.judgement import Judgement, parts
from ..judge.lines import prepares, shows_cards
from ..judge.stretch import Find, stretch_from, stretches_in
from .accuracy import accuracy
from .over_par import OverPar, over_par
from .proof import MOST_LOOKS, prove

MOST_MISTAKES = 8
_MOST_LUCK = 2
_LEAST_LUCK = 80
_FINDS_TRIED = 6


class JudgedStretch(NamedTuple):
    """The moves from position `first` to position `last`."""

    first: int
    last: int
    judged: Judgement


class Luck(NamedTuple):
    """The chance of winning, either side of seeing what the move in position `at` turned or dealt."""

    at: int
    before: int
    after: int


class GameReview:
    """Whatever it has found stays: going on, or looking further, only adds."""

    def __init__(
        self,
        start: Position,
        moves: Line,
        *,
        hinted: Collection[int] = (),
        clean_moves: int | None = None,
        dealt_winnable: bool = False,
        stored: Findings | None = None,
        known_par: Line | None = None,
        is_followed: bool = False,
        stops: Sequence[Mistake] = (),
    ) -> None:
        """`hinted` has the positions whose move a hint showed. Accuracy judges the first `clean_moves`, or all.

        `stops` are the stretches that the coach stopped, which may have been taken back.
        """
        self.moves, self.hinted, self.dealt_winnable = moves, hinted, dealt_winnable
        self.positions = list(accumulate(moves, play, initial=start)) if is_followed else replay(start, moves)
        # In a followed game, the cards that never turned up are unknown. Only a proof would need them.
        self.can_prove = not has_unseen(start)
        self.won = is_won(self.positions[-1])
        self.stage: Literal["weighing", "judging", "proving", "complete"] = "weighing"
        # The chance of winning in each position, as far as they have been worked out.
        self.chances: list[int] = []
        self.stretches: list[JudgedStretch] = []
        self.mistakes: list[Mistake] = []
        self.accuracy: int | None = None
        # What luck did to the chance in all, and what play did.
        self.luck: int | None = None
        self.play: int | None = None
        self.strokes: list[Luck] = []
        self.find: Find | None = None
        self.proof = Proof(len(moves), looks=MOST_LOOKS) if self.won else Proof()
        self.over_par: OverPar | None = None
        self._clean_moves = len(moves) if clean_moves is None else clean_moves
        self._known_par, self._stops = known_par, stops
        self._bounds = list(stretches_in(self.positions, moves, hinted))
        self._is_judged = False
        if stored and _fits(stored, self.positions, moves):
            self.mistakes = list(stored.mistakes)
            self.accuracy, self._is_judged = stored.accuracy, True
            self.luck, self.play = stored.luck, stored.play
            self.proof = self.proof if self.won else stored.proof
        self._work = self._study()

    @property
    def findings(self) -> Findings | None:
        """What to store; None until every stretch is judged. Its proof comes later."""
        in_order = tuple(sorted(self.mistakes, key=lambda mistake: mistake.at))
        return Findings(in_order, self.accuracy, self.proof, self.luck, self.play) if self._is_judged else None

    @property
    def went_wrong(self) -> list[Mistake]:
        return with_stops(self.mistakes, self._stops)

    @property
    def can_look_further(self) -> bool:
        won, _line, lost, looks = self.proof
        is_settled = (-1 if won is None else won) + 1 == (len(self.positions) if lost is None else lost)
        return self.can_prove and self.stage == "complete" and not is_settled and looks < MOST_LOOKS

    def looked_sound(self, at: int) -> bool:
        """Whether a move has been weighed, and its stretch was no mistake on what could be seen."""
        return any(first <= at < last and judged.is_sound for first, last, judged in self.stretches)

    def made_from(self, at: int) -> Line:
        """The moves that were played from a position to the end of their stretch."""
        return next(self.moves[at:last] for _first, last in self._bounds if last > at)

    def study(self) -> Job[None]:
        """Work until the stage is complete. Closing this only pauses the work: the next call goes on with it."""
        yield from run_while(self._work, lambda _examined: True)

    def look_further(self) -> None:
        """Give `study` a longer search for the move that lost."""
        if self.can_look_further:
            self.stage, self._work = "proving", self._prove()

    def _study(self) -> Job[None]:
        yield from self._weigh()
        self.stage = "judging"
        if self.luck is None:
            yield from self._judge()
        self._share_out()
        self.find = yield from self._best_find()
        self.stage = "proving"
        if self.can_prove and not self.proof.looks:
            yield from self._prove()
        if self.won and (line := self._known_par or (yield from par(self.positions[0]))):
            self.over_par = over_par(self.positions, self.moves, line)
        self.stage = "complete"

    def _weigh(self) -> Job[None]:
        for first, last in self._bounds:
            if self.won and is_all_known(visible(self.positions[first])):
                # The player's own moves show that nothing was thrown away from here on.
                break
            judged = yield from stretch_from(self.positions[first]).judge(self.moves[first:last])
            self.stretches.append(JudgedStretch(first, last, judged))
            self.chances += [judged.chance] * (last - first)
            yield 0
        end = CERTAIN if self.won else parts((yield from stretch_from(self.positions[-1]).prepare()).chance)
        self.chances += [end] * (len(self.positions) - len(self.chances))

    def _judge(self) -> Job[None]:
        own = [stretch for stretch in self.stretches if stretch.first not in self.hinted]
        # What an earlier release found, move by move, stays.
        new = (each for each in own if not any(each.first <= known.at < each.last for known in self.mistakes))
        costly = sorted((stretch for stretch in new if stretch.judged.size), key=lambda stretch: -stretch.judged.cost)
        for first, last, _judged in costly[: MOST_MISTAKES - len(self.mistakes)]:
            self.mistakes.append(
                (yield from stretch_from(self.positions[first]).mistake(self.moves[first:last], first))
            )
        if self._is_judged:
            return
        # The first stop ended the clean game, and to leave it out would flatter.
        stopped = [(stop, len(stop.played_line) or 1) for stop in self._stops[:1] if stop.at <= self._clean_moves]
        clean = self._stops[0].at if stopped else self._clean_moves
        self.accuracy = accuracy([*((judged, last - first) for first, last, judged in own if last <= clean), *stopped])
        self._is_judged = True

    def _share_out(self) -> None:
        """Luck is what the new cards did, unless counting the pack told them. The rest of the change is play."""
        strokes = [
            Luck(last - 1, judged.chance - judged.cost, self.chances[last])
            for _first, last, judged in self.stretches
            if shows_cards(self.positions[last - 1], self.moves[last - 1])
            and not is_all_known(visible(self.positions[last - 1]))
        ]
        for first, last, judged in self.stretches:
            for at in (mistake.at + 1 for mistake in self.mistakes if first <= mistake.at < last):
                self.chances[at:last] = [judged.chance - judged.cost] * (last - at)
        self.luck = sum(after - before for _at, before, after in strokes)
        self.play = self.chances[-1] - self.chances[0] - self.luck

        def swing(luck: Luck) -> int:
            """In a game that was not won, only bad luck is told."""
            return abs(luck.after - luck.before) if self.won else luck.before - luck.after

        least = _LEAST_LUCK if self.won or self.mistakes else 5
        self.strokes = sorted((luck for luck in strokes if swing(luck) >= least), key=swing, reverse=True)[:_MOST_LUCK]

    def _best_find(self) -> Job[Find | None]:
        """Among the sound stretches that look ahead, those in which the game was most open are tried."""
        positions, moves = self.positions, self.moves
        deep = [each for each in self.stretches if prepares(positions[each.first], moves[each.first : each.last])]
        deep.sort(key=lambda each: (not each.judged.is_sound, abs(2 * each.judged.chance - CERTAIN)))
        finds = []
        for first, last, _judged in deep[:_FINDS_TRIED]:
            finds.append((yield from stretch_from(positions[first]).find(moves[first:last], first)))
        return max(filter(None, finds), key=lambda find: find.edge, default=None)

    def _prove(self) -> Job[None]:
        best = {first: judged.best.moves for first, _last, judged in self.stretches}
        best[len(self.moves)] = (yield from stretch_from(self.positions[-1]).prepare()).moves
        plans = [best.get(at, ()) for at in range(len(self.positions))]
        self.proof = yield from prove(self.positions, self.moves, self.proof, plans)
        self.stage = "complete"


def with_stops(mistakes: Sequence[Mistake], stops: Sequence[Mistake]) -> list[Mistake]:
    """A stop that the player overrode is among the mistakes already."""
    made = {(mistake.chance, mistake.cost) for mistake in mistakes}
    return [*mistakes, *(stop for stop in stops if (stop.chance, stop.cost) not in made)]


def _fits(stored: Findings, positions: list[Position], moves: Line) -> bool:
    """Whether stored findings are true of this game. Any that are not are only a cache gone bad."""
    won, line, lost, _looks = stored.proof
    try:
        for mistake in stored.mistakes:
            start, lines, gain = positions[mistake.at], (mistake.played_line, mistake.better_line), mistake.gain
            if (mistake.played_line or (DEAL,))[0] != moves[mistake.at]:
                return False
            if any(len(replay(start, line)) != len(tables_along(start, line)) for line in lines):
                return False
            if gain.kind not in ("alive", "shape") and gain[1:] != tuple(
                count_gains(start, line).of(gain.kind) for line in lines
            ):
                return False
        is_ordered = lost is None or (-1 if won is None else won) < lost < len(positions)
        return is_ordered and (won is None or is_won(replay(positions[won], line)[-1]))
    except (InputError, IndexError):
        return False
