"""What has been entered outlasts a reload, which a phone makes whenever the player goes to the other app."""

from suitruns._store import DRAFT, FOLLOWED, Draft, Followed

from ...protocol.own_position import ReturnToPosition
from ...state.feature import on
from ...state.modes.base import Mode
from ...state.modes.overlay import Overlay
from ...state.session import Session
from .editor_dialog import is_showing, show_editor
from .editor_state import Editor
from .followed import lay_out
from .followed_mode import FollowedMode


class _Kept:
    """This tab's, and the store's, as they were when last compared."""

    draft = Draft()
    stored_draft: Draft | None = None
    followed: Followed | None = None


def keep(session: Session) -> None:
    """Store a change that was made here, or else take up one that another tab has stored."""
    _keep_draft(session, session.kept(_Kept))
    _keep_followed(session, session.kept(_Kept))


def _keep_draft(session: Session, kept: _Kept) -> None:
    records, editor = session.archive.records, session.kept(Editor)
    own, stored = editor.as_draft(is_open=is_showing(session)), records.get(DRAFT)
    if own != kept.draft and own.text:
        records.put(DRAFT, own)
    elif kept.draft.text and not own.text:
        records.remove(DRAFT)
    elif stored and stored != kept.stored_draft:
        editor.restore(stored)
    kept.draft, kept.stored_draft = editor.as_draft(is_open=own.is_open), records.get(DRAFT)


def _keep_followed(session: Session, kept: _Kept) -> None:
    records, mode = session.archive.records, _following(session.mode)
    own, stored = mode.followed if mode else None, records.get(FOLLOWED)
    if own and (own != kept.followed or stored is None):
        records.put(FOLLOWED, own)
    elif stored and kept.followed and not own:
        records.put(FOLLOWED, stored._replace(is_open=False))
    elif stored and mode is session.mode and (theirs := stored._replace(is_open=True)) != own:
        own = lay_out(session, theirs).followed
        records.put(FOLLOWED, own._replace(is_open=stored.is_open))
    kept.followed = own


def _following(mode: Mode) -> FollowedMode | None:
    """The followed game, on the table or under its review."""
    while not isinstance(mode, FollowedMode) and isinstance(mode, Overlay):
        mode = mode.underneath
    return mode if isinstance(mode, FollowedMode) else None


@on(Mode, ReturnToPosition)
def come_back(session: Session, _mode: Mode, intent: ReturnToPosition) -> None:
    keep(session)
    draft, followed = session.archive.records.get(DRAFT), session.archive.records.get(FOLLOWED)
    if session.jobs.awaited:
        return
    if followed and followed.is_open:
        lay_out(session, followed)
    if draft and draft.is_open and intent.is_reload:
        show_editor(session)
