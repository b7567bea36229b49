"""Reads knowledge/familiar.yml."""

from functools import cache

from messmate import paths
from messmate.errors import MessmateError
from messmate.files import read_yaml
from messmate.knowledge.concept_files import load_ontology


@cache
def load_familiar() -> frozenset[str]:
    path = paths.knowledge() / "familiar.yml"
    names = read_yaml(path) or []
    if not isinstance(names, list):
        raise MessmateError(f"{path} must be a list of concepts' names.")
    ontology = load_ontology()
    if unknown := [str(name) for name in names if str(name) not in ontology]:
        raise MessmateError(f"{path}: no concept is named {', '.join(unknown)}.")
    return frozenset(map(str, names))
