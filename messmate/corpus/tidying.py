"""Retypes corpus text, such as Persona-Chat's "i m fine , thanks", as people ordinarily type."""

import re

from messmate.corpus.words import plain, sentences

_ASKS = re.compile(
    r"(?:(?:what|where|when|why|who|how)(?:'s| (?:is|are|was|were|do|does|did|kind|type|long"
    r"|many|happened))|(?:what|how) \w+ (?:is|are|was|were|do|did)"
    r"|(?:do|did|are|were|have|would|will|can) you"
    r"|(?:is|was|did|does|were|are) (?:it|that|there|he|she|they|your|anyone))\b",
    re.IGNORECASE,
)
_PUNCTUATION = [
    (re.compile(r" (?=[.,!?;:]|n't\b|'(?:s|m|re|ve|ll|d)\b)"), ""),
    (re.compile(r"([.,!?])[.,!?]+"), r"\1"),
    (re.compile(r"([,!?])(?=[A-Za-z])"), r"\1 "),
    (re.compile(r"\bi\b"), "I"),
    (re.compile(r"[,;]$"), ""),
]


class Tidier:
    def __init__(self, spelling: dict[str, str]) -> None:
        self._spelling = {typed.lower(): meant for typed, meant in spelling.items()}
        typed = "|".join(map(re.escape, self._spelling)) or "(?!)"
        self._misspelt = re.compile(rf"(?<![\w'-])(?:{typed})(?![\w'-])", re.IGNORECASE | re.ASCII)

    def __call__(self, text: str) -> str:
        text = plain(text)
        if text.count('"') == 1:
            text = text.replace('"', "").strip()
        for pattern, replacement in _PUNCTUATION:
            text = pattern.sub(replacement, text)
        text = self._misspelt.sub(lambda match: self._spelling[match[0].lower()], text)
        return " ".join(_finished(sentence) for sentence in sentences(text) if sentence)


def _finished(sentence: str) -> str:
    if sentence[-1].isalnum():
        sentence += "."
    if sentence[-1] == "." and _ASKS.match(sentence.rpartition(", ")[2]):
        sentence = sentence[:-1] + "?"
    return sentence[0].upper() + sentence[1:]
