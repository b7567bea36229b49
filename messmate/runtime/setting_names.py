"""Finds settings that nothing reads, which would otherwise be ignored in silence."""

import difflib
import importlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from messmate import paths
from messmate.errors import MessmateError
from messmate.files import read_yaml
from messmate.settings import Settings

_PREFIX = "MESSMATE_"
_FOLDERS = ("MESSMATE_HOME", "MESSMATE_CACHE", "MESSMATE_BOT")


def sections() -> dict[str, type[Settings]]:
    """Each is defined beside the code that it steers, which may be a designer's own."""
    package = Path(__file__).parent.parent
    core = [path for path in package.rglob("*.py") if not path.is_relative_to(package / "bot")]
    own = [path for name in ("actions", "components") for path in paths.bot().glob(f"{name}/*.py")]
    for root, files in ((package.parent, core), (paths.bot(), own)):
        for path in files:
            if b"(Settings):" in path.read_bytes():  # importing all would take many seconds
                importlib.import_module(".".join(path.relative_to(root).with_suffix("").parts))
    return {one.section: one for one in Settings.__subclasses__()}


def unknown_names(known: dict[str, type[Settings]]) -> Iterator[str]:
    config = paths.bot() / "config.yml"
    for name in _given_sections(config):
        if name not in known:
            yield f"{config} has no section messmate.{name}; {_advice(name, known)}."
    variables = [
        f"{_PREFIX}{section}_{name}".upper()
        for section, settings in known.items()
        for name in settings.__fields__
    ]
    variables += _FOLDERS
    ours = tuple(f"{_PREFIX}{section.upper()}_" for section in known)
    for name in sorted(set(os.environ) - set(variables)):
        # One that is nothing like ours may be the operator's, or Kubernetes' for a service.
        if name.startswith(ours) or (name.startswith(_PREFIX) and _nearest(name, variables)):
            yield f"The variable {name} sets nothing; {_advice(name, variables)}."


def _given_sections(config: Path) -> Iterable[str]:
    content = read_yaml(config) or {}
    given = (content.get("messmate") or {}) if isinstance(content, dict) else None
    if not isinstance(given, dict) or not all(isinstance(v or {}, dict) for v in given.values()):
        raise MessmateError(
            f"{config}: indent each section under `messmate:`, and each setting under its section."
        )
    return given


def _advice(name: str, known: Iterable[str]) -> str:
    nearest = _nearest(name, known)
    return f"write {nearest}" if nearest else "remove it, or see docs/settings.md"


def _nearest(name: str, known: Iterable[str]) -> str | None:
    stems = {one.removeprefix(_PREFIX): one for one in known}
    near = difflib.get_close_matches(name.removeprefix(_PREFIX), list(stems), n=1, cutoff=0.75)
    return stems[near[0]] if near else None
