"""Reads knowledge/diets.yml. docs/food-safety.md describes the format."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, Extra, ValidationError

from messmate import paths
from messmate.errors import MessmateError
from messmate.files import read_yaml
from messmate.knowledge.concepts import Ontology


class Rules(BaseModel):
    class Config:
        extra = Extra.forbid


class DietRule(Rules):
    forbids: list[str]
    never_together: list[tuple[str, str]] = []


class Plate(Rules):
    groups: list[str] = []
    too_slight: list[str] = []


class DietFile(Rules):
    diets: dict[str, DietRule]
    covers: dict[str, list[str]] = {}
    any_kind: list[str] = []
    myplate: Plate = Plate()


R = TypeVar("R", bound=Rules)


def diets_path() -> Path:
    return paths.knowledge() / "diets.yml"


def read_diets(ontology: Ontology) -> DietFile:
    file = read_rules(diets_path(), DietFile)
    require_concepts(diets_path(), ontology, _concepts_in(file))
    return file


def read_rules(path: Path, shape: type[R]) -> R:
    try:
        return shape.parse_obj(read_yaml(path) or {})
    except ValidationError as error:
        first = error.errors()[0]
        where = " > ".join(map(str, first["loc"])).replace("__root__", "the top level")
        raise MessmateError(f"{path}, {where}: {first['msg']}; see docs/food-safety.md.") from error


def require_concepts(path: Path, ontology: Ontology, names: Iterable[str]) -> None:
    """A misspelled name would forbid nothing, so it is refused."""
    for name in names:
        if name not in ontology:
            raise MessmateError(
                f"{path} refers to {name!r}, which is no concept's name; add it to "
                "knowledge/concepts or correct the spelling."
            )


def _concepts_in(file: DietFile) -> Iterator[str]:
    for diet in file.diets.values():
        yield from diet.forbids
        for pair in diet.never_together:
            yield from pair
    for name, others in file.covers.items():
        yield from (name, *others)
    yield from (*file.any_kind, *file.myplate.groups, *file.myplate.too_slight)
