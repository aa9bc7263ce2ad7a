"""Pieces that the view and the dialogs are made of."""
