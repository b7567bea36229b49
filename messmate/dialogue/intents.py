"""Tells requests for a scripted flow from ordinary chat."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from messmate import paths
from messmate.conversation.patterns import Patterns
from messmate.conversation.state import sentences
from messmate.corpus.exchanges import curated_exchanges
from messmate.encoders import Encoder
from messmate.files import yaml_files
from messmate.settings import Settings

CHAT = "chat"
_MOST_PARTS = 4
_SAME_MEANING = 0.8


class IntentSettings(Settings):
    section = "intents"

    threshold: float = 0.5  # below it, a message is chat
    part_threshold: float = 0.8  # for a request made in one sentence of several
    # These count only when they are all that a message says.
    whole_message: tuple[str, ...] = (
        "greet",
        "greet_and_ask",
        "thank",
        "affirm",
        "deny",
        "ask_why",
        "loved_dish",
        "disliked_dish",
    )


@dataclass(frozen=True)
class IntentWeights:
    """A logistic regression on the sentence's vector, its words and its pairs of words."""

    intents: list[str]
    terms: list[str]
    weights: np.ndarray  # a row for each dimension of the vector, then for each term
    bias: np.ndarray


class IntentModel:
    def __init__(
        self, weights: IntentWeights, encoder: Encoder, patterns: Patterns, settings: IntentSettings
    ) -> None:
        self._weights = weights
        self._rows = {term: encoder.dimensions + row for row, term in enumerate(weights.terms)}
        self._encoder = encoder
        self._patterns = patterns
        self._settings = settings

    def classify(self, text: str) -> tuple[str, float]:
        for intent in self._weights.intents:
            if any(self._patterns.search(f"always_{intent}", one) for one in sentences(text)):
                return intent, 1.0
        whole = self._best(text, self._settings.threshold)
        if whole[0] != CHAT and whole[0] not in self._settings.whole_message:
            return whole
        for part in filter(self._sounds_like_a_request, _parts(text)):
            intent, confidence = self._best(part, self._settings.part_threshold)
            if intent != CHAT and intent not in self._settings.whole_message:
                return intent, confidence
        return whole

    def _by_words(self, text: str) -> np.ndarray:
        terms = _terms(self._patterns.plain(text))
        rows = [self._rows[term] for term in terms if term in self._rows]
        return self._weights.weights[rows].sum(axis=0) / np.sqrt(len(terms))

    def _sounds_like_a_request(self, text: str) -> bool:
        """By its words alone, which spares most parts of most messages an embedding."""
        likeliest = self._weights.intents[self._by_words(text).argmax()]
        return likeliest not in (
            CHAT,
            *self._settings.whole_message,
        )

    def _best(self, text: str, threshold: float) -> tuple[str, float]:
        model, vector = self._weights, self._encoder.encode([text])[0]
        logits = vector @ model.weights[: len(vector)] + self._by_words(text) + model.bias
        chances = np.exp(logits - logits.max())
        best = int(chances.argmax())
        intent, confidence = model.intents[best], float(chances[best] / chances.sum())
        needs = f"needs_{intent}"
        if confidence < threshold or (
            needs in self._patterns and not self._patterns.search(needs, text)
        ):
            return CHAT, 1 - confidence
        return intent, confidence


def small_talk() -> list[str]:
    """What the bot has ordinary replies for."""
    exchanges = curated_exchanges(yaml_files(paths.knowledge() / "replies"))
    return [prompt for exchange in exchanges for prompt in exchange.prompts]


def train_intents(
    examples: Sequence[tuple[str, str]],
    chat: Sequence[str],
    encoder: Encoder,
    patterns: Patterns,
) -> IntentWeights:
    """`examples` are (text, intent). `chat` counts as chat unless it means a request."""
    from scipy import sparse
    from sklearn.linear_model import LogisticRegression

    texts, labels = [text for text, _ in examples], [intent for _, intent in examples]
    vectors, more = encoder.encode(texts), encoder.encode(chat)
    requests = vectors[np.array(labels) != CHAT]
    distinct = np.flatnonzero((more @ requests.T).max(axis=1, initial=0) < _SAME_MEANING)
    importance = [1.0] * len(texts) + [0.3] * len(distinct)
    texts += [chat[row] for row in distinct]
    labels += [CHAT] * len(distinct)

    found = [_terms(patterns.plain(text)) for text in texts]
    counts = Counter(term for terms in found for term in terms)
    columns = {term: n for n, term in enumerate(t for t in sorted(counts) if counts[t] > 1)}
    words = sparse.lil_matrix((len(texts), len(columns)), dtype=np.float32)
    for row, terms in enumerate(found):
        words[row, [columns[term] for term in terms if term in columns]] = len(terms) ** -0.5
    features = sparse.hstack([np.vstack([vectors, more[distinct]]), words], format="csr")
    model = LogisticRegression(C=40, max_iter=300, tol=1e-2, multi_class="multinomial")
    model.fit(features, labels, sample_weight=importance)
    weights, bias = model.coef_.T, model.intercept_
    if len(model.classes_) == 2:  # scikit-learn keeps one column for two classes
        weights, bias = np.hstack([-weights, weights]), np.hstack([-bias, bias])
    return IntentWeights(list(model.classes_), list(columns), weights.astype(np.float32), bias)


def _terms(plain: str) -> set[str]:
    words = ["<", *re.sub(r"\d+", "0", plain).split(), ">"]
    return {*words[1:-1], *map(" ".join, pairwise(words))}


def _parts(text: str) -> list[str]:
    """The sentences and comma-led clauses of a longer message, the last first."""
    parts = [part for one in sentences(text) for part in re.split(r"[,;]| so | but ", one)]
    worthwhile = [part for part in reversed(parts) if len(part.split()) > 1]
    return worthwhile[:_MOST_PARTS] if len(parts) > 1 else []
