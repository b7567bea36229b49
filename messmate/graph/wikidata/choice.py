"""Chooses among search hits by what the talk is about, so that a dish doesn't become a film."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from messmate.graph.wikidata.client import Hit
from messmate.knowledge.concepts import Ontology, fold
from messmate.language.names import find, singulars

FOOD = "food"


@dataclass(frozen=True, slots=True)
class Domain:
    classes: str  # built-in concepts whose kinds belong to it, between commas
    said: str  # words in a message that point to it
    described: str  # words in a description that put an entity in it


_DOMAINS = {
    FOOD: Domain(
        "food, drink",
        "eat eating ate eaten cook cooking cooked bake baking baked fry fried roast roasted grill "
        "grilled taste tasted tasty delicious drink drinking drank dinner lunch breakfast supper "
        "meal snack recipe restaurant hungry",
        "food foodstuff dish meal snack beverage drink cuisine ingredient condiment seasoning "
        "flatbread confection confectionery pastry delicacy cultivar crop edible culinary",
    ),
    "animal": Domain(
        "animal, pet", "zoo adopt adopted cute breed", "animal breed mammal bird reptile marsupial"
    ),
    "music": Domain(
        "music",
        "listen listening listened hear heard sing singing band song album concert singer",
        "band singer musician rapper composer song album music single instrument duo songwriter",
    ),
    "screen": Domain(
        "movie, TV show",
        "watch watching watched film movie cinema show series episode tv netflix",
        "film movie series sitcom television anime actor actress episode program franchise",
    ),
    "book": Domain(
        "book", "read reading book novel author", "book novel writer author poem manga novelist"
    ),
    "game": Domain("game", "play playing played game gaming", "game"),
    "sport": Domain("sport", "play playing played team match", "sport team club player athlete"),
    "place": Domain(
        "place, country, city",
        "visit visiting visited travel traveled travelled trip vacation holiday",
        "city town village commune municipality country state island region province county "
        "capital river lake mountain park district settlement",
    ),
    "business": Domain("", "shop shopping brand", "company brand chain manufacturer magazine"),
}
# A living thing may be talked of as a meal or as itself.
_LIVING = {"species", "genus", "plant", "taxon", "fish"}
_CLUTTER = re.compile(
    r"wikimedia|disambiguation|(family|given|first|last) name|surname|"
    r"(scholarly|scientific) article",
    re.IGNORECASE,
)
# In "animated film about a cook", what follows "about" does not say what the thing is.
_AFTER_HEAD = re.compile(r"\s(?:about|by|from|in|for|with|made|that|which|on|named)\s|[(;]")


def domains_said(text: str, others: Iterable[str], ontology: Ontology) -> set[str]:
    """What a message is about: by its verbs if they tell, else by the other concepts in it."""
    words = set(fold(text).split())
    said = {name for name, domain in _DOMAINS.items() if words & set(domain.said.split())}
    return said or {name for other in others for name in domains_of(ontology.classes(other))}


def domains_of(classes: Collection[str]) -> set[str]:
    return {
        name
        for name, domain in _DOMAINS.items()
        if any(kind in classes for kind in domain.classes.split(", "))
    }


def domains_described(description: str, ontology: Ontology) -> set[str]:
    """English puts the telling noun last: a "food company" is a company."""
    for phrase in head(description).split(" of "):
        for word in reversed(re.findall(r"\b[a-z]+\b", phrase)):
            if domains := _domains_of_word(word, ontology):
                return domains
    return set()


def is_clutter(description: str) -> bool:
    """Surnames, papers and Wikimedia's own pages share every word, and are never what was meant."""
    return bool(_CLUTTER.search(description))


def head(description: str) -> str:
    return _AFTER_HEAD.split(description)[0].strip()


def choose(
    words: str, hits: list[Hit], domains: set[str], classes: Collection[str], ontology: Ontology
) -> Hit | None:
    """The hit that `words` mean, or none rather than a wrong one.

    `classes` are the known kinds of a concept that the graph already has; there may be none.
    """
    kinds = {word for name in classes for word in fold(name).split()} - set(fold(words).split())
    scores = {}
    for hit in hits:
        if is_clutter(hit.description) or not _forms(words) & _forms(hit.matched):
            continue
        its = domains_described(hit.description, ontology)
        if domains and its and not domains & its:
            continue
        shared = len(kinds & set(fold(hit.description).split()))
        common_noun = words.islower() and hit.label.islower()
        if domains and not (its or shared or common_noun):
            continue
        # With nothing to go on, a dinner bot takes a word in lower case for a food.
        expected = domains or ({FOOD} if words.islower() else set())
        scores[hit] = (bool(expected & its), min(shared, 1), common_noun)
    return max(scores, key=scores.__getitem__, default=None)  # Wikidata's order breaks ties


def _domains_of_word(word: str, ontology: Ontology) -> set[str]:
    forms = {word, *singulars(word)}
    if forms & _LIVING:
        return {FOOD, "animal"}
    listed = {name for name, domain in _DOMAINS.items() if forms & set(domain.described.split())}
    concept = find(ontology, word)
    return listed or (domains_of(ontology.classes(concept.name)) if concept else set())


def _forms(words: str) -> set[str]:
    bare = fold(words).removeprefix("the ")
    return {bare, *singulars(bare)}
