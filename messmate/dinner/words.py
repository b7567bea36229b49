"""Finds foods and other phrases among the words of a title or a message."""

import re
from collections.abc import Iterator, Sequence

from messmate.knowledge.concepts import Ontology, fold
from messmate.language.names import singulars

LONGEST_PHRASE = 5
_CONTRACTIONS = [
    (re.compile(pattern), spelt)
    for pattern, spelt in (
        (r"\b(?:can'?t|cannot)\b", "can not"),
        (r"\bwon'?t\b", "will not"),
        (r"\b(do|does|did|is|are|was|have|has|would|should|could)n'?t\b", r"\1 not"),
        (r"\blet'?s\b", "let us"),
        (r"\bi'?m\b", "i am"),
        (r"\b(i|we|you)'?ve\b", r"\1 have"),
        (r"\bid\b", "i would"),
        (r"'d\b", " would"),
        (r"'ll\b", " will"),
        (r"'re\b", " are"),
        (r"\b(it|there|what|that|he|she|who)'?s\b", r"\1 is"),
    )
]


def sentences(text: str) -> list[list[str]]:
    """The folded words of each sentence, with contractions spelt out and commas kept."""
    text = re.sub("[’‘`´]", "'", text.casefold())
    for pattern, spelt in _CONTRACTIONS:
        text = pattern.sub(spelt, text)
    parts = re.split(r"[!?;\n…]|\.(?!\d)", text)
    return [words for part in parts if (words := _words(part))]


def _words(sentence: str) -> list[str]:
    words: list[str] = []
    for clause in re.split(r"[,:()—–]| - ", sentence):
        if folded := fold(clause).split():
            words += [",", *folded] if words else folded
    return words


def forms(phrase: str) -> list[str]:
    """`phrase`, then whatever it could be the plural of."""
    return [phrase, *singulars(phrase)]


def stem(word: str) -> str:
    """A key that a word shares with its plural; not always a word."""
    return re.sub(r"(?:ies|ie|es|[sey])$", "", word) if len(word) > 3 else word


def phrases_at(words: Sequence[str], start: int) -> Iterator[tuple[str, int]]:
    """The phrases that begin at `start`, the longest first, each with where it ends."""
    for end in range(min(len(words), start + LONGEST_PHRASE), start, -1):
        yield " ".join(words[start:end]), end


def is_food(ontology: Ontology, concept: str) -> bool:
    return ontology.is_a(concept, "food", "drink")


def food_called(ontology: Ontology, phrase: str) -> str | None:
    """The food whose name, folded, is `phrase` or its singular."""
    known = ontology.phrases()
    senses = (s for form in forms(phrase) if form in known for s in ontology.senses(form))
    return next((sense.name for sense in senses if is_food(ontology, sense.name)), None)


def foods_in(ontology: Ontology, text: str) -> list[str]:
    words, found, start = fold(text).split(), [], 0
    while start < len(words):
        named = ((food_called(ontology, phrase), end) for phrase, end in phrases_at(words, start))
        food, start = next(((food, end) for food, end in named if food), (None, start + 1))
        if food:
            found.append(food)
    return found
