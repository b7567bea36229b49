"""MRF-Chat's inference against pgmpy's, for error and speed, on the graphs of real conversations.

python -m benchmarks.mrf CORPUS
"""

import json
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import click
import numpy as np
from filelock import FileLock
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components

from messmate import paths
from messmate.corpus.readers import read_dialogues
from messmate.selection.concepts import ConceptExtractor, read_frequent_words
from messmate.selection.inference import SemanticGraph, marginals
from messmate.selection.mrf_chat import MrfChat
from messmate.selection.selector import load_selector
from messmate.selection.settings import SelectionSettings
from messmate.selection.word_vectors import WordVectors

PGMPY = "pgmpy==1.1.2"
UV = Path(sys.executable).with_name("uv")
_REFERENCE = Path(__file__).with_name("mrf_reference.py")
_POOL = 500
_REPEATS = 20
_METHODS = {
    "whole": "variable elimination on the whole graph",
    "propagation": "belief propagation on each connected part",
    "elimination": "variable elimination on each connected part",
}

Problem = tuple[SemanticGraph, np.ndarray]  # and its rows of observations


def pgmpy_python() -> Path:
    """A Python with pgmpy, made once under MESSMATE_CACHE."""
    folder = paths.cache() / PGMPY.replace("==", "-")
    python, ready = folder / "bin" / "python", folder / "ready"
    with FileLock(f"{folder}.lock"):
        if not (ready.exists() and python.exists()):
            subprocess.run([UV, "venv", "-q", "--clear", "-p", sys.executable, folder], check=True)
            subprocess.run(
                [UV, "pip", "install", "-q", "--no-config", "-p", python, PGMPY], check=True
            )
            ready.touch()
    return python


def pgmpy_marginals(
    problems: Sequence[Problem], method: str = "elimination"
) -> tuple[list[np.ndarray], float]:
    """The exact marginals of each problem, and the CPU seconds that all took."""
    fields = [
        {
            "edges": list(zip(*(column.tolist() for column in graph[1:]), strict=True)),
            "observed": observed.tolist(),
        }
        for graph, observed in problems
    ]
    output = subprocess.check_output(
        [pgmpy_python(), "-Wignore", _REFERENCE, method], input=json.dumps(fields), text=True
    )
    answers = json.loads(output)
    return [np.array(each["marginals"]) for each in answers], sum(a["seconds"] for a in answers)


def real_problems(dialogues: Sequence[list[str]], count: int) -> Iterator[Problem]:
    """From the first turns of each dialogue and the ranker's top choices among other turns."""
    settings, vectors, selector = SelectionSettings.load(), WordVectors(), load_selector()
    extract = ConceptExtractor(
        vectors, read_frequent_words(paths.knowledge() / "frequent_words.txt")
    )
    pool = [turn for dialogue in dialogues[count:] for turn in dialogue][:_POOL]
    for dialogue in dialogues[:count]:
        context = dialogue[: 2 * settings.exchanges]
        top = np.argsort(-selector.score(context, pool).base)[: settings.top_k]
        said, replies = [extract(turn) for turn in context], [extract(pool[i]) for i in top]
        yield MrfChat(vectors, settings).field(said, replies)[1:]


def loopy_errors(problems: Sequence[Problem], exact: Sequence[np.ndarray]) -> np.ndarray:
    """Of unobserved nodes in a part with a loop and an observation: all others are exact."""
    errors = []
    for (graph, observed), truth in zip(problems, exact, strict=True):
        links = coo_matrix((graph.similarity, (graph.first, graph.second)), (graph.size,) * 2)
        count, part = connected_components(links, directed=False)
        loopy = np.bincount(part[graph.first], minlength=count) >= np.bincount(part)
        informed = observed @ (part[:, None] == part)
        errors.append(
            np.abs(marginals(graph, observed) - truth)[loopy[part] & informed & ~observed]
        )
    return np.concatenate(errors)


@click.command(help=__doc__)
@click.argument("corpus", type=click.Path(exists=True, path_type=Path))
@click.option("--graphs", default=50, type=click.IntRange(1))
def main(corpus: Path, graphs: int) -> None:
    problems = list(real_problems(read_dialogues(corpus), graphs))
    start = time.process_time()
    for problem in problems * _REPEATS:
        marginals(*problem)
    ours = (time.process_time() - start) / _REPEATS
    nodes, edges = np.mean([(graph.size, len(graph.first)) for graph, _ in problems], axis=0)
    click.echo(f"{len(problems)} graphs, with {nodes:.0f} nodes and {edges:.0f} edges on average")
    click.echo(f"Messmate: {1000 * ours / len(problems):.2f} ms of CPU a graph")
    for method, title in _METHODS.items():
        exact, seconds = pgmpy_marginals(problems, method)
        click.echo(
            f"pgmpy, {title}: {1000 * seconds / len(problems):.0f} ms, {seconds / ours:.0f}×"
        )
    errors = loopy_errors(problems, exact)
    click.echo(
        f"Error of {len(errors):,} marginals in loopy parts: mean {errors.mean():.4f}, "
        f"99th percentile {np.percentile(errors, 99):.4f}, largest {errors.max():.4f}"
    )


if __name__ == "__main__":
    main()
