"""The errors that reach a person."""

import logging
import traceback


class MessmateError(Exception):
    """A failure whose message is one line that names the cause and the fix."""


def log_failure(logger: logging.Logger, where: str, error: BaseException) -> None:
    """Logs an error without its message, which may quote a user, unless we wrote it."""
    if isinstance(error, MessmateError):
        logger.error("%s failed: %s", where, error)
    else:
        stack = "".join(traceback.format_tb(error.__traceback__))
        logger.error("%s failed with %s\n%s", where, type(error).__name__, stack.rstrip())
        logger.debug("The error was %r", error)
