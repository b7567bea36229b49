"""How selection reads text, in training and in use."""

import re

from tokenizers import Tokenizer

from messmate.encoders import encodable

MAX_TOKENS = 48
_END_CHARACTERS = 500
_PLAIN_MARKS = str.maketrans("’‘´`“”", "''''\"\"") | {ord("…"): "..."}
_REPEATED_MARK = re.compile(r"([.!?])(?:\s*\1){3,}")


def shortened(text: str) -> str:
    """A long text loses its middle: a turn opens with its answer and closes with its question."""
    if len(text) <= 2 * _END_CHARACTERS + 1:
        return text
    return f"{text[:_END_CHARACTERS]} {text[-_END_CHARACTERS:]}"


def plain_text(text: str) -> str:
    """`text` in lower case, with the punctuation of a plain keyboard."""
    plain = encodable(shortened(text)).lower().translate(_PLAIN_MARKS)
    return _REPEATED_MARK.sub(r"\1\1\1", plain)


def token_ids(tokenizer: Tokenizer, text: str) -> list[int]:
    """The same ids however `text` is cased, spaced and quoted."""
    ids = tokenizer.encode(plain_text(text)).ids
    half = MAX_TOKENS // 2
    return ids if len(ids) <= MAX_TOKENS else ids[:half] + ids[-half:]
