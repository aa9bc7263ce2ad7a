"""Games as one tab knows them. A game that has taken two courses is two games here, each with a uid of its own."""

from dataclasses import replace
from functools import lru_cache
from random import Random

from .._play.saved_game import SavedGame
from .entry import TAG_BITS, GameEntry, Lineage, Sitting, step_of
from .formats.findings import read_findings, write_findings
from .ledger import Ledger
from .stamps import stamp_after
from .union import coincide, precedes

# Statistics reads those of a hundred games each time that it is drawn.
_findings = lru_cache(128)(read_findings)


def _stored_uid(uid: str) -> str:
    return uid.partition(".")[0]


class TabGames:
    def __init__(self, ledger: Ledger, random: Random) -> None:
        self._ledger = ledger
        self._random = random
        # By stored uid and then by this tab's: the version that it last listed, loaded or saved.
        self._held: dict[str, dict[str, GameEntry]] = {}
        # The points that this tab's own play has reached. To play on from any other begins a sitting.
        self._reached: set[tuple[str, Lineage]] = set()

    def held(self, uid: str) -> GameEntry | None:
        return self._held.get(_stored_uid(uid), {}).get(uid)

    def hold(self, uid: str, entry: GameEntry) -> None:
        self._held.setdefault(entry.uid, {})[uid] = entry

    def current(self, uid: str) -> GameEntry | None:
        """What has become of the game, here or elsewhere."""
        versions = list(self._ledger.games.versions(_stored_uid(uid)).values())
        if held := self.held(uid):
            same = [entry for entry in versions if coincide(held, entry)]
            versions = same or [entry for entry in versions if precedes(held, entry)]
        return max(versions, key=lambda entry: (entry.touched, entry.lineage), default=None)

    def uid_of(self, entry: GameEntry) -> str:
        known = self._held.get(entry.uid, {})
        uid = next((uid for uid in known if self.current(uid) is entry), None)
        if uid is None:
            uid = f"{entry.uid}.{len(known)}" if known else entry.uid
            self.hold(uid, entry)
        return uid

    def game(self, uid: str) -> SavedGame | None:
        """With its findings."""
        entry = self.current(uid)
        return replace(entry.game, uid=uid, findings=_findings(entry.findings)) if entry and entry.game else None

    def save(self, game: SavedGame, epoch: int, *, leaving: bool = False, replay: bool = False) -> None:
        now = stamp_after(self._ledger.latest_stamp, epoch)
        base = self.held(game.uid) or self.current(game.uid)
        if base is None:
            base = GameEntry(_stored_uid(game.uid), Lineage(), None, begun=now)
            self._reached.add((base.uid, base.lineage))
            self._ledger.sweep()
        entry = base._replace(touched=now, findings=write_findings(game.findings), stowed=False)
        if base.result and base.final and game.finished:
            # A result is settled, but for what is worked out afterwards.
            entry = entry.knowing(par=game.par, grade=game.grade, reviewed=game.reviewed, accuracy=game.accuracy)
        else:
            entry = entry._replace(lineage=self._played_on(base, step_of(game)))
            has_moved = not (base.game and base.game.at == game.at and base.lineage == entry.lineage)
            if game.told_lost and (has_moved or not base.lost_when):
                entry = entry._replace(lost_when=now)
            entry = entry.holding(game, now if game.finished or leaving else None, replay=replay)
        self._ledger.add(entry)
        self.hold(game.uid, entry)

    def _played_on(self, base: GameEntry, step: int) -> Lineage:
        if step == base.lineage.step:
            return base.lineage
        sittings = base.lineage.sittings
        if (base.uid, base.lineage) in self._reached:
            self._reached.remove((base.uid, base.lineage))
        else:
            sittings += (Sitting(base.lineage.step, self._random.getrandbits(TAG_BITS)),)
        lineage = Lineage(step, sittings)
        self._reached.add((base.uid, lineage))
        return lineage
