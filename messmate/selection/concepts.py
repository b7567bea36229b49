"""MRF-Chat's concepts: an utterance's YAKE keywords, less the most frequent words."""

import re
import zlib
from collections.abc import Set
from pathlib import Path

import yake

from messmate import files
from messmate.selection.tokens import plain_text
from messmate.selection.word_vectors import UNKNOWN, WordVectors

MAX_CONCEPTS = 12
_CLITIC = re.compile(r"n't\b|'(?:s|m|d|re|ve|ll)\b")

# Each concept's number and its relevance to the utterance, from 0 to 1.
Concepts = dict[int, float]


class ConceptExtractor:
    def __init__(self, vectors: WordVectors, frequent_words: Set[str]) -> None:
        self._vectors = vectors
        self._frequent_words = frequent_words
        self._yake = yake.KeywordExtractor(n=1, dedup_lim=1, top=4 * MAX_CONCEPTS)

    def words(self, text: str) -> dict[str, float]:
        """The concepts of `text` and their relevance, the most relevant first."""
        keywords = self._yake.extract_keywords(_CLITIC.sub("", plain_text(text)))
        kept = [
            (word, max(0.0, 1 - float(score)))
            for word, score in keywords
            if word not in self._frequent_words
        ]
        return dict(kept[:MAX_CONCEPTS])

    def __call__(self, text: str) -> Concepts:
        return {self._number(word): relevance for word, relevance in self.words(text).items()}

    def _number(self, word: str) -> int:
        """The row of the word's vector. A word with none gets a negative number of its own."""
        row = self._vectors.row(word)
        return row if row != UNKNOWN else -1 - zlib.crc32(word.encode()) // 2


def read_frequent_words(path: Path) -> frozenset[str]:
    lines = files.read_text(path).lower().splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())
