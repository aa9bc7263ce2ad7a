"""What becomes of old games. All but the latest are stowed, and in a crowded store some keep only their results."""

from collections.abc import Iterable
from typing import TypeAlias

from .._play.origin import Numbered
from .entry import GameEntry, chronological, recency
from .kinds import NOTE, PLAY
from .stamps import epoch_of
from .texts import Texts

# So many finished games keep their moves however crowded the store is.
LIMITS = {"recent": 40, "finished": 200, "untouched": 10}
# In characters, of the 5,000,000 that a browser gives: the player is told, games shed their moves, and that stops.
CROWDED, _HALF_THE_ROOM, _RELIEVED = 2_250_000, 2_500_000, 2_400_000
# The note that says that the player has been told.
TOLD_OF_ROOM = "room"
# An entry, and what it becomes.
Aged: TypeAlias = tuple[GameEntry, GameEntry]


def excess(texts: Texts) -> int:
    """How many characters are to be shed."""
    return texts.size - _RELIEVED if texts.size > _HALF_THE_ROOM and f"{NOTE.name}:{TOLD_OF_ROOM}" in texts else 0


def is_unweighed(entry: GameEntry) -> bool:
    return entry.game is not None and entry.game.state == "won" and not entry.game.par


def aged(entries: Iterable[GameEntry], to_shed: int) -> list[Aged]:
    """A win waits for its medal."""
    games = [entry for entry in entries if entry.game and not entry.untouched]
    finished = [entry for entry in games if entry.final and entry.result]
    finished.sort(key=lambda entry: (epoch_of(entry.stamp), chronological(entry)))
    changes = {}
    for entry in sorted(finished[: -LIMITS["finished"]], key=_is_special):
        if to_shed > 0 and not is_unweighed(entry):
            changes[id(entry)] = entry, entry.as_row()
            to_shed -= len(PLAY.text(entry))
    recent = sorted((entry for entry in games if not entry.stowed and id(entry) not in changes), key=recency)
    older = (entry for entry in recent[: -LIMITS["recent"]] if not is_unweighed(entry))
    return [*changes.values(), *((entry, entry.knowing(proofs={})._replace(stowed=True)) for entry in older)]


def _is_special(entry: GameEntry) -> bool:
    """A daily, an own position, a challenge, or a game whose review was looked at."""
    game = entry.game
    return game is not None and (not isinstance(game.origin, Numbered) or bool(game.challenge) or game.reviewed)
