"""Mends typos in the words that matter here, and leaves every real word alone."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel
from spellchecker import SpellChecker

from messmate.language.names import singulars

_SHORTEST = 4
_LONG = 7  # from this length a word may be two edits away
_LONGEST = 30
_EVERYDAY_COUNT = 200_000  # of the dictionary's counts: "with", "their", "would"
# A misspelling that has a word vector lies at least this near its word: the first for a likely
# slip, the second for any other.
_RELATED = 0.2
_CLOSE = 0.5


class Speller:
    def __init__(self, wanted: Iterable[str], vectors: Any) -> None:
        """`wanted` are the words to correct into; `vectors` is a spaCy vocabulary."""
        self._wanted = set(wanted)
        self._vectors = vectors
        self._dictionary = SpellChecker(distance=1)
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for word in sorted(self._wanted, key=lambda word: (-self._dictionary[word], word)):
            if word.isalpha() and len(word) >= _SHORTEST - 1:
                self._by_initial[word[0]].append(word)
        self.correct = lru_cache(maxsize=4096)(self._correct)

    def is_word(self, word: str) -> bool:
        return word in self._dictionary

    def _correct(self, word: str, maybe_name: bool) -> str:
        if not (word.isascii() and word.isalpha() and _SHORTEST <= len(word) <= _LONGEST):
            return word
        if self._is_right(word):
            return word
        if maybe_name and len(word) < _LONG:  # "Raman" is no ramen
            return word
        if re.search(r"(.)\1\1", word):  # "looove", "soooo"
            shortened = (re.sub(r"(.)\1{2,}", kept, word) for kept in (r"\1\1", r"\1"))
            return max(shortened, key=lambda form: (form in self._wanted, self._dictionary[form]))
        everyday = self._dictionary.correction(word) or word
        if self._dictionary[everyday] >= _EVERYDAY_COUNT:
            return everyday if self._may_mean(word, everyday) else word
        return self._nearest(word, maybe_name) or word

    def _is_right(self, word: str) -> bool:
        return self.is_word(word) or not self._wanted.isdisjoint([word, *singulars(word)])

    def _nearest(self, word: str, maybe_name: bool) -> str | None:
        choices = self._by_initial[word[0]]
        if word.endswith("s"):
            choices = [*choices, *(f"{choice}s" for choice in choices if choice[-1] != "s")]
        edits = 2 if len(word) >= _LONG and not maybe_name else 1
        near = process.extract(word, choices, scorer=OSA.distance, score_cutoff=edits)
        return next((choice for choice, _, _ in near if self._may_mean(word, choice)), None)

    def _may_mean(self, word: str, choice: str) -> bool:
        """Rare words and names are in no dictionary, but their vectors give them away."""
        typed, meant = self._vectors[word], self._vectors[choice]
        if not (typed.has_vector and meant.has_vector):
            return _consonants(word) == _consonants(choice) or OSA.distance(word, choice) == 1
        alike = _consonants(word) == _consonants(choice) or sorted(word) == sorted(choice)
        alike &= len(word) > _SHORTEST or sorted(word) == sorted(choice)  # "maca" is no mace
        slip = alike or Indel.distance(word, choice) == 1
        return typed.similarity(meant) >= (_RELATED if slip else _CLOSE)


def _consonants(word: str) -> str:
    """What stays the same when a word is spelt by ear."""
    return re.sub(r"(.)\1+", r"\1", re.sub("[aeiouyh]", "", word.replace("k", "c")))
