"""The notation of knowledge/language: phrases, and patterns made of them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

# The forms of each word of a message: "loves" is both "loves" and "love".
Forms = Sequence[frozenset[str]]

SLOTS = frozenset(
    [
        "who",
        "whom",
        "my",
        "things",
        "diets",
        "name",
        "any",
        "start",
        "end",
        "stop",
        "praise",
        "blame",
    ]
)
_ELEMENT = re.compile(r"\s*(\([^()]+\)|\{[^{}]+\}|[^\s()?]+)(\??)")


class Phrases:
    """A set of phrases, each of one word or more, to be looked for at a place in a message."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self.texts = frozenset(plain(phrase) for phrase in phrases if phrase.strip())
        self._by_first: dict[str, list[list[str]]] = defaultdict(list)
        self._by_last: dict[str, list[list[str]]] = defaultdict(list)
        for words in (text.split() for text in self.texts):
            self._by_first[words[0]].append(words)
            self._by_last[words[-1]].append(words)
        self.first_words = frozenset(self._by_first)

    def __contains__(self, text: object) -> bool:
        return text in self.texts

    def ends(self, forms: Forms, start: int) -> list[int]:
        """Where each phrase that begins at `start` ends, the longest first."""
        if not 0 <= start < len(forms) or self.first_words.isdisjoint(forms[start]):
            return []
        found = (words for form in forms[start] for words in self._by_first.get(form, ()))
        return sorted({start + len(w) for w in found if _stands(w, forms, start)}, reverse=True)

    def end(self, forms: Forms, start: int) -> int | None:
        """Where the longest phrase that begins at `start` ends."""
        if not 0 <= start < len(forms) or self.first_words.isdisjoint(forms[start]):
            return None  # nearly always, and this is the reader's busiest call
        return next(iter(self.ends(forms, start)), None)

    def start(self, forms: Forms, end: int) -> int | None:
        """Where the longest phrase that ends at `end` begins."""
        if not 0 < end <= len(forms):
            return None
        found = (words for form in forms[end - 1] for words in self._by_last.get(form, ()))
        return min((end - len(w) for w in found if _stands(w, forms, end - len(w))), default=None)


@dataclass(frozen=True, slots=True)
class Element:
    """One step of a pattern: a slot that code fills, or else any of some phrases."""

    slot: str
    phrases: Phrases
    optional: bool


@dataclass(frozen=True, slots=True)
class Pattern:
    text: str
    elements: tuple[Element, ...]
    has_subject: bool  # it began with {who}
    needs: tuple[frozenset[str], ...]  # a sentence without a word from each cannot match


def plain(phrase: str) -> str:
    """A phrase of a knowledge file in the form that a message's words have."""
    return " ".join(phrase.lower().replace("-", " ").replace("\ufe0f", "").split()) or phrase


def compile_pattern(text: str, lists: Mapping[str, list[str]]) -> Pattern:
    """Raises ValueError, with the reason, for a pattern that cannot work."""
    if _ELEMENT.sub("", text).strip():
        raise ValueError("has a stray bracket or question mark")
    elements = [_element(body, bool(mark), lists) for body, mark in _ELEMENT.findall(text)]
    has_subject = bool(elements) and elements[0].slot == "who"
    elements = elements[has_subject:]
    if any(element.slot == "who" for element in elements):
        raise ValueError("has {who} after its start; use {whom} there")
    needs = tuple(e.phrases.first_words for e in elements if not e.slot and not e.optional)
    if not needs:
        raise ValueError("has no word that must be there")
    return Pattern(text, tuple(elements), has_subject, needs)


def _element(body: str, optional: bool, lists: Mapping[str, list[str]]) -> Element:
    if body.startswith("{") and body.strip("{}") in SLOTS:
        return Element(body.strip("{}"), Phrases([]), optional)
    phrases: list[str] = []
    for choice in (choice.strip() for choice in body.strip("()").split("|")):
        if "{" not in choice and "}" not in choice:
            phrases.append(choice)
        elif choice.strip("{}") in lists:
            phrases.extend(lists[choice.strip("{}")])
        else:
            raise ValueError(f"uses {choice}, which is neither a slot nor a list of words")
    return Element("", Phrases(phrases), optional)


def _stands(words: list[str], forms: Forms, start: int) -> bool:
    fits = start >= 0 and start + len(words) <= len(forms)
    return fits and all(word in forms[start + offset] for offset, word in enumerate(words))
