"""en_core_web_lg's word vectors, mapped from the package's files without loading spaCy."""

import importlib.util
import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from messmate import files
from messmate.encoders import unit
from messmate.errors import MessmateError

UNKNOWN = -1
_PACKAGE = "en_core_web_lg"
_LONGEST_WORD = 20  # bytes


class WordVectors:
    def __init__(self) -> None:
        spec = importlib.util.find_spec(_PACKAGE)
        found = sorted(Path(spec.origin).parent.glob("*/vocab")) if spec and spec.origin else []
        if not found:
            raise MessmateError(
                f"The spaCy model {_PACKAGE} is missing; run `python -m spacy download {_PACKAGE}`."
            )
        folder = found[-1]
        self.name = folder.parent.name
        self._table = np.asarray(np.load(folder / "vectors", mmap_mode="r"))
        self._words, self._rows = files.cached("word-rows", self.name, lambda: _index(folder))

    def row(self, word: str) -> int:
        """Where a lower-case word's vector is, or UNKNOWN."""
        wanted = word.encode()
        place = self._words.searchsorted(wanted[:_LONGEST_WORD])
        known = place < len(self._words) and self._words[place] == wanted
        return int(self._rows[place]) if known else UNKNOWN

    def cosines(self, rows: Sequence[int]) -> np.ndarray:
        """Of each pair of rows. A negative row stands for a word that resembles none."""
        places = np.array(rows, np.intp)
        vectors = unit(self._table[np.maximum(places, 0)]) * (places >= 0)[:, None]
        # einsum, since BLAS would wake its threads for so small a product.
        return np.einsum("ik,jk->ij", vectors, vectors).astype(np.float64)


def _index(folder: Path) -> tuple[np.ndarray, np.ndarray]:
    """Sorted words and their rows: arrays load in milliseconds, where a dict takes a second."""
    import srsly
    from spacy.strings import get_string_id

    row_of_key = srsly.read_msgpack(folder / "key2row")
    rows: dict[bytes, int] = {}
    spellings = json.loads(files.read_text(folder / "strings.json"))
    for spelling in sorted(spellings, key=str.islower):  # the lower-case spelling has the last say
        word = spelling.lower().encode()
        row = row_of_key.get(get_string_id(spelling))
        if row is not None and len(word) <= _LONGEST_WORD:
            rows[word] = row
    words = sorted(rows)
    return np.array(words), np.array([rows[word] for word in words], np.int32)
