"""One corpus on disk, memory-mapped: the vectors of its prompts, and its replies."""

import mmap
from array import array
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, cast

import numpy as np

# usearch's wheel exports a C++ library of its own. Unless the system's is loaded first, as it is
# by this import, the next C++ extension to be imported crashes the process.
import onnxruntime  # noqa: F401
from usearch.index import Index

# Up to here, comparing with every prompt is about as quick as walking the graph.
EXACT_UP_TO = 12_000
_LINKS = 16
_BREADTH_TO_BUILD = 64
_BREADTH_TO_SEARCH = 256
_LARGE = 200_000  # prompts; at a million, it takes twice the breadth to keep recall above 0.95
_PROMPTS_PER_REPLY = (3, 12, 48)  # widened while near prompts share their replies


class Match(NamedTuple):
    reply: int
    prompt: int
    similarity: float


class Column:
    """Numbered byte strings, of which only those asked for are read."""

    def __init__(self, path: Path) -> None:
        self._offsets = memoryview(_mapped(path.with_suffix(".offsets"))).cast("Q")
        self._data = _mapped(path.with_suffix(".data"))

    def __len__(self) -> int:
        return len(self._offsets) - 1

    def __getitem__(self, row: int) -> bytes:
        return self._data[self._offsets[row] : self._offsets[row + 1]]

    @staticmethod
    def write(path: Path, rows: Iterable[bytes]) -> None:
        offsets = array("Q", [0])
        with path.with_suffix(".data").open("wb") as data:
            for row in rows:
                offsets.append(offsets[-1] + data.write(row))
        path.with_suffix(".offsets").write_bytes(offsets.tobytes())


class ReplyIndex:
    def __init__(self, folder: Path) -> None:
        self.prompts = Column(folder / "prompts")
        self.replies = Column(folder / "replies")
        self.features = Column(folder / "features")
        self._answers = Column(folder / "answers")
        self._vectors = cast(Any, Index.restore(folder / "vectors.usearch", view=True))
        self._vectors.expansion_search = _BREADTH_TO_SEARCH * (
            2 if len(self.prompts) > _LARGE else 1
        )

    def search(self, query: np.ndarray, count: int, exact: bool = False) -> list[Match]:
        """The distinct replies to the prompts nearest to `query`, which `quantise` made."""
        found: dict[int, Match] = {}
        for widening in _PROMPTS_PER_REPLY if len(self.prompts) and count > 0 else ():
            for match in self._matches(query, count * widening, exact):
                found.setdefault(match.reply, match)
                if len(found) == count:
                    return list(found.values())
        return list(found.values())

    def _matches(self, query: np.ndarray, prompts: int, exact: bool) -> Iterator[Match]:
        exact = exact or len(self.prompts) <= EXACT_UP_TO
        nearest = self._vectors.search(query, prompts, exact=exact, threads=1)
        for prompt, distance in zip(nearest.keys.tolist(), nearest.distances.tolist(), strict=True):
            for reply in array("I", self._answers[prompt]):
                yield Match(reply, prompt, 1 - distance)

    @staticmethod
    def write(
        folder: Path,
        answers: dict[str, list[int]],
        replies: Iterable[str],
        vectors: Iterable[np.ndarray],
        features: Iterable[bytes],
        dimensions: int,
    ) -> None:
        """`answers` numbers each prompt's `replies`; `vectors` are the prompts', in batches."""
        Column.write(folder / "prompts", map(str.encode, answers))
        Column.write(folder / "answers", (array("I", rows).tobytes() for rows in answers.values()))
        Column.write(folder / "replies", map(str.encode, replies))
        Column.write(folder / "features", features)
        index = Index(
            ndim=dimensions,
            metric="cos",
            dtype="i8",
            connectivity=_LINKS,
            expansion_add=_BREADTH_TO_BUILD,
        )
        for batch in vectors:
            index.add(np.arange(len(index), len(index) + len(batch)), batch)
        index.save(folder / "vectors.usearch")


def quantise(vectors: np.ndarray) -> np.ndarray:
    """One byte a dimension. Cosine ignores length, so each vector uses the whole range."""
    peak = np.maximum(np.abs(vectors).max(axis=-1, keepdims=True), 1e-12)
    return np.rint(vectors * (127 / peak)).astype(np.int8)


def _mapped(path: Path) -> bytes | mmap.mmap:
    with path.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if path.stat().st_size else b""
