"""Reads WordNet's nouns from its database files, whose format is in the manual page wndb(5)."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from messmate.errors import MessmateError
from messmate.files import read_text
from messmate.graph.packs.pack import Entry, Pack, PackSettings
from messmate.knowledge.concepts import fold

T = TypeVar("T")
NAME = "wordnet"
CREDIT = "WordNet, copyright Princeton University, WordNet License (https://wordnet.princeton.edu)"
# WordNet's lexicographer files, by number.
_FOOD, _PERSON = 13, 18
_TALKED_OF = {4, 5, 6, _FOOD, 15, 17, 20}  # acts, animals, artifacts, places, objects, plants
_NATURAL = {5, 20, 27}  # animals, plants, substances
_GENERAL = 60  # a class with more kinds than this is too wide to ask about
_OFFENSIVE_USAGES = {"ethnic slur", "disparagement", "obscenity"}


@dataclass(frozen=True, slots=True)
class _Synset:
    file: int
    words: tuple[str, ...]
    pointers: dict[str, list[str]]  # ids by symbol: "@" is a kind of, "@i" an instance of
    gloss: str


def find_folder(path: Path) -> Path | None:
    """Where the database is, given its folder, a file in it, or an unpacked release."""
    folders = [path, path / "dict"] if path.is_dir() else [path.parent] * (path.suffix == ".noun")
    return next((folder for folder in folders if (folder / "data.noun").is_file()), None)


def read(path: Path | None) -> Pack:
    path = path or Path(PackSettings.load().wordnet_folder)
    folder = find_folder(path)
    if not folder:
        raise MessmateError(
            f"WordNet's data.noun is not in {path}; install the wordnet-base package, or give the "
            "folder of a WordNet download."
        )
    synsets = dict(_parse(folder / "data.noun", _synset))
    senses: dict[str, list[str]] = defaultdict(list)
    for lemma, ids in _parse(folder / "index.noun", _index_line):
        if not synsets.keys() >= set(ids):
            raise MessmateError(f"{folder / 'data.noun'} is incomplete; install WordNet again.")
        senses[fold(lemma)] += ids
    offensive = {id_ for id_, synset in synsets.items() if _OFFENSIVE_USAGES & set(synset.words)}
    entries = (
        _entry(id_, synset)
        for id_, synset in synsets.items()
        if offensive.isdisjoint(synset.pointers.get(";u", ()))
    )
    return Pack(NAME, CREDIT, {entry.id: entry for entry in entries if entry.names}, senses)


def _parse(path: Path, parse_line: Callable[[str], T]) -> list[T]:
    parsed = []
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if line.strip() and not line.startswith(" "):  # the licence is indented
            try:
                parsed.append(parse_line(line))
            except (ValueError, IndexError) as error:
                raise MessmateError(
                    f"{path}, line {number} is not in WordNet's format; install WordNet again."
                ) from error
    if not parsed:
        raise MessmateError(f"{path} is empty; install WordNet again.")
    return parsed


def _synset(line: str) -> tuple[str, _Synset]:
    facts, gloss = line.split("|", 1)
    id_, file, _, word_count, *rest = facts.split()
    end = 2 * int(word_count, 16)
    pointers = defaultdict(list)
    for start in range(end + 1, end + 1 + 4 * int(rest[end]), 4):
        pointers[rest[start]].append(rest[start + 1])
    words = tuple(word.replace("_", " ") for word in rest[:end:2])
    return id_, _Synset(int(file), words, pointers, re.split(r"[;:]", gloss)[0].strip())


def _index_line(line: str) -> tuple[str, list[str]]:
    lemma, _, sense_count, *rest = line.split()
    return lemma, rest[-int(sense_count) :]


def _entry(id_: str, synset: _Synset) -> Entry:
    classes = synset.pointers.get("@i", [])
    names = [word for word in synset.words if len(fold(word)) > 2]
    if classes and synset.file == _PERSON:
        # A bare "Taylor" is far likelier to be the user's friend than the president.
        names = [name for name in names if " " in name]
    everyday = synset.file in _TALKED_OF and len(synset.pointers.get("~", ())) <= _GENERAL
    return Entry(
        id_,
        tuple(names),
        (*synset.pointers.get("@", ()), *classes),
        synset.gloss,
        food=synset.file == _FOOD,
        natural=synset.file in _NATURAL,
        abstract=not (classes or everyday),
    )
