"""The modules here that answer intents."""

from . import backups, calendar, statistics, storage

__all__ = ["backups", "calendar", "statistics", "storage"]
