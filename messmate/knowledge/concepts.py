"""Concepts, and the ontology that joins them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Concept:
    """`name` is unique; a second sense of a word carries a qualifier: "Turkey (country)"."""

    name: str
    parents: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    made_of: tuple[str, ...] = ()
    may_contain: tuple[str, ...] = ()
    say: str = ""  # how it is said after "Do you like", where that is not its name
    about: str = ""  # completes "It's …"
    cues: tuple[str, ...] = ()  # words that point to this sense of an ambiguous name
    abstract: bool = False  # too general to ask about or to argue for a dish
    staple: bool = False  # in every kitchen, so never the reason for a dish

    @property
    def label(self) -> str:
        return re.sub(r"\s*\(.*\)$", "", self.name)

    @property
    def spoken(self) -> str:
        return self.say or self.label


def fold(text: str) -> str:
    """The form in which names are compared: no case, accents or punctuation."""
    bare = "".join(
        letter
        for letter in unicodedata.normalize("NFKD", text.casefold())
        if not unicodedata.combining(letter) and letter not in "'’"
    )
    return " ".join(re.findall(r"[^\W_]+", bare.replace("&", " and ")))


class Ontology:
    """Concepts in memory, by name and alias, with what each is and holds."""

    def __init__(self, concepts: Iterable[Concept]) -> None:
        self._concepts = {concept.name: concept for concept in concepts}
        self._children: dict[str, list[str]] = defaultdict(list)
        self._senses: dict[str, list[Concept]] = defaultdict(list)
        self._classes: dict[str, frozenset[str]] = {}
        for concept in self:
            for parent in concept.parents:
                self._children[parent].append(concept.name)
        # An unqualified name is a word's first sense, and an alias its last.
        for concept in sorted(self, key=lambda concept: concept.label != concept.name):
            self._add_sense(concept.label, concept)
        for concept in self:
            for alias in (concept.spoken, *concept.aliases):
                self._add_sense(alias, concept)

    def _add_sense(self, words: str, concept: Concept) -> None:
        senses = self._senses[fold(words)]
        if concept not in senses:
            senses.append(concept)

    def __iter__(self) -> Iterator[Concept]:
        return iter(self._concepts.values())

    def __len__(self) -> int:
        return len(self._concepts)

    def __contains__(self, name: object) -> bool:
        return name in self._concepts

    def __getitem__(self, name: str) -> Concept:
        return self._concepts[name]

    def get(self, name: str) -> Concept | None:
        return self._concepts.get(name)

    def senses(self, words: str) -> list[Concept]:
        """The concepts called exactly `words`, the commonest sense first."""
        return self._senses.get(fold(words), [])

    def phrases(self) -> Iterable[str]:
        """Every name and alias, folded."""
        return self._senses.keys()

    def children(self, name: str) -> list[str]:
        return self._children.get(name, [])

    def siblings(self, name: str) -> list[str]:
        parents = self[name].parents if name in self else ()
        family = dict.fromkeys(child for parent in parents for child in self.children(parent))
        return [other for other in family if other != name]

    def classes(self, name: str) -> frozenset[str]:
        """`name` and everything that it is a kind of."""
        if name not in self:
            return frozenset([name])
        if name not in self._classes:
            found, waiting = {name}, [name]
            while waiting:
                concept = self.get(waiting.pop())
                fresh = set(concept.parents if concept else ()) - found
                found |= fresh
                waiting.extend(fresh)
            self._classes[name] = frozenset(found)
        return self._classes[name]

    def is_a(self, name: str, *kinds: str) -> bool:
        return not self.classes(name).isdisjoint(kinds)

    def spoken(self, name: str) -> str:
        return self[name].spoken if name in self else name
