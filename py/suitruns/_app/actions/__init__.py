"""The changes of state that features share. Nothing here answers an intent."""
