"""Reads knowledge/filters.yml into compiled patterns."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import pydantic

from messmate import paths
from messmate.errors import MessmateError
from messmate.files import read_yaml


class Phrases:
    """Alternative patterns, each matching whole words of lower-cased text."""

    def __init__(self, patterns: str | list[str]) -> None:
        listed = [patterns] if isinstance(patterns, str) else list(patterns)
        for pattern in listed:
            try:
                re.compile(pattern)
            except re.error as error:
                raise ValueError(f"{pattern!r} is no regular expression ({error})") from error
        compiled = re.compile(rf"(?<!\w)(?:{'|'.join(filter(None, listed)) or '(?!)'})(?!\w)")
        self.search, self.match, self.sub = compiled.search, compiled.match, compiled.sub

    @classmethod
    def __get_validators__(cls) -> Iterator[Any]:
        yield lambda patterns: cls(patterns)


class _Section(pydantic.BaseModel):
    class Config:
        extra = "forbid"


class Ban(_Section):
    words: Phrases
    exceptions: Phrases = pydantic.Field(alias="except")

    def broken_by(self, text: str) -> bool:
        return bool(self.words.search(text) and self.words.search(self.exceptions.sub("_", text)))


class Need(_Section):
    says: Phrases
    after: Phrases


class Presuming(_Section):
    needs: list[Need]
    hints: list[Need]
    cheer: Phrases
    gloom: Phrases
    plural: Phrases
    definite: frozenset[str]
    opening: frozenset[str]
    general: frozenset[str]


class Rules(_Section):
    spelling: dict[str, str]
    offensive: Ban
    first_person: Ban
    never: dict[str, Phrases]
    listening: Phrases
    asking: Phrases
    interjections: Phrases
    answering: Phrases
    parochial: Phrases
    recommending: Phrases
    vocabulary: frozenset[str]
    names: frozenset[str]
    presuming: Presuming


def rules_file() -> Path:
    return paths.knowledge() / "filters.yml"


@cache
def read_rules(path: Path) -> Rules:
    try:
        return Rules.parse_obj(read_yaml(path))
    except pydantic.ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(map(str, problem["loc"]))
        raise MessmateError(f"{path}: {where}: {problem['msg']}; see docs/corpora.md.") from error
