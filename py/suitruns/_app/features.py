"""Every module that answers intents. Importing one registers its answers."""

from . import arriving, choosing, moving, preferences, tips, watching
from .coach import handlers as coach
from .dialogs import challenge, help_pages, menus, result, settings
from .input import cursor, pointer
from .own_position import handlers as own_position
from .records import handlers as records

__all__ = [
    "arriving",
    "challenge",
    "choosing",
    "coach",
    "cursor",
    "help_pages",
    "menus",
    "moving",
    "own_position",
    "pointer",
    "preferences",
    "records",
    "result",
    "settings",
    "tips",
    "watching",
]
