"""Measures Scattershot's speed and recall.

python benchmarks/retrieval.py                      the corpora in MESSMATE_HOME
python benchmarks/retrieval.py --synthetic 1000000  also an index of that many synthetic replies

Queries are prompts of knowledge/replies. Each synthetic vector blends two real prompts of the
largest corpus and adds noise, so that the vectors cluster as sentences do.
"""

import argparse
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from tqdm import trange

from messmate import paths
from messmate.corpus.exchanges import curated_exchanges
from messmate.corpus.index import ReplyIndex, quantise
from messmate.corpus.library import load_library
from messmate.corpus.screening import presumes
from messmate.encoders import load_encoder, unit
from messmate.files import yaml_files

QUERIES = 200
TOP = 20
BATCH = 10_000
SEEDS = 20_000
BLEND = 0.6  # the second prompt's weight
NOISE = 0.4  # the noise vector's length


def timed(label: str, work: Callable[[int], object]) -> None:
    """CPU time of each query's first run, which other processes disturb less than the clock."""
    times = []
    for query in range(QUERIES):
        start = time.thread_time()
        work(query)
        times.append((time.thread_time() - start) * 1000)
    print(f"{label}: median {np.median(times):.2f} ms, p95 {np.percentile(times, 95):.2f} ms")


def recall(index: ReplyIndex, queries: np.ndarray) -> float:
    """The share of an exhaustive search's top replies that the usual search finds."""
    found = 0
    for query in quantise(queries):
        exact = {match.reply for match in index.search(query, TOP, exact=True)}
        found += len(exact & {match.reply for match in index.search(query, TOP)})
    return found / (TOP * len(queries))


def blends(seeds: np.ndarray, count: int) -> Iterator[np.ndarray]:
    random = np.random.default_rng(0)
    for start in trange(0, count, BATCH, desc="Building", mininterval=10):
        first, second = seeds[random.integers(len(seeds), size=(2, min(BATCH, count - start)))]
        noise = unit(random.standard_normal(first.shape, np.float32))
        yield quantise(first + BLEND * second + NOISE * noise)


def measure_synthetic(largest: ReplyIndex, count: int, queries: np.ndarray) -> None:
    rows = range(min(SEEDS, len(largest.prompts)))
    seeds = load_encoder().encode([largest.prompts[row].decode() for row in rows])
    answers = {str(row): [row] for row in range(count)}
    with tempfile.TemporaryDirectory() as folder:
        start = time.process_time()
        ReplyIndex.write(Path(folder), answers, answers, blends(seeds, count), [], seeds.shape[1])
        size = sum(path.stat().st_size for path in Path(folder).iterdir()) / 1e6
        print(f"{count:,} replies: built in {time.process_time() - start:.0f} CPU s, {size:.0f} MB")
        start = time.process_time()
        index = ReplyIndex(Path(folder))
        print(f"open: {(time.process_time() - start) * 1000:.0f} ms")
        for label in ("search, pages not yet mapped", "search"):
            timed(label, lambda query: index.search(quantise(queries[query]), TOP))
        print(f"recall@{TOP}: {recall(index, queries):.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--synthetic", type=int, metavar="REPLIES")
    synthetic = parser.parse_args().synthetic

    exchanges = curated_exchanges(yaml_files(paths.knowledge() / "replies"))
    prompts = [prompt for exchange in exchanges for prompt in exchange.prompts]
    texts = np.random.default_rng(0).choice(prompts, QUERIES, replace=False).tolist()
    queries = load_encoder().encode(texts)
    library = load_library()
    sizes = library.sizes()
    print(", ".join(f"{name} {size:,}" for name, size in sizes.items()))
    timed("search of all corpora", lambda query: library.search(queries[query]))
    hits = [library.search(query) for query in queries]
    timed(
        "presumption check of all hits",
        lambda n: [presumes(hit.text, [texts[n]], hit.prompt, hit.curated) for hit in hits[n]],
    )
    name = max(sizes, key=sizes.__getitem__)
    key = next(hit.ref for hit in hits[0] if hit.corpus == name).partition(":")[0]
    largest = ReplyIndex(paths.cache() / "replies" / key)
    print(f"recall@{TOP} in {name}: {recall(largest, queries):.3f}")
    if synthetic:
        measure_synthetic(largest, synthetic, queries)


if __name__ == "__main__":
    main()
