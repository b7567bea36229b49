"""Reads diets.yml and ingredient_words.yml. docs/food-safety.md describes their formats."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, Extra, ValidationError

from messmate import paths
from messmate.errors import MessmateError
from messmate.files import read_yaml
from messmate.knowledge.concepts import Ontology


class DietRule(BaseModel, extra=Extra.forbid):
    forbids: list[str]
    never_together: list[tuple[str, str]] = []


class Plate(BaseModel, extra=Extra.forbid):
    groups: list[str] = []
    too_slight: list[str] = []


class DietFile(BaseModel, extra=Extra.forbid):
    diets: dict[str, DietRule]
    covers: dict[str, list[str]] = {}
    any_kind: list[str] = []
    myplate: Plate = Plate()


class Claim(BaseModel, extra=Extra.forbid):
    """What a word such as "vegan" promises about the food after it."""

    words: list[str]
    lacks: list[str]
    stand_ins: dict[str, list[str]] = {}


class Pieces(BaseModel, extra=Extra.forbid):
    words: str
    of: list[str]


class WordFile(BaseModel, extra=Extra.forbid):
    claims: dict[str, Claim] = {}
    names: dict[str, list[str]] = {}
    parts: dict[str, list[str]] = {}
    handling: str = ""
    vague: dict[str, list[str]] = {}
    pieces: list[Pieces] = []
    optional: list[str] = []
    headings: list[str] = []
    equipment: list[str] = []
    idioms: list[str] = []
    plain: dict[str, str] = {}


R = TypeVar("R", bound=BaseModel)


def diets_path() -> Path:
    return paths.knowledge() / "diets.yml"


def words_path() -> Path:
    return paths.knowledge() / "ingredient_words.yml"


def read_words(ontology: Ontology) -> WordFile:
    file = _read(words_path(), WordFile)
    _require_concepts(words_path(), ontology, _named_by_words(file))
    return file


def read_diets(ontology: Ontology) -> DietFile:
    file = _read(diets_path(), DietFile)
    _require_concepts(diets_path(), ontology, _named_by_diets(file))
    return file


def _read(path: Path, shape: type[R]) -> R:
    try:
        return shape.parse_obj(read_yaml(path) or {})
    except ValidationError as error:
        first = error.errors()[0]
        where = " > ".join(map(str, first["loc"])).replace("__root__", "the top level")
        raise MessmateError(f"{path}, {where}: {first['msg']}; see docs/food-safety.md.") from error


def _require_concepts(path: Path, ontology: Ontology, names: Iterable[str]) -> None:
    """A misspelled name would forbid nothing, so it is refused."""
    for name in names:
        if name not in ontology:
            raise MessmateError(
                f"{path} refers to {name!r}, which is no concept's name; add it to "
                "knowledge/concepts or correct the spelling."
            )


def _named_by_diets(file: DietFile) -> Iterator[str]:
    for diet in file.diets.values():
        yield from diet.forbids
        for pair in diet.never_together:
            yield from pair
    for name, others in file.covers.items():
        yield from (name, *others)
    yield from (*file.any_kind, *file.myplate.groups, *file.myplate.too_slight)


def _named_by_words(file: WordFile) -> Iterator[str]:
    yield from file.names
    for kinds in (*file.vague.values(), *(piece.of for piece in file.pieces)):
        yield from kinds
    for claim in file.claims.values():
        yield from claim.lacks
    for table in (file.parts, *(claim.stand_ins for claim in file.claims.values())):
        for name, others in table.items():
            yield from (name, *others)
