"""Marginals of the thesis's Markov random field.

Its potential, exp(s - 1) where two concepts agree and exp(-s) where they differ, is that of an
Ising model with coupling s - 1/2. So each message of belief propagation is one number, and all
edges and all sets of observations are updated at once.
"""

from typing import NamedTuple

import numpy as np

_TOLERANCE = 1e-8
_MAX_ROUNDS = 100
_CERTAIN = 1e3  # a field that no neighbours can outweigh


class SemanticGraph(NamedTuple):
    """Nodes 0 to `size` - 1, and an edge from each `first` to its `second`."""

    size: int
    first: np.ndarray
    second: np.ndarray
    similarity: np.ndarray

    @classmethod
    def of(cls, cosines: np.ndarray, threshold: float) -> "SemanticGraph":
        first, second = np.nonzero(np.triu(cosines >= threshold, 1))
        return cls(len(cosines), first, second, cosines[first, second])


def marginals(graph: SemanticGraph, observed: np.ndarray) -> np.ndarray:
    """P(known) of each node, given each row of `observed`, which is true where a node is known.

    Exact on trees.
    """
    offsets = graph.size * np.arange(len(observed))[:, None]
    # Row 0 holds every edge one way and row 1 the other way, once for each set of observations.
    senders = np.stack([(graph.first + offsets).ravel(), (graph.second + offsets).ravel()])
    receivers = senders[::-1].ravel()
    strength = np.tile(np.tanh(graph.similarity - 0.5), len(observed))
    evidence = fields = _CERTAIN * observed.ravel()
    messages = np.zeros(senders.shape)
    for _ in range(_MAX_ROUNDS):
        previous = messages
        messages = np.arctanh(strength * np.tanh(fields[senders] - previous[::-1]))
        fields = evidence + np.bincount(receivers, messages.ravel(), evidence.size)
        if np.abs(messages - previous).max(initial=0) < _TOLERANCE:
            break
    return ((1 + np.tanh(fields)) / 2).reshape(observed.shape)
