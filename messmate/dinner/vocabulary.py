"""The words of ingredient lines: the ontology's foods and knowledge/ingredient_words.yml."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from messmate import paths
from messmate.dinner.food_rules import Rules, read_rules, require_concepts
from messmate.knowledge.concepts import Ontology, fold

Words = tuple[str, ...]

# Among shorter words, one changed letter too often makes another real word.
_SHORTEST_CORRECTED = 7
_LONGEST_CORRECTED = 30


class Claim(Rules):
    """What a word such as "vegan" promises about the food after it."""

    words: list[str]
    lacks: list[str]
    stand_ins: dict[str, list[str]] = {}


class WordFile(Rules):
    claims: dict[str, Claim] = {}
    names: dict[str, list[str]] = {}
    parts: dict[str, list[str]] = {}
    vague: dict[str, list[str]] = {}
    handling: str = ""
    optional: list[str] = []
    headings: list[str] = []
    equipment: list[str] = []
    idioms: list[str] = []
    plain: dict[str, str] = {}


def words_path() -> Path:
    return paths.knowledge() / "ingredient_words.yml"


def split_words(text: str) -> Words:
    """Folded words without their numbers, so that "200g" is "g"."""
    return tuple(re.findall(r"[^\W\d_]+", fold(text)))


def plurals(word: str) -> set[str]:
    forms = {word + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s")}
    if word.endswith("o"):
        forms.add(word + "es")
    if word.endswith("y"):
        forms.add(word[:-1] + "ies")
    if word.endswith(("f", "fe")):
        forms.add(word.removesuffix("e")[:-1] + "ves")
    return forms


class Vocabulary:
    """Says what a run of words names, and which words are known to name nothing."""

    def __init__(self, ontology: Ontology) -> None:
        file = read_rules(words_path(), WordFile)
        require_concepts(words_path(), ontology, _concepts_in(file))
        self.claims = file.claims
        self.parts = file.parts
        self.vague = {
            form: kinds for word, kinds in file.vague.items() for form in (word, *plurals(word))
        }
        self.handling = frozenset(split_words(file.handling))
        self.optional = [fold(phrase) for phrase in file.optional]
        self.headings = _phrases(file.headings)
        self.equipment = _phrases(file.equipment)
        self.claim_words = {
            split_words(words): name for name, claim in file.claims.items() for words in claim.words
        }
        plain = {*split_words(" ".join(file.plain.values())), *self.handling}
        self.plain = frozenset(form for word in plain for form in _inflections(word))
        self.foods = _food_phrases(ontology, file, plain)
        self.idioms = _phrases(file.idioms) | self.equipment
        self._longest: dict[str, int] = {}
        self._known = {*self.plain, *self.vague}
        for phrase in (*self.foods, *self.idioms, *self.claim_words):
            self._longest[phrase[0]] = max(len(phrase), self._longest.get(phrase[0], 0))
            self._known.update(phrase)
        self._neighbors: dict[str, set[str]] = defaultdict(set)
        for word in plain.union(*self.foods):
            if len(word) >= _SHORTEST_CORRECTED - 1:
                for shorter in _deletions(word):
                    self._neighbors[shorter].add(word)

    def phrase_at(self, words: Words, start: int) -> Words:
        """The longest known phrase that begins at `start`, or else that one word."""
        for length in range(self._longest.get(words[start], 0), 1, -1):
            phrase = words[start : start + length]
            if phrase in self.foods or phrase in self.idioms or phrase in self.claim_words:
                return phrase
        return (words[start],)

    def corrected(self, word: str) -> str:
        """`word`, or the only known word that is one slip of the finger from it."""
        if word in self._known or not _SHORTEST_CORRECTED <= len(word) <= _LONGEST_CORRECTED:
            return word
        near = {
            other
            for shorter in _deletions(word)
            for other in self._neighbors.get(shorter, ())
            if other[0] == word[0] and _one_slip(word, other)
        }
        stems = near - {plural for other in near for plural in plurals(other)}
        return stems.pop() if len(stems) == 1 else word


def _food_phrases(ontology: Ontology, file: WordFile, plain: set[str]) -> dict[Words, str]:
    foods: dict[Words, str] = {}
    for phrase in ontology.phrases():
        words = split_words(phrase)
        if not words or phrase in plain or re.search(r"\d", phrase):
            continue
        for sense in ontology.senses(phrase):
            if ontology.is_a(sense.name, "food", "drink"):
                foods.setdefault(words, sense.name)
    for name, phrases in file.names.items():
        foods.update((split_words(phrase), name) for phrase in phrases)
    for words, name in list(foods.items()):
        for plural in plurals(words[-1]):
            if len(words) > 1 or plural not in plain:
                foods.setdefault((*words[:-1], plural), name)
    return foods


def _concepts_in(file: WordFile) -> Iterator[str]:
    yield from file.names
    for kinds in file.vague.values():
        yield from kinds
    for claim in file.claims.values():
        yield from claim.lacks
    for table in (file.parts, *(claim.stand_ins for claim in file.claims.values())):
        for name, others in table.items():
            yield from (name, *others)


def _phrases(texts: Iterable[str]) -> frozenset[Words]:
    singular = {words for text in texts if (words := split_words(text))}
    return frozenset(singular | {(*w[:-1], end) for w in singular for end in plurals(w[-1])})


def _inflections(word: str) -> set[str]:
    if len(word) < 3:
        return {word}
    stems = {word, word.removesuffix("e"), word + word[-1], re.sub("y$", "i", word)}
    endings = ("ed", "ing", "ings", "est", "ly")
    return {word, *plurals(word), *(stem + ending for stem in stems for ending in endings)}


def _deletions(word: str) -> set[str]:
    return {word, *(word[:at] + word[at + 1 :] for at in range(len(word)))}


def _one_slip(word: str, other: str) -> bool:
    """For words that share a deletion: one letter added, dropped, changed or swapped."""
    if len(word) != len(other):
        return True
    differing = [at for at, letter in enumerate(word) if letter != other[at]]
    return len(differing) == 1 or (differing[-1] - differing[0] == 1 and set(word) == set(other))
