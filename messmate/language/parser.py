"""The spaCy model that every part of a process shares."""

from functools import cache
from typing import TYPE_CHECKING

from messmate.errors import MessmateError

if TYPE_CHECKING:
    from spacy.language import Language

MODEL = "en_core_web_lg"


@cache
def load_nlp() -> "Language":
    import spacy

    try:
        return spacy.load(MODEL)
    except OSError as error:
        raise MessmateError(f"The spaCy model {MODEL} is missing; run `make setup`.") from error
