"""Puzzles that are picked for the player: practice at their level, and a ladder of ever harder ones."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import islice

from suitruns._engine.games import GAMES, strict_twin
from suitruns._language import _, number, phrase
from suitruns._play.origin import DAILIES
from suitruns._puzzles.catalogue import CatalogueRow, daily_ids, entries, shipped_puzzle
from suitruns._puzzles.puzzle import LEVELS, Puzzle
from suitruns._puzzles.words import means_win
from suitruns._store import Archive, Training

from ...parts.widgets import button
from ...protocol.base import Control
from ...protocol.training import NextPuzzle
from ...state.modes.base import Context
from ...state.session import Session
from . import puzzles, record
from .puzzle_mode import PuzzleTry, Series

# What practice may be kept to, in place of the games that the player plays: a game, or a family.
CHOICES = {
    "": phrase("My games"),
    "spider-1": phrase("1 suit"),
    "spider-2": phrase("2 suits"),
    "spider-4": phrase("4 suits"),
    "scorpion": phrase("Scorpion"),
}
# Practice keeps off the puzzles of so many days to come.
_DAYS_SPARED = 60
# Each is as bad as being so many levels off. The first puzzles that shipped are short, and much alike.
_COST_OF_SPOILING, _COST_OF_A_MISSED, _COST_OF_AN_EARLY = 2, 1.5, 0.6
_LADDER_STEPS_A_LEVEL, _LADDER_CANDIDATES = 2, 12


def _games(archive: Archive) -> set[str]:
    if chosen := record.training(archive).practice.games:
        return {chosen} if chosen != "scorpion" else {game.id for game in GAMES.values() if game.family == chosen}
    dailies = {mode: f"spider-{suits}" for suits, mode in DAILIES.items()}
    played = (GAMES.get(dailies.get(mode, mode)) for mode in archive.modes_played())
    return {strict_twin(game).id for game in played if game} or {"spider-1", "spider-2"}


def _candidates(session: Session, level: int, habit: str = "", least: int = 0) -> Iterator[Puzzle]:
    """The fittest first. Without a habit, none repeats the last one's trick, or the goal of the last two."""
    so_far, games = record.training(session.archive), _games(session.archive)
    families = {GAMES[game].family for game in games if game in GAMES}
    recent, near = record.recent(session.archive), {*games, "spider-2"}
    soon = {each for ahead in range(_DAYS_SPARED) for each in daily_ids(session.now.today + timedelta(days=ahead))}

    def unfitness(row: CatalogueRow) -> tuple[object, ...]:
        cost = abs(row.level - level) + _COST_OF_SPOILING * (row.id in soon) + session.random.random()
        cost += _COST_OF_A_MISSED * (row.id in so_far.missed) + _COST_OF_AN_EARLY * (not row.is_wide)
        is_foreign = GAMES[row.game].family not in families
        is_stale = row.id in so_far.solved or row.id in recent
        return (
            bool(habit) and row.principle != habit,
            is_foreign,
            is_stale,
            row.game not in games,
            row.game not in near,
            cost,
        )

    last = [shipped_puzzle(each) for each in recent[:2]]
    tricks, goals = [puzzle.principle for puzzle in last[:1]], [_goal_of(puzzle) for puzzle in last]
    rows = (row for row in entries().values() if row.level >= least and (habit or row.principle not in tricks))
    fittest = (shipped_puzzle(row.id) for row in sorted(rows, key=unfitness))
    return (puzzle for puzzle in fittest if habit or goals != [_goal_of(puzzle)] * 2)


def _goal_of(puzzle: Puzzle) -> str:
    return "win" if means_win(puzzle) else puzzle.goal.kind


class _Practice(Series):
    """Its subject is the habit to practise, if any."""

    name = "practice"

    def follow(self, session: Session, subject: str, last: PuzzleTry | None) -> None:
        puzzle = next(_candidates(session, record.fitting_level(session.archive), subject))
        puzzles.begin(session, PuzzleTry(puzzle, self, subject, session.now.today))


class _Ladder(Series):
    """Its subject is how many were solved before this one."""

    name = "ladder"
    outlasts_puzzle = True

    def follow(self, session: Session, subject: str, last: PuzzleTry | None) -> None:
        solved, beaten = (last.passed, _hardness(last.puzzle)) if last and last.is_clear else (0, (0, 0))
        level = max(min(LEVELS[0] + solved // _LADDER_STEPS_A_LEVEL, LEVELS[-1]), beaten[0])
        # A choice could be guessed, and a hunt for joins is a chore.
        sound = (each for each in _candidates(session, level, least=level) if _goal_of(each) not in ("choose", "joins"))
        fit = [*islice(sound, _LADDER_CANDIDATES)]
        puzzle = min((each for each in fit if _hardness(each) > beaten), key=_hardness, default=max(fit, key=_hardness))
        puzzles.begin(session, PuzzleTry(puzzle, self, str(solved), session.now.today))

    def note(self, session: Session, tried: PuzzleTry, *, is_solved: bool) -> None:
        record.add(session.archive, Training(best_ladder=tried.passed))

    def subtitle(self, context: Context, tried: PuzzleTry) -> str:
        return _("Puzzle ladder: {count}", count=tried.passed)

    def notes(self, context: Context, tried: PuzzleTry) -> list[str]:
        return self.outcome(context, tried) if tried.is_missed else []

    def outcome(self, context: Context, tried: PuzzleTry) -> list[str]:
        best = record.training(context.archive).best_ladder
        over = [_("The ladder ends here, with {count} solved.", count=number(tried.passed))] if tried.is_missed else []
        return [*over, _("Your best is {count}.", count=number(best))] if best else over

    def onwards(self, tried: PuzzleTry, *, is_over: bool) -> Control | None:
        if tried.is_missed:
            return button("next", _("Start again"), NextPuzzle(series=self.name))
        return super().onwards(tried, is_over=True) if is_over else None

    def boast(self, tried: PuzzleTry) -> Control | None:
        return share_ladder(tried.passed) if tried.is_missed and tried.passed else None


def _hardness(puzzle: Puzzle) -> tuple[int, int]:
    return puzzle.level, len(puzzle.solution)


def share_ladder(count: int) -> Control:
    text = f"Suit Runs · {_('Puzzle ladder: {count}', count=count)}"
    return {"id": "share-ladder", "label": _("Share"), "share": {"text": text, "fragment": ""}}


PRACTICE, LADDER = _Practice(), _Ladder()
