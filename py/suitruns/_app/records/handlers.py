"""The modules here that answer intents."""

from . import backups, calendar, history, statistics, storage

__all__ = ["backups", "calendar", "history", "statistics", "storage"]
