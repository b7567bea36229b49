"""What each of the two server processes does before it serves."""

import gc
import importlib
import logging
import os
import signal
import socket
import sys
import threading
from contextlib import suppress

from messmate.errors import MessmateError
from messmate.runtime.settings import ServerSettings

# How the supervisor briefs a server.
SOCKET, SECRET, LOG = "MESSMATE_CHILD_SOCKET", "MESSMATE_CHILD_SECRET", "MESSMATE_CHILD_LOG"
REPORT = "MESSMATE_CHILD_REPORT"


def main(module: str, *arguments: str) -> None:
    """Calls the `serve` of one of the bot's modules with its socket and the shared secret."""
    logging.basicConfig(
        level=logging.DEBUG if ServerSettings.load().debug else logging.WARNING,
        filename=os.environ.get(LOG),
        format="%(asctime)s %(levelname)s %(name)s: %(message)s",
    )
    logging.captureWarnings(True)
    logging.getLogger("py.warnings").setLevel(logging.ERROR)  # Rasa's libraries are full of them
    threading.Thread(target=_end_with_parent, daemon=True).start()
    gc.disable()  # loading makes little garbage; `serve` calls `finish_loading`
    try:
        serve = importlib.import_module(f"messmate.bot.{module}").serve
        serve(socket.socket(fileno=int(os.environ[SOCKET])), os.environ[SECRET], *arguments)
    except Exception as error:
        logging.getLogger(__name__).debug("The server failed", exc_info=True)
        os.write(int(os.environ[REPORT]), _cause(error).encode()[:2000])
        sys.exit(1)


def finish_loading() -> None:
    gc.freeze()  # or each full collection walks all of TensorFlow and spaCy, mid-turn
    gc.enable()


def _cause(error: BaseException) -> str:
    """Our own words if Rasa wrapped them, else those of the first error in the chain."""
    while not isinstance(error, MessmateError) and error.__cause__:
        error = error.__cause__
    if isinstance(error, MessmateError):
        return str(error)
    return (
        f"A server could not start ({type(error).__name__}: {' '.join(str(error).split())}); "
        "set MESSMATE_SERVER_DEBUG=true to see more."
    )


def _end_with_parent() -> None:
    # The pipe closes when the supervisor ends, even by `kill -9`.
    with suppress(OSError):
        os.read(0, 1)
    os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    main(*sys.argv[1:])
