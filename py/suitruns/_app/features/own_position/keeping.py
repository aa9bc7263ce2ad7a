"""What has been entered outlasts a reload, which a phone makes whenever the player goes to the other app."""

from suitruns._store import DRAFT, Draft

from ...protocol.own_position import ReturnToPosition
from ...state.feature import on
from ...state.modes.base import Mode
from ...state.session import Session
from .editing import start_advising
from .editor import Editor
from .panel import is_showing, show_panel


class _Kept:
    def __init__(self) -> None:
        # The editor, and the store, as they were when last compared.
        self.own = Draft()
        self.stored: Draft | None = None


def keep(session: Session) -> None:
    """Store a change to the editor, or else follow one that another tab has stored."""
    records, editor, kept = session.archive.records, session.kept(Editor), session.kept(_Kept)
    own, stored = editor.as_draft(is_open=is_showing(session)), records.get(DRAFT)
    if own != kept.own and (own.text or kept.own.text):
        records.put(DRAFT, own)
    elif stored and stored != kept.stored:
        editor.restore(stored)
    kept.own, kept.stored = editor.as_draft(is_open=own.is_open), records.get(DRAFT)


@on(Mode, ReturnToPosition)
def come_back(session: Session, _mode: Mode, _intent: ReturnToPosition) -> None:
    keep(session)
    stored, editor = session.archive.records.get(DRAFT), session.kept(Editor)
    if stored and stored.text and stored.is_open and not session.jobs.awaited:
        show_panel(session)
        if stored.advised and editor.is_complete:
            start_advising(session)
