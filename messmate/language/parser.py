"""The spaCy model that every part of a process shares."""

from functools import cache
from itertools import chain
from typing import TYPE_CHECKING

import numpy as np

from messmate.errors import MessmateError

if TYPE_CHECKING:
    from spacy.language import Language

MODEL = "en_core_web_lg"


@cache
def load_nlp() -> "Language":
    import spacy
    import srsly

    try:
        # The spellings of 700,000 words take a third of the time to load, and go unused: a
        # word's vector is found by its hash.
        nlp = spacy.load(MODEL, exclude=["strings", "vectors", "senter"])
    except OSError as error:
        raise MessmateError(f"The spaCy model {MODEL} is missing; run `make setup`.") from error
    for label in chain(*nlp.pipe_labels.values()):
        nlp.vocab.strings.add(label)
    # Mapped rather than read, since a chat touches few of its 400 MB.
    nlp.vocab.vectors.data = np.asarray(np.load(nlp.path / "vocab" / "vectors", mmap_mode="r"))
    nlp.vocab.vectors.key2row = srsly.read_msgpack(nlp.path / "vocab" / "key2row")
    return nlp
