"""The errors that reach a person."""


class MessmateError(Exception):
    """A failure whose message is one line that names the cause and the fix."""
