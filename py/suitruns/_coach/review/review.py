"""The review of a finished game: a function of its cards and moves alone, which fills in as the work is done."""

from collections.abc import Collection
from heapq import heapify, heappop, heappush
from itertools import accumulate
from typing import Literal, NamedTuple

from ..._engine.errors import InputError
from ..._engine.gains import count_gains, tables_along
from ..._engine.position import DEAL, Line, Position
from ..._engine.rules import is_won, play, replay
from ..._engine.unseen import has_unseen
from ..._fair import Advice, Visible, is_all_known, visible
from ..._fair.sight import blind
from ..._jobs import Job, run_while
from ..._play.findings import Findings, Mistake, Proof
from ..._solver import par
from ..judge.dead_ends import is_doomed
from ..judge.judgement import Judgement, closer_look, first_look, glance, parts, way_back
from .accuracy import accuracy
from .mistakes import Find, as_find, edge, explained, obvious_move
from .over_par import OverPar, over_par
from .proof import MOST_LOOKS, prove

MOST_MISTAKES = 8
_MOST_LUCK = 2
_LEAST_LUCK = 0.08
# So many moves are tried as the best find, and so many of those get a closer look.
_FINDS_TRIED = 40
_FINDS_CHECKED = 4


class Luck(NamedTuple):
    """The chance of winning, either side of seeing what the move in position `at` turned or dealt."""

    at: int
    before: float
    after: float


