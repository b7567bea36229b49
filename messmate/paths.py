"""Where Messmate's files live."""

import os
from pathlib import Path

import platformdirs

from messmate.errors import MessmateError

_PACKAGE = Path(__file__).resolve().parent


def home() -> Path:
    """What cannot be rebuilt: the graph, conversations, added recipes and corpora."""
    return _folder("MESSMATE_HOME", platformdirs.user_data_dir("messmate"))


def cache() -> Path:
    """What can be rebuilt: models and indexes, keyed by content."""
    return _folder("MESSMATE_CACHE", platformdirs.user_cache_dir("messmate"))


def stock_bot() -> Path:
    """The bot that comes with Messmate: package data in a wheel, the root in a clone."""
    packaged = _PACKAGE / "bot"
    return packaged if _is_bot(packaged) else _PACKAGE.parent


def bot() -> Path:
    """The bot in use: MESSMATE_BOT, else the working folder if it is one, else the stock bot."""
    if named := os.environ.get("MESSMATE_BOT"):
        if not _is_bot(Path(named)):
            raise MessmateError(f"{named} is not a Messmate bot; make one with `messmate init`.")
        return Path(named).resolve()
    return Path.cwd() if _is_bot(Path.cwd()) else stock_bot()


def knowledge() -> Path:
    return bot() / "knowledge"


def _is_bot(folder: Path) -> bool:
    return (folder / "domain.yml").is_file() and (folder / "knowledge" / "concepts").is_dir()


def _folder(variable: str, default: str) -> Path:
    folder = Path(os.environ.get(variable) or default).expanduser().resolve()
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as error:
        raise MessmateError(
            f"Cannot use {folder} ({error.strerror}); point {variable} at a writable folder."
        ) from error
    return folder
