"""The thesis's graph bots. Each gathers entities around one, and stops at its budget."""

from collections.abc import Callable, Sequence
from typing import Protocol

from messmate.graph.wikidata.client import INSTANCE_OF, SUBCLASS_OF, Entity
from messmate.graph.wikidata.settings import WikidataSettings

EXPANSION, ONTOLOGY, SIBLING, PRELOAD = "expansion", "ontology", "sibling", "preload"


class EntitySource(Protocol):
    def entities(self, ids: Sequence[str]) -> dict[str, Entity]: ...

    def subclasses(self, parent: str, limit: int) -> list[str]: ...


Found = dict[str, Entity]  # by the id that was asked for
Bot = Callable[[Entity, EntitySource, WikidataSettings], Found]


def local_expansion(seed: Entity, source: EntitySource, settings: WikidataSettings) -> Found:
    return _walk(seed, source, _neighbours, 1, settings.expansion_budget)


def preload(seed: Entity, source: EntitySource, settings: WikidataSettings) -> Found:
    return _walk(seed, source, _neighbours, settings.preload_degrees, settings.preload_budget)


def ontology(seed: Entity, source: EntitySource, settings: WikidataSettings) -> Found:
    return _walk(seed, source, parents, settings.ontology_degrees, settings.ontology_budget)


def sibling(seed: Entity, source: EntitySource, settings: WikidataSettings) -> Found:
    """Only subclass-of counts: the other instances of "human" are nobody's siblings."""
    budget = settings.sibling_budget
    families = source.entities(seed.targets(SUBCLASS_OF)[: min(3, budget // 2)])
    ids: list[str] = []
    for left, family in zip(range(len(families), 0, -1), families.values(), strict=True):
        share = (budget - len(families) - len(ids)) // left
        others = [id_ for id_ in source.subclasses(family.id, share + 1) if id_ != seed.id]
        ids += others[:share]
    return families | source.entities(ids)


BOTS: dict[str, Bot] = {
    ONTOLOGY: ontology,
    EXPANSION: local_expansion,
    SIBLING: sibling,
    PRELOAD: preload,
}


def parents(entity: Entity) -> list[str]:
    """A class's instance-of names a class of classes ("type of food"), which it is no kind of."""
    return entity.targets(SUBCLASS_OF) or entity.targets(INSTANCE_OF)


def _neighbours(entity: Entity) -> list[str]:
    return [target for _, target in entity.claims]


def _walk(
    seed: Entity,
    source: EntitySource,
    onward: Callable[[Entity], list[str]],
    degrees: int,
    budget: int,
) -> Found:
    """Breadth first, so a budget cuts off the farthest. A cycle ends where it began."""
    found: Found = {}
    seen, level = {seed.id}, [seed]
    for _ in range(degrees):
        ids = dict.fromkeys(id_ for entity in level for id_ in onward(entity) if id_ not in seen)
        fetched = source.entities(list(ids)[: budget - len(found)])
        level = [entity for entity in fetched.values() if entity.id not in seen]
        seen |= {*ids, *(entity.id for entity in level)}
        found |= fetched
    return found
