"""Scores candidate replies: the ranker's probability times MRF-Chat's."""

import copy
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from messmate import files, paths
from messmate.selection.concepts import (
    MAX_CONCEPTS,
    ConceptExtractor,
    Concepts,
    read_frequent_words,
)
from messmate.selection.mrf_chat import MrfChat
from messmate.selection.ranker import CONTEXT_TURNS, Ranker, load_ranker
from messmate.selection.settings import SelectionSettings
from messmate.selection.tokens import shortened
from messmate.selection.word_vectors import WordVectors
from messmate.settings import SystemSettings

_FEATURES_VERSION = "1"
_REMEMBERED_TEXTS = 4096

# One record of `Selector.dtype`: all that selection needs of a reply.
ReplyFeatures = np.void


class Candidate(NamedTuple):
    text: str
    features: ReplyFeatures | None = None
    log_prior: float = 0.0  # added to the ranker's logit


class Scores(NamedTuple):
    """One number for each candidate. All but `fit` are probabilities that sum to 1."""

    base: np.ndarray
    mrf: np.ndarray
    final: np.ndarray
    fit: np.ndarray  # the ranker's logit, without the prior: it ignores the other candidates


class Selector:
    """Keeps nothing between calls but the features of recent texts."""

    def __init__(
        self,
        ranker: Ranker,
        extract: ConceptExtractor,
        mrf: MrfChat | None,
        settings: SelectionSettings,
        key: str,
    ) -> None:
        self.key = key  # differs whenever `prepare` would
        self.dtype = np.dtype(
            [
                ("vector", np.float16, ranker.dimensions),
                ("count", np.int32),
                ("concepts", np.int32, MAX_CONCEPTS),
                ("relevance", np.float64, MAX_CONCEPTS),
            ]
        )
        self._ranker = ranker
        self._mrf = mrf
        self._settings = settings
        self._vector = lru_cache(_REMEMBERED_TEXTS)(lambda text: ranker.encode(text).astype("f2"))
        self._concepts = lru_cache(_REMEMBERED_TEXTS)(extract)

    def prepare(self, texts: Sequence[str]) -> np.ndarray:
        """The ReplyFeatures of each text, as one array that can be saved and memory-mapped."""
        features = np.zeros(len(texts), self.dtype)
        for record, text in zip(features, map(shortened, texts), strict=True):
            concepts = self._concepts(text)
            record["vector"] = self._vector(text)
            record["count"] = len(concepts)
            record["concepts"][: len(concepts)] = list(concepts)
            record["relevance"][: len(concepts)] = list(concepts.values())
        return features

    def score(self, context: Sequence[str], candidates: Sequence[Candidate | str]) -> Scores:
        """`context` runs from oldest to newest; speakers alternate, and the user spoke last."""
        if not candidates:
            return Scores(*np.zeros((4, 0)))
        replies = [Candidate(each) if isinstance(each, str) else each for each in candidates]
        fit = self._fit(context, replies)
        base = fit + [reply.log_prior for reply in replies]
        mrf = self._mrf_logits(context, replies, base)
        return Scores(_softmax(base), _softmax(mrf), _softmax(base + mrf), fit)

    def with_mrf(self, mrf: MrfChat | None) -> "Selector":
        """The same ranker and caches with another MRF-Chat, or with none."""
        other = copy.copy(self)
        other._mrf = mrf
        return other

    def _fit(self, context: Sequence[str], replies: Sequence[Candidate]) -> np.ndarray:
        turns = [self._vector(shortened(turn)) for turn in reversed(context[-CONTEXT_TURNS:])]
        if not turns:
            return np.zeros(len(replies))
        vectors = [
            self._vector(shortened(text)) if features is None else features["vector"]
            for text, features, _ in replies
        ]
        logits = self._ranker.logits(np.array(turns, np.float32), np.array(vectors, np.float32))
        return logits.astype(np.float64)

    def _mrf_logits(
        self, context: Sequence[str], replies: Sequence[Candidate], base: np.ndarray
    ) -> np.ndarray:
        if self._mrf is None:
            return np.zeros(len(replies))
        top = np.argsort(-base, kind="stable")[: self._settings.top_k]
        said = [
            self._concepts(shortened(turn)) for turn in context[-2 * self._settings.exchanges :]
        ]
        scores = self._mrf.scores(said, [self._concepts_of(replies[place]) for place in top])
        # With the least of the top's scores, the rest stay behind them and in the ranker's order.
        logits = np.full(len(replies), scores.min())
        logits[top] = scores
        logits *= self._settings.mrf_scale
        spread = np.ptp(logits)
        limit = self._settings.mrf_limit
        return logits * (limit / spread) if spread > limit else logits

    def _concepts_of(self, reply: Candidate) -> Concepts:
        if reply.features is None:
            return self._concepts(shortened(reply.text))
        count = reply.features["count"]
        columns = (reply.features[name][:count].tolist() for name in ("concepts", "relevance"))
        return dict(zip(*columns, strict=True))


@cache
def load_selector() -> Selector:
    settings = SelectionSettings.load()
    ranker, vectors = load_ranker(settings.ranker), WordVectors()
    frequent_words = paths.knowledge() / "frequent_words.txt"
    return Selector(
        ranker,
        ConceptExtractor(vectors, read_frequent_words(frequent_words)),
        None if SystemSettings.load().baseline else MrfChat(vectors, settings),
        settings,
        files.digest([frequent_words], ranker.name, vectors.name, _FEATURES_VERSION),
    )


def _softmax(logits: np.ndarray) -> np.ndarray:
    weights = np.exp(logits - logits.max())
    return weights / weights.sum()
