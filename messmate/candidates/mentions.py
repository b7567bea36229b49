"""Finds the concepts that a text names, without a parse."""

from functools import lru_cache

from messmate.knowledge.concepts import Ontology, fold
from messmate.language import names

_LONGEST_NAME = 3


@lru_cache(maxsize=4096)
def concepts_in(text: str, ontology: Ontology) -> set[str]:
    words = fold(text).split()
    phrases = (
        " ".join(words[start : start + length])
        for length in range(1, _LONGEST_NAME + 1)
        for start in range(len(words) - length + 1)
    )
    return {concept.name for phrase in phrases if (concept := names.find(ontology, phrase))}
