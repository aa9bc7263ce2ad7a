"""Failures that are not the input's fault."""


class BuildError(Exception):
    """The site cannot be built. The message is one line, fit to show to a person."""


class StoppedError(Exception):
    """A long command ended early, and has reported what it finished."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status
