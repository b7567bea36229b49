import math

import numpy as np
import pytest

from benchmarks.mrf import UV, loopy_errors, pgmpy_marginals, real_problems
from messmate.corpus.readers import read_dialogues
from messmate.selection.inference import SemanticGraph, marginals


@pytest.fixture
def exact(require):
    require(UV.exists(), "uv, which installs pgmpy, is not in this environment")
    return lambda problems: pgmpy_marginals(problems)[0]


def random_tree(chance):
    size = int(chance.integers(2, 25))
    children = np.arange(1, size)
    reach = chance.choice([1, 3, size])  # chains as well as bushes
    parents = chance.integers(np.maximum(children - reach, 0), children)
    graph = SemanticGraph(size, parents, children, chance.uniform(0.6, 1, size - 1))
    return graph, chance.random((2, size)) < 0.2


def test_one_edge_follows_the_thesis_potential():
    graph = SemanticGraph.of(np.array([[1, 0.8, 0.59], [0.8, 1, 0], [0.59, 0, 1]]), 0.6)
    agree, differ = math.exp(-0.2), math.exp(-0.8)
    known = marginals(graph, np.array([[True, False, False], [False, False, False]]))
    assert known == pytest.approx(np.array([[1, agree / (agree + differ), 0.5], [0.5] * 3]))


def test_a_graph_may_have_no_edges():
    graph = SemanticGraph.of(np.eye(2), 0.6)
    assert marginals(graph, np.array([[True, False]])).tolist() == [[1, 0.5]]


def test_marginals_are_pgmpys_on_trees(exact):
    chance = np.random.default_rng(0)
    trees = [random_tree(chance) for _ in range(25)]
    for tree, truth in zip(trees, exact(trees), strict=True):
        assert np.abs(marginals(*tree) - truth).max() < 1e-6


def test_marginals_are_near_pgmpys_on_real_conversations(exact, shared_data):
    dialogues = read_dialogues(shared_data / "dialogues/persona_chat/dev.json")
    problems = list(real_problems(dialogues, 25))
    errors = loopy_errors(problems, exact(problems))
    assert len(errors) > 100
    assert errors.mean() < 0.02
