"""Dialogs, as data for the page to draw. Their buttons carry intents, so nothing here acts."""
