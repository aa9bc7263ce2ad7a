"""The coach's rows in the menu."""

from ..protocol.base import Control
from ..session import Session


def coach_rows(session: Session) -> list[Control]:
    return []
