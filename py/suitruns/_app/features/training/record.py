"""What the player has done in training: puzzles solved and the rating."""

from datetime import date

from suitruns._puzzles.catalogue import daily_ids, entries
from suitruns._puzzles.puzzle import LEVELS, Puzzle
from suitruns._store import TRAINING, Archive, Days, Rating, Training

# The names under which days are stored. Each of a date's three puzzles has its own, with its place at the end.
LESSON_DONE, _SOLVED, _MISSED = "lesson", "solved-", "missed-"
# Elo's scale, on which a level is 200 points. The first few puzzles move a rating most.
_FIRST_RATING, _LEVEL_0, _PER_LEVEL = 900, 600, 200
_FIRST_STAKE, _LEAST_STAKE, _STAKE_DROP = 160, 30, 8
# Puzzles are chosen so far below the rating, so that about two in three are solved.
_EASIER_BY = 100


def training(archive: Archive) -> Training:
    return archive.records.get(TRAINING) or Training()


def add(archive: Archive, news: Training) -> None:
    archive.records.put(TRAINING, news)


def was_done(archive: Archive, name: str, day: date) -> bool:
    return day in training(archive).days.get(name, Days())


def mark_done(archive: Archive, name: str, day: date) -> None:
    add(archive, Training(days={name: Days().plus(day)}))


def key_of(puzzle: Puzzle) -> str:
    """A code ends with its checksum."""
    return puzzle.id[-8:]


def is_untried(archive: Archive, puzzle: Puzzle) -> bool:
    so_far = training(archive)
    return key_of(puzzle) not in so_far.solved and key_of(puzzle) not in so_far.missed


def note_opened(archive: Archive, puzzle: Puzzle) -> None:
    if puzzle.level and recent(archive)[:1] != [puzzle.id]:
        add(archive, Training(opened={puzzle.id: max(training(archive).opened.values(), default=0) + 1}))


def recent(archive: Archive) -> list[str]:
    """The latest first. A later release's are passed over."""
    opened = training(archive).opened
    return sorted(filter(entries().__contains__, opened), key=opened.__getitem__, reverse=True)


def note_try(archive: Archive, puzzle: Puzzle, day: date, *, is_solved: bool) -> int:
    """Returns the change in the rating, which only the first try at a puzzle that ships has."""
    so_far, keys = training(archive), frozenset([key_of(puzzle)])
    before = after = so_far.rating if so_far.rating.puzzles else Rating(0, _FIRST_RATING)
    if puzzle.level and is_untried(archive, puzzle):
        after = _rated(before, puzzle.level, is_solved=is_solved)
        add(archive, Training(rating=after))
    if is_solved or key_of(puzzle) not in so_far.solved:
        add(archive, Training(solved=keys) if is_solved else Training(missed=keys))
    if puzzle.id in (three := daily_ids(day)) and puzzle.id in unsolved_on(archive, day):
        mark_done(archive, f"{_SOLVED if is_solved else _MISSED}{three.index(puzzle.id)}", day)
    return after.points - before.points


def _rated(rating: Rating, level: int, *, is_solved: bool) -> Rating:
    expected = 1 / (1 + 10 ** ((_LEVEL_0 + _PER_LEVEL * level - rating.points) / 400))
    stake = max(_LEAST_STAKE, _FIRST_STAKE - _STAKE_DROP * rating.puzzles)
    return Rating(rating.puzzles + 1, max(0, round(rating.points + stake * (is_solved - expected))))


def fitting_level(archive: Archive) -> int:
    aim = (training(archive).rating.points or _FIRST_RATING) - _EASIER_BY
    return min(LEVELS, key=lambda level: abs(_LEVEL_0 + _PER_LEVEL * level - aim))


def unsolved_on(archive: Archive, day: date) -> list[str]:
    return [each for place, each in enumerate(daily_ids(day)) if not was_done(archive, f"{_SOLVED}{place}", day)]


def squares(archive: Archive, day: date) -> str:
    """How a date's puzzles went, once they are solved: green at the first try, and else yellow."""
    return "".join("🟨" if was_done(archive, f"{_MISSED}{place}", day) else "🟩" for place in range(3))
