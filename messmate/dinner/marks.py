"""Cuts a message into the phrases that matter for dinner: cues, foods and people."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from messmate.dinner.cues import Cues
from messmate.dinner.request import EVERYONE
from messmate.dinner.words import food_called, forms, is_food, phrases_at, sentences
from messmate.knowledge.concepts import Ontology, fold
from messmate.language.reading import Reading

# Words such as "meal" and "sauce" name no wish; an abstract allergen, such as gluten, does.
_TOO_GENERAL = {"food", "drink", "dish", "cuisine", "meal", "ingredient"}


class Mark(NamedTuple):
    kind: str  # a cue of wishes.yml, or food, diet, person, comma, other
    value: str = ""


class Marker:
    def __init__(
        self, cues: Cues, ontology: Ontology, reading: Reading, people: Iterable[str]
    ) -> None:
        self._cues = cues
        self._ontology = ontology
        self._people = {fold(name): name for name in people}
        # The reader mends spelling, and knows a craving for a dish that has no concept.
        self._read = {
            fold(found.text): found.concept
            for found in reading.preferences
            if (is_food(ontology, found.concept) if found.linked else found.fleeting)
            and not found.personal
        }

    def mark(self, text: str) -> list[list[Mark]]:
        return [list(self._sentence(words)) for words in sentences(text)]

    def _sentence(self, words: list[str]) -> Iterator[Mark]:
        start = 0
        while start < len(words):
            found = ((self._known(phrase), end) for phrase, end in phrases_at(words, start))
            mark, end = next(((mark, end) for mark, end in found if mark), (None, start + 1))
            if not mark:
                mark, end = self._as_read(words, start)
            yield mark
            if mark.kind != "person" and words[start] != "let":  # "what shall we have"
                ours = any(word in self._cues.everyone for word in words[start:end])
                yield from [Mark("person", EVERYONE)] * ours
            start = end

    def _known(self, phrase: str) -> Mark | None:
        if phrase == ",":
            return Mark("comma")
        if phrase in self._cues.everyone:
            return Mark("person", EVERYONE)
        if meaning := self._cues.meanings.get(phrase):
            return Mark(*meaning)
        if self._cues.roles(phrase):
            return Mark("person", phrase)
        if food := food_called(self._ontology, phrase):
            general = food in _TOO_GENERAL or self._ontology.is_a(food, "meal")
            return Mark("filler") if general else Mark("food", food)
        name = next((self._people[f] for f in forms(phrase) if f in self._people), None)
        return Mark("person", name) if name else None

    def _as_read(self, words: list[str], start: int) -> tuple[Mark, int]:
        for phrase, end in phrases_at(words, start):
            concept = self._read.get(phrase)
            if concept and not any(self._known(word) for word in words[start:end]):
                return Mark("food", concept), end
        counted = words[start].isdecimal() or words[start] in self._cues.numbers
        return Mark("filler" if counted else "other", words[start]), start + 1
