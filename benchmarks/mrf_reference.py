"""Exact marginals from pgmpy, which cannot be installed beside Rasa and so runs on its own.

Reads the JSON that benchmarks/mrf.py writes, and answers with marginals and CPU seconds.
"""

import json
import math
import sys
import time

import networkx
from pgmpy.factors.discrete import DiscreteFactor
from pgmpy.inference import BeliefPropagation, VariableElimination
from pgmpy.models import DiscreteMarkovNetwork


def network(edges: list[tuple[int, int, float]]) -> DiscreteMarkovNetwork:
    """With the potential of the thesis's equation 4."""
    model = DiscreteMarkovNetwork([(first, second) for first, second, _ in edges])
    for first, second, similarity in edges:
        agree, differ = math.exp(-(1 - similarity)), math.exp(-similarity)
        model.add_factors(DiscreteFactor([first, second], [2, 2], [agree, differ, differ, agree]))
    return model


def marginals(field: dict, method: str) -> list[list[float]]:
    """The method "whole" hands pgmpy the graph as it is; the others do part of its work for it.

    They solve each connected part alone, and only where something in it is observed.
    """
    known = [[1.0 if seen else 0.5 for seen in row] for row in field["observed"]]
    graph = networkx.Graph([(first, second) for first, second, _ in field["edges"]])
    for part in [set(graph)] if method == "whole" else networkx.connected_components(graph):
        model = network([edge for edge in field["edges"] if edge[0] in part])
        engine = (BeliefPropagation if method == "propagation" else VariableElimination)(model)
        for row, observed in zip(known, field["observed"], strict=True):
            evidence = {node: 1 for node in part if observed[node]}
            for node in part - evidence.keys() if evidence else ():
                values = engine.query([node], evidence, show_progress=False).values
                row[node] = float(values[1] / values.sum())
    return known


if __name__ == "__main__":
    answers = []
    for field in json.load(sys.stdin):
        start = time.process_time()
        known = marginals(field, sys.argv[1])
        answers.append({"marginals": known, "seconds": time.process_time() - start})
    json.dump(answers, sys.stdout)
