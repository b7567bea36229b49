"""MRF-Chat: favours replies whose concepts both speakers know and have lately had in mind."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from messmate.selection.concepts import Concepts
from messmate.selection.inference import SemanticGraph, marginals
from messmate.selection.settings import SelectionSettings
from messmate.selection.word_vectors import WordVectors


class Field(NamedTuple):
    """The local graph of one turn, and what each utterance showed its speaker to know."""

    nodes: dict[int, int]  # of each concept
    graph: SemanticGraph
    observed: np.ndarray  # utterances, newest first, by nodes


class MrfChat:
    def __init__(self, vectors: WordVectors, settings: SelectionSettings) -> None:
        self._vectors = vectors
        self._settings = settings

    def field(self, context: Sequence[Concepts], replies: Sequence[Concepts]) -> Field:
        concepts = list(dict.fromkeys(chain(*context, *replies)))
        nodes = {concept: node for node, concept in enumerate(concepts)}
        observed = np.zeros((len(context), len(nodes)), bool)
        for row, utterance in zip(observed, reversed(context), strict=True):
            row[[nodes[concept] for concept in utterance]] = True
        graph = SemanticGraph.of(self._vectors.cosines(concepts), self._settings.similarity)
        return Field(nodes, graph, observed)

    def scores(self, context: Sequence[Concepts], replies: Sequence[Concepts]) -> np.ndarray:
        """The thesis's equation 7 for each reply; `context` runs from oldest to newest."""
        if not any(context):
            return np.zeros(len(replies))
        nodes, graph, observed = self.field(context, replies)
        relevance = contextual_relevance(marginals(graph, observed), self._settings.decay)
        above_mean = (relevance - relevance.mean()).tolist()
        return np.array(
            [
                sum(weight * above_mean[nodes[concept]] for concept, weight in reply.items())
                / max(1, len(reply))
                for reply in replies
            ]
        )


def contextual_relevance(known: np.ndarray, decay: float) -> np.ndarray:
    """Equations 5 and 6, from P(known) by utterance (newest first) and concept."""
    mutual, agent = known[0::2].copy(), known[1::2]
    mutual[: len(agent)] *= agent  # where the user spoke first, their knowledge counts alone
    weights = decay ** np.arange(len(mutual))
    return weights @ mutual / weights.sum()
