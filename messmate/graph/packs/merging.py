"""Decides which of a pack's entries the graph already has, and names the rest."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import count

from messmate.graph.concept_nodes import name_edge
from messmate.graph.elements import Edge
from messmate.graph.packs.pack import Entry, Pack
from messmate.knowledge.concepts import Concept, Ontology, fold
from messmate.language.names import senses

_EDIBLE = ("food", "drink")


@dataclass(frozen=True)
class Merged:
    concepts: list[Concept]  # those that are new
    names: list[Edge]  # for those, and further aliases for the ones that were there
    matched: int


def merge(pack: Pack, known: Ontology) -> Merged:
    """A matched entry adds aliases and gains children, but never changes the concept itself."""
    meanings = _meanings(pack)
    matches = _Matcher(pack, known).matches(meanings)
    names = _name_entries(pack, known, meanings, matches)
    concepts = [
        _concept(entry, pack, names, known)
        for entry in pack.entries.values()
        if entry.id not in matches
    ]
    edges = {
        (phrase, names[id_]): name_edge(phrase, names[id_], pack.name, rank)
        for phrase, ids in meanings.items()
        if ids[0] in matches or not _is_loose_synonym(phrase, pack.entries[ids[0]])
        for rank, id_ in reversed(list(enumerate(ids)))
    }
    return Merged(concepts, list(edges.values()), len(matches))


def _meanings(pack: Pack) -> dict[str, list[str]]:
    """Entries by folded name: in the pack's order of senses, else own names before synonyms."""
    ranked: dict[str, dict[str, int]] = defaultdict(dict)
    for entry in pack.entries.values():
        for place, phrase in enumerate(map(fold, entry.names)):
            order = pack.senses.get(phrase, [])
            rank = order.index(entry.id) if entry.id in order else len(order) + place
            ranked[phrase].setdefault(entry.id, rank)
    return {phrase: sorted(ranks, key=ranks.__getitem__) for phrase, ranks in ranked.items()}


class _Matcher:
    def __init__(self, pack: Pack, known: Ontology) -> None:
        self._pack = pack
        self._known = known

    def matches(self, meanings: dict[str, list[str]]) -> dict[str, str]:
        """The known concept for each entry that has one."""
        best: dict[str, tuple[tuple[bool, int, bool, int], str]] = {}
        for phrase, ids in meanings.items():
            entries = [self._pack.entries[id_] for id_ in ids]
            for place, concept in enumerate(self._namesakes(phrase)):
                if entry := self._sense_of(concept, phrase, entries):
                    own_names = _owns(entry, phrase), fold(concept.label) == phrase
                    shared = self._shared_kinds(concept, entry)
                    offer = (own_names[0], shared, own_names[1], -place), concept.name
                    best[entry.id] = max(offer, best.get(entry.id, offer))
        return {id_: name for id_, (_, name) in best.items()}

    def _namesakes(self, phrase: str) -> list[Concept]:
        # In a list of foods "beans" is "bean"; in a dictionary "glasses" is not "glass".
        return senses(self._known, phrase) if self._pack.all_food else self._known.senses(phrase)

    def _sense_of(self, concept: Concept, phrase: str, entries: list[Entry]) -> Entry | None:
        """Which of the entries called `phrase`, the commonest first, is `concept`."""
        edible = self._known.is_a(concept.name, *_EDIBLE)
        is_label = fold(concept.label) == phrase
        # A synonym that meets an alias proves nothing, and the dye E123 is not the grain amaranth.
        named = [
            e for e in entries if _owns(e, phrase) or (is_label and not (e.food and e.abstract))
        ]
        alike = [entry for entry in named if self._is_food(entry) == edible]
        if edible and is_label and not alike:  # the pack may know a morel only as a fungus
            alike = [entry for entry in named if entry.natural and _owns(entry, phrase)][:1]
        if not edible:
            commonest = entries[0] if entries[0].names[0] == concept.label else None
            alike = [e for e in alike if e is commonest or self._shared_kinds(concept, e)]
        return max(
            alike, key=lambda e: (_owns(e, phrase), self._shared_kinds(concept, e)), default=None
        )

    def _shared_kinds(self, concept: Concept, entry: Entry) -> int:
        kinds = {
            words.lower()
            for name in self._known.classes(concept.name) - {concept.name}
            if (kind := self._known.get(name))
            for words in (kind.label, *kind.aliases)
        }
        return len(kinds & self._kinds(entry))

    def _is_food(self, entry: Entry) -> bool:
        return entry.food or "food" in {fold(entry.names[0]), *self._kinds(entry)}

    def _kinds(self, entry: Entry) -> set[str]:
        """The names of all that `entry` is a kind of."""
        seen, waiting = {entry.id}, list(entry.parents)
        kinds: set[str] = set()
        while waiting:
            parent = self._pack.entries.get(waiting.pop())
            if parent and parent.id not in seen:
                seen.add(parent.id)
                kinds.update(name.lower() for name in parent.names)
                waiting += parent.parents
        return kinds


def _owns(entry: Entry, phrase: str) -> bool:
    return fold(entry.names[0]) == phrase


def _is_loose_synonym(phrase: str, entry: Entry) -> bool:
    """Who says "stuff" would not know themselves in a profile that says "material"."""
    return entry.abstract and not entry.food and not _owns(entry, phrase)


def _name_entries(
    pack: Pack, known: Ontology, meanings: dict[str, list[str]], matches: dict[str, str]
) -> dict[str, str]:
    """A word's first sense gets the plain name; another is qualified by its parent."""
    names, taken = dict(matches), {concept.name for concept in known}
    for entry in pack.entries.values():
        if entry.id in names:
            continue
        label = entry.names[0]
        name = label
        if meanings[fold(label)][0] != entry.id or known.senses(label) or label in taken:
            parents = (pack.entries[id_].names[0] for id_ in entry.parents if id_ in pack.entries)
            kind = next(parents, "food" if entry.food else pack.name)
            numbered = (f"{label} ({kind}{f' {n}' if n > 1 else ''})" for n in count(1))
            name = next(name for name in numbered if name not in taken)
        names[entry.id] = name
        taken.add(name)
    return names


def _concept(entry: Entry, pack: Pack, names: dict[str, str], known: Ontology) -> Concept:
    parents = [names[id_] for id_ in entry.parents if id_ in names]
    if pack.all_food and not parents and _EDIBLE[0] in known:
        parents = [_EDIBLE[0]]
    return Concept(
        names[entry.id],
        tuple(dict.fromkeys(parents)),
        aliases=entry.names[1:],
        about=entry.about,
        abstract=entry.abstract,
    )