class Review:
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
    ) -> None:
        """`hinted` has the positions whose move a hint showed. Accuracy judges the first `clean_moves`, or all."""
        self.moves, self.hinted, self.dealt_winnable = moves, hinted, dealt_winnable
        self.positions = list(accumulate(moves, play, initial=start)) if is_followed else replay(start, moves)
        # In a followed game, the cards that never turned up are unknown. Only a proof would need them.
        self.can_prove = not has_unseen(start)
        self.won = is_won(self.positions[-1])
        self.stage: Literal["weighing", "judging", "proving", "complete"] = "weighing"
        # The chance of winning in each position, as far as they have been worked out.
        self.chances: list[float] = []
        # The costliest first, which is also the order in which they are found.
        self.mistakes: list[Mistake] = []
        self.accuracy: int | None = None
        self.luck: list[Luck] = []
        self.find: Find | None = None
        self.proof = Proof(len(moves), looks=MOST_LOOKS) if self.won else Proof()
        self.over_par: OverPar | None = None
        self._clean_moves = len(moves) if clean_moves is None else clean_moves
        self._known_par = known_par
        self._advice: dict[Visible, Advice] = {}
        self._first_looks: list[Judgement] = []
        self._is_judged = False
        if stored and _fits(stored, self.positions, moves):
            self.mistakes = sorted(stored.mistakes, key=lambda mistake: (-mistake.cost, mistake.at))
            self.accuracy, self._is_judged = stored.accuracy, True
            self.proof = self.proof if self.won else stored.proof
        self._work = self._study()

    @property
    def findings(self) -> Findings | None:
        """What to store; None until every move is judged. Its proof comes later."""
        in_order = tuple(sorted(self.mistakes, key=lambda mistake: mistake.at))
        return Findings(in_order, self.accuracy, self.proof) if self._is_judged else None

    @property
    def can_look_further(self) -> bool:
        won, _line, lost, looks = self.proof
        is_settled = (-1 if won is None else won) + 1 == (len(self.positions) if lost is None else lost)
        return self.can_prove and self.stage == "complete" and not is_settled and looks < MOST_LOOKS

    def looked_sound(self, at: int) -> bool:
        """Whether a move has been weighed, and was beyond suspicion on what could be seen."""
        return at < len(self._first_looks) and self._first_looks[at].at_worst.size is None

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
        if not self._is_judged:
            yield from self._judge()
        self.luck = yield from self._strokes_of_luck()
        self.find = yield from self._best_find()
        self.stage = "proving"
        if self.can_prove and not self.proof.looks:
            yield from self._prove()
        if self.won and (line := self._known_par or (yield from par(self.positions[0]))):
            self.over_par = over_par(self.positions, self.moves, line)
        self.stage = "complete"

    def _glance(self, seen: Visible) -> Job[Advice]:
        if seen not in self._advice:
            self._advice[seen] = yield from glance(seen)
        return self._advice[seen]

    def _weigh(self) -> Job[None]:
        for at, move in enumerate(self.moves):
            seen = visible(self.positions[at])
            if self.won and is_all_known(seen):
                # The player's own moves show that nothing was thrown away from here on.
                break
            judged = self._as_planned(at) or (yield from first_look(seen, move, self._glance))
            self._first_looks.append(judged)
            self.chances.append(max(judged.best.chance, judged.played.chance))
            yield 0
        last = 1.0 if self.won else (yield from self._glance(visible(self.positions[-1]))).chance
        self.chances += [last] * (len(self.positions) - len(self.chances))

    def _as_planned(self, at: int) -> Judgement | None:
        """A move that goes on with the best plan after the last one costs nothing, and needs no search."""
        plan = self._first_looks[at - 1].played if at and not self._shows_cards(at - 1) else None
        if plan is None or plan.moves[:2] != self.moves[at - 1 : at + 1]:
            return None
        rest = plan._replace(moves=plan.moves[1:], whole=plan.whole[1:])
        return Judgement(rest, rest, parts(rest.chance), 0)

    def _judge(self) -> Job[None]:
        """A mistake is listed once no other move can turn out to have cost more."""
        judged = {at: self._first_looks[at] for at in self._decisions()}
        queue = [(-first.at_worst.cost, at, False) for at, first in judged.items()]
        heapify(queue)
        while queue:
            _cost, at, is_checked = heappop(queue)
            seen = visible(self.positions[at])
            if not is_checked:
                judged[at] = yield from closer_look(seen, self.moves[at], judged[at])
                heappush(queue, (-judged[at].cost, at, True))
            elif len(self.mistakes) < MOST_MISTAKES and (mistake := (yield from explained(seen, at, judged[at]))):
                self.mistakes.append(mistake)
        self.accuracy = accuracy(judgement for at, judgement in judged.items() if at < self._clean_moves)
        self._is_judged = True

    def _decisions(self) -> list[int]:
        """The positions in which the player chose a move that could not be taken back."""
        weighed = range(len(self._first_looks))
        return [at for at in weighed if at not in self.hinted and not way_back(self.positions[at], self.moves[at])]

    def _strokes_of_luck(self) -> Job[list[Luck]]:
        """The largest; in a game that was not won, only the bad ones."""
        blamed = {mistake.at for mistake in self.mistakes}
        strokes = [
            Luck(at, judged.played.chance, self.chances[at + 1])
            for at, judged in enumerate(self._first_looks)
            if at not in blamed and self._shows_cards(at) and not is_all_known(visible(self.positions[at]))
        ]

        def swing(luck: Luck) -> float:
            return abs(luck.after - luck.before) if self.won else luck.before - luck.after

        least = _LEAST_LUCK if self.won or self.mistakes else 0.005
        chosen = []
        for luck in sorted((luck for luck in strokes if swing(luck) >= least), key=swing, reverse=True)[:_MOST_LUCK]:
            # No card is to blame if every card would have lost.
            if not (yield from is_doomed(visible(self.positions[luck.at]), (self.moves[luck.at],))):
                chosen.append(luck)
        return chosen

    def _shows_cards(self, at: int) -> bool:
        return self.moves[at] == DEAL or self.positions[at].hidden != self.positions[at + 1].hidden

    def _best_find(self) -> Job[Find | None]:
        """Where the obvious move would have cost most, among the moves whose plan the player then saw through."""
        blamed = {mistake.at for mistake in self.mistakes}
        sound = [at for at in self._decisions() if at not in blamed and self._follows_through(at)]
        tempting = []
        for at in sorted(sound, key=lambda at: abs(self.chances[at] - 0.5))[:_FINDS_TRIED]:
            seen = visible(self.positions[at])
            if (obvious := obvious_move(blind(seen))) and obvious != self.moves[at]:
                other = yield from first_look(seen, obvious, self._glance)
                tempting.append((edge(self._first_looks[at].played.chance, other.played.chance), at, obvious))
            yield 0
        for _edge, at, obvious in sorted(tempting, reverse=True)[:_FINDS_CHECKED]:
            if find := (yield from as_find(visible(self.positions[at]), at, self.moves[at], obvious)):
                return find
        return None

    def _follows_through(self, at: int) -> bool:
        """Whether a move and those after it, up to the next new card, gave away next to nothing."""
        end = next((later for later in range(at, len(self._first_looks)) if self._shows_cards(later)), at)
        return self.moves[at] != DEAL and all(judged.odds_lost < 0.1 for judged in self._first_looks[at : end + 1])

    def _prove(self) -> Job[None]:
        last = yield from self._glance(visible(self.positions[-1]))
        plans = [judged.best.moves for judged in self._first_looks] + [last.moves]
        self.proof = yield from prove(self.positions, self.moves, self.proof, plans)
        self.stage = "complete"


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
