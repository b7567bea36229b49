"""Reads knowledge/persona.yml."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from messmate import paths
from messmate.errors import MessmateError
from messmate.files import read_yaml
from messmate.knowledge.concept_files import load_ontology
from messmate.knowledge.concepts import Ontology


@dataclass(frozen=True)
class Persona:
    utterances: tuple[str, ...]  # read like a user's messages
    likes: dict[str, str]  # concept → the reason that it gives, which may be empty
    dislikes: dict[str, str]


@cache
def load_persona() -> Persona:
    path = paths.knowledge() / "persona.yml"
    content = read_yaml(path) or {}
    if not isinstance(content, dict) or set(content) - {"utterances", "likes", "dislikes"}:
        raise MessmateError(f"{path} may hold only `utterances:`, `likes:` and `dislikes:`.")
    utterances = _items(content.get("utterances"))
    if not all(isinstance(one, str) for one in utterances):
        raise MessmateError(f"{path}: each utterance is one text; quote any that holds a colon.")
    likes, dislikes = (
        _tastes(content.get(key), load_ontology(), f"{path}: `{key}`")
        for key in ("likes", "dislikes")
    )
    if both := likes.keys() & dislikes.keys():
        raise MessmateError(f"{path}: {min(both)!r} is both liked and disliked; keep one.")
    return Persona(tuple(utterances), likes, dislikes)


def _items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def _tastes(entries: Any, ontology: Ontology, where: str) -> dict[str, str]:
    tastes = {}
    for item in _items(entries):
        for name, reason in item.items() if isinstance(item, dict) else [(item, "")]:
            if not isinstance(name, str) or not isinstance(reason, str):
                raise MessmateError(f"{where}: write each taste as `concept: reason`.")
            senses = [ontology[name]] if name in ontology else ontology.senses(name)
            if not senses:
                raise MessmateError(
                    f"{where} names {name!r}, which is no concept; add it to knowledge/concepts."
                )
            tastes[senses[0].name] = reason
    return tastes
