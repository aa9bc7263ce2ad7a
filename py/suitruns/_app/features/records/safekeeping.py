"""What is done unasked to keep a player's records: asking the browser, advising a backup, and warning of a crowd."""

from collections.abc import Iterator

from suitruns._language import _
from suitruns._store import TOLD_OF_ROOM, TRAINING, Training

from ...parts.widgets import button, buttons, note, with_detail
from ...protocol.dialogs import Block
from ...protocol.records import Export
from ...state.feature import DayItem
from ...state.session import Session

# A backup is advised at so many days in a row, or so many games and puzzles.
_DAYS_WORTH_KEEPING, _FEATS_WORTH_KEEPING = 3, 10
_LAST_RANK = 90


class _Known:
    revision: object = None
    # The results and the training, as they then stood.
    earned: object = None


def settle(session: Session) -> None:
    known, archive, now = session.kept(_Known), session.archive, session.now
    if known.revision == archive.revision:
        return
    games = sum(archive.tally(mode).played for mode in archive.modes_played())
    training = archive.records.get(TRAINING) or Training()
    earned = games, [result.stamp for result in archive.latest_results(1)], training
    if known.earned not in (None, earned):
        session.happened("earned")
        feats = games + len(training.solved | training.missed)
        is_worth_it = feats >= _FEATS_WORTH_KEEPING or archive.days_practised(now.today) >= _DAYS_WORTH_KEEPING
        if is_worth_it and archive.state != "blocked" and "backup" not in archive.note("notices"):
            archive.update_note("notices", {"backup": str(now.today)}, now.epoch)
    if archive.is_crowded and not archive.note(TOLD_OF_ROOM) and not session.browser.hidden:
        archive.update_note(TOLD_OF_ROOM, {"told": True}, now.epoch)
        archive.update_note("notices", {"backup": str(now.today)}, now.epoch)
        session.notify(crowd_warning())
    known.revision, known.earned = archive.revision, earned


def crowd_warning() -> str:
    return _("Storage is about half full, so your oldest games will keep only their results. A backup keeps the moves.")


def _advice(session: Session) -> str:
    """It stands for one day, or until a backup is made."""
    if session.archive.note("notices").get("backup") != str(session.now.today):
        return ""
    if session.archive.is_crowded:
        return crowd_warning()
    return _("Some browsers clear a site after a week away. A backup keeps your games and training safe.")


def backup_suggestion(session: Session) -> list[Block]:
    advice = _advice(session)
    return [note(advice), buttons(button("export", _("Export a backup"), Export()), style="links")] if advice else []


def day_items(session: Session) -> Iterator[DayItem]:
    if advice := _advice(session):
        yield DayItem(with_detail(button("export", _("Export a backup"), Export()), advice), rank=_LAST_RANK)
