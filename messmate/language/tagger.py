"""A small trained model that says what stance a message takes on some of its words."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tokenizers import Encoding, Tokenizer

from messmate.encoders import open_onnx

FORMAT = 1
STANCES = ("none", "like", "dislike", "avoid", "allergy", "diet")
HOLDERS = ("self", "other", "both")
MODEL_FILE, TOKENIZER_FILE = "tagger.onnx", "tokenizer.json"
SHIPPED = Path(__file__).parent / "model"
MOST_TOKENS = 128

Span = tuple[int, int]  # of characters


@dataclass(frozen=True, slots=True)
class Tag:
    chances: dict[str, float]  # one for each of STANCES
    holder: str  # one of HOLDERS


class Tagger:
    def __init__(self, folder: Path = SHIPPED) -> None:
        self._session = open_onnx(folder / MODEL_FILE)
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))

    def tag(self, text: str, spans: Sequence[Span]) -> list[Tag | None]:
        """None for a span that lies past the last token read."""
        encoding = encode(self._tokenizer, text)
        logits = self._session.run(None, {"ids": np.array([encoding.ids], np.int64)})[0][0]
        rows = (tokens_in(encoding, span) for span in spans)
        return [_tag(logits[found].mean(axis=0)) if found else None for found in rows]


def encode(tokenizer: Tokenizer, text: str) -> Encoding:
    """Each character is swapped for one other, so that spans keep their places."""
    return tokenizer.encode(text.encode(errors="replace").decode().replace("’", "'"))


def tokens_in(encoding: Encoding, span: Span) -> list[int]:
    return [
        n for n, (start, end) in enumerate(encoding.offsets) if start < span[1] and span[0] < end
    ]


def _tag(logits: np.ndarray) -> Tag:
    stances, holders = np.split(logits, [len(STANCES)])
    odds = np.exp(stances - stances.max())
    chances = dict(zip(STANCES, (odds / odds.sum()).tolist(), strict=True))
    return Tag(chances, HOLDERS[holders.argmax()])
