"""A tab that uses the archive as the app does, with made-up moves: the archive never replays any."""

from collections import namedtuple
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from itertools import count
from math import inf
from random import Random
from unittest.mock import patch

from suitruns._app.features import records
from suitruns._engine.games import GAMES
from suitruns._jobs import finish
from suitruns._play.origin import Numbered
from suitruns._play.saved_game import SavedGame
from suitruns._store import Archive, ledger
from suitruns._store.old_age import LIMITS

from .storage import Carrier, Storage

TODAY = date(2026, 3, 14)
NOON = 1_773_489_600_000
DAY = 86_400_000
PRACTICE = Numbered(GAMES["spider-1"], 7)
_seeds = count()
Figures = namedtuple(
    "Figures",
    "played won assisted streak longest_streak best_score best_seconds fewest_moves"
    " average_score average_seconds average_moves medals clean",
)


@contextmanager
def crowded(**limits):
    """As in a store that stays over half full, where only the last finished games keep their moves."""
    with patch.dict(LIMITS, **limits), patch.object(ledger, "excess", return_value=inf):
        yield


def study(player):
    """Grant a `Player` the wishes to study stored games, without waiting behind those for par and for the next deal."""
    while found := [wish for wish in records.FEATURE.wishes(player.session) if wish.key[0] == "study"]:
        finish(found[0].start())
    return player.send("visibility", hidden=False)


class Tab:
    def __init__(self, storage=None, *, epoch=NOON, seed=None):
        self.storage = Storage() if storage is None else storage
        self.archive = Archive(Random(next(_seeds) if seed is None else seed))
        self.carrier = Carrier(self.storage)
        self.epoch, self.game = epoch, None
        self.archive.open(self.carrier.read_changes())
        self.flush()

    def flush(self):
        heard = self.carrier.write(self.archive.take_writes())
        imported = heard and self.archive.hear(**heard)
        if imported:
            self.flush()
        return imported

    def sync(self):
        self.archive.absorb(self.carrier.read_changes())
        self.flush()
        return self._follow()

    def deal(self, origin=PRACTICE, **fields):
        self.game = SavedGame(self.archive.new_uid(), origin)
        return self.change(**fields)

    def open(self, uid=None):
        self.game = self.archive.load(uid or self.archive.latest())
        return self

    def change(self, **fields):
        self.game = replace(self.game, **fields)
        self.epoch += 1000
        self.archive.save(self.game, self.epoch)
        self.flush()
        return self

    def play(self, moves="D", **fields):
        line, made = self.game.moves.split()[: self.game.at] + moves.split(), len(moves.split())
        played = {"effort": self.game.effort + made, "ms": self.game.ms + 1000 * made}
        return self.change(**{"moves": " ".join(line), "at": len(line)} | played | fields)

    def win(self, moves="1-2", score=1500, par=1, **fields):
        return self.play(moves, state="won", score=score, par=par, **fields)

    def end(self, **fields):
        return self.change(state="ended", **fields)

    def leave(self):
        self.archive.leave(self.game.uid, self.epoch)
        self.game = None
        self.flush()
        return self

    def take(self, backup):
        text = backup if isinstance(backup, str) else backup.archive.export()
        self.archive.begin_import(text, len(text))
        imported = self.flush()
        self._follow()
        return imported

    def read_back(self):
        backup = self.archive.export()
        self.archive.read_back(backup, len(backup))
        return self.archive

    def statistics(self, mode="spider-1", today=TODAY):
        tally = self.archive.statistics(mode, today)
        counts = tally.played, tally.won, tally.assisted, tally.streak, tally.longest_streak
        averages = (total / tally.won if tally.won else None for total in (tally.score, tally.seconds, tally.moves))
        medals = {"gold": tally.gold, "silver": tally.silver, "bronze": tally.bronze}
        return Figures(
            *counts, tally.best_score, tally.best_seconds, tally.fewest_moves, *averages, medals, tally.clean
        )

    def _follow(self):
        if self.game and self.archive.changed(self.game.uid):
            self.game = self.archive.load(self.game.uid)
        return self
