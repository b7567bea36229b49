"""The base model, which says how well each reply follows a context."""

from pathlib import Path
from typing import Protocol

import numpy as np
from tokenizers import Tokenizer

from messmate import files, paths
from messmate.encoders import Encoder, load_encoder, open_onnx
from messmate.errors import MessmateError
from messmate.selection.settings import PRETRAINED
from messmate.selection.tokens import plain_text, token_ids

FORMAT = 1
CONTEXT_TURNS = 4
ENCODER_FILE, SCORER_FILE, TOKENIZER_FILE = "encoder.onnx", "scorer.onnx", "tokenizer.json"
SHIPPED = Path(__file__).parent / "model"


class Ranker(Protocol):
    name: str  # differs whenever the vectors would
    dimensions: int

    def encode(self, text: str) -> np.ndarray:
        """All that the ranker needs of an utterance, as a turn of context or as a reply."""

    def logits(self, turns: np.ndarray, replies: np.ndarray) -> np.ndarray:
        """One for each reply, after at most CONTEXT_TURNS `turns`, newest first."""


def load_ranker(name: str) -> Ranker:
    """The ranker that the setting selection.ranker names."""
    if name == PRETRAINED:
        return PretrainedRanker(load_encoder())
    return TrainedRanker(paths.bot() / Path(name).expanduser() if name else SHIPPED)


class TrainedRanker:
    """A folder that `messmate train-ranker` wrote."""

    def __init__(self, folder: Path) -> None:
        parts = [folder / name for name in (ENCODER_FILE, SCORER_FILE, TOKENIZER_FILE)]
        if missing := [path.name for path in parts if not path.is_file()]:
            raise MessmateError(
                f"{folder} has no {missing[0]}; set selection.ranker to a folder that "
                "`messmate train-ranker` wrote."
            )
        self._encoder = open_onnx(folder / ENCODER_FILE)
        found = self._encoder.get_modelmeta().custom_metadata_map.get("format")
        if found != str(FORMAT):
            raise MessmateError(
                f"The ranker in {folder} has format {found}, and this Messmate reads {FORMAT}; "
                "upgrade Messmate or train the ranker again."
            )
        self._scorer = open_onnx(folder / SCORER_FILE)
        try:
            self._tokenizer = Tokenizer.from_str(files.read_text(folder / TOKENIZER_FILE))
        except Exception as error:  # tokenizers raises no narrower class
            raise MessmateError(
                f"{folder / TOKENIZER_FILE} is damaged; restore it or train the ranker again."
            ) from error
        self.name = files.digest(parts)
        self.dimensions = len(self.encode(""))

    def encode(self, text: str) -> np.ndarray:
        # One text at a time: int8 scales are set by the whole batch, and would make a reply's
        # score depend on its company.
        ids = np.array([token_ids(self._tokenizer, text)], np.int64)
        return self._encoder.run(None, {"ids": ids})[0][0]

    def logits(self, turns: np.ndarray, replies: np.ndarray) -> np.ndarray:
        contexts = np.zeros((1, CONTEXT_TURNS), np.int64)
        contexts[0, : len(turns)] = range(1, len(turns) + 1)
        inputs = {"turns": turns, "contexts": contexts, "replies": replies}
        return self._scorer.run(None, inputs)[0][0]


class PretrainedRanker:
    """Cosines from a sentence encoder that was never trained on replies."""

    _TURN_WEIGHTS = np.array([8, 6, 3, 3], np.float32)

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self.name = encoder.name
        self.dimensions = encoder.dimensions

    def encode(self, text: str) -> np.ndarray:
        return self._encoder.encode([plain_text(text)])[0]

    def logits(self, turns: np.ndarray, replies: np.ndarray) -> np.ndarray:
        return replies @ (self._TURN_WEIGHTS[: len(turns)] @ turns)
