"""Wikidata's items as nodes, their properties as edges, and the concepts that stand for them.

Items stay apart from concepts, joined by SAME_AS, so nothing that Wikidata says can change a
built-in concept. An item that is pointed to but not yet downloaded is a bare placeholder.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from messmate.graph import concept_nodes
from messmate.graph.concept_nodes import WIKIDATA, concept_ref
from messmate.graph.elements import Edge, Label, Node, Ref, Transaction
from messmate.graph.pruning import FETCHED, SAME_AS
from messmate.graph.wikidata import choice
from messmate.graph.wikidata.bots import Found, parents
from messmate.graph.wikidata.client import INSTANCE_OF, SUBCLASS_OF, Entity
from messmate.knowledge.concepts import Concept, Ontology, fold

_HAS_PART, _MADE_FROM = "P527", "P186"
# In the order in which a budget is spent. Any other property is RELATED_TO, tagged with its id.
_KINDS = {
    SUBCLASS_OF: "SUBCLASS_OF",
    INSTANCE_OF: "INSTANCE_OF",
    _HAS_PART: "HAS_PART",
    _MADE_FROM: "MADE_FROM",
    "P2012": "CUISINE",
    "P495": "COUNTRY_OF_ORIGIN",
    "P136": "GENRE",
    "P361": "PART_OF",
    "P17": "COUNTRY",
    "P462": "COLOR",
}
_ORDER = {prop: place for place, prop in enumerate(_KINDS)}
_MOST_CLAIMS, _MOST_ALIASES, _SHORTEST_ALIAS = 100, 20, 4


def entity_ref(id_: str) -> Ref:
    return Ref(Label.ENTITY, id_)


def trimmed(entity: Entity) -> Entity:
    """What is kept of an item: a country has thousands of claims."""
    claims = sorted(entity.claims, key=lambda claim: _ORDER.get(claim[0], len(_ORDER)))
    return replace(
        entity, aliases=entity.aliases[:_MOST_ALIASES], claims=tuple(claims[:_MOST_CLAIMS])
    )


def read_entities(graph: Transaction, ids: Iterable[str]) -> Found:
    nodes = {ref: node for ref, node in graph.get(map(entity_ref, ids)).items() if node}
    claims = defaultdict(list)
    for edge in sorted(graph.outgoing(nodes), key=lambda edge: edge.properties["rank"]):
        claims[edge.start].append((edge.tag, edge.end.name))
    return {
        ref.name: Entity(
            ref.name, node["label"], node["about"], tuple(node["aliases"]), tuple(claims[ref])
        )
        for ref, node in nodes.items()
    }


def write_entities(graph: Transaction, found: Found, lookup: Ref) -> None:
    held = read_entities(graph, [entity.id for entity in found.values()])
    new = [entity for entity in found.values() if entity.id not in held]
    graph.put(_node(entity) for entity in new)
    graph.link(
        Edge(entity_ref(e.id), _KINDS.get(prop, "RELATED_TO"), entity_ref(to), prop, {"rank": rank})
        for e in new
        for rank, (prop, to) in enumerate(e.claims)
    )
    graph.link(Edge(lookup, FETCHED, entity_ref(entity.id)) for entity in found.values())
    for asked, entity in found.items():
        if asked != entity.id:  # a redirect
            pointing = graph.incoming(entity_ref(asked))
            graph.delete([entity_ref(asked)])
            graph.link(edge._replace(end=entity_ref(entity.id)) for edge in pointing)


def pair(graph: Transaction, concept: str, entity: Entity) -> None:
    graph.link([Edge(concept_ref(concept), SAME_AS, entity_ref(entity.id))])


def entity_of(graph: Transaction, concept: str) -> str:
    """A concept's Wikidata id; empty if it has none yet."""
    edges = graph.outgoing([concept_ref(concept)])
    return min((edge.end.name for edge in edges if edge.kind == SAME_AS), default="")


def concept_for(graph: Transaction, entity: Entity, ontology: Ontology) -> str | None:
    """The concept that stands for `entity`: one that the graph has, or else a new one."""
    if paired := _paired(graph, entity.id):
        return paired
    phrase = fold(entity.label)
    if not phrase or choice.is_clutter(entity.description):
        return None
    namesakes = concept_nodes.senses(graph, [phrase]).get(phrase, [])
    same = (name for name in namesakes if _is_same(graph, name, entity, ontology))
    name = next(same, None) or _add_concept(graph, entity, bool(namesakes))
    pair(graph, name, entity)
    return name


def relate_concepts(graph: Transaction, ids: Iterable[str]) -> None:
    """Gives the concepts that came from these items their parents and parts, where downloaded."""
    entities = read_entities(graph, ids)
    names = {id_: name for id_ in entities if (name := _paired(graph, id_))}
    nodes = graph.get(map(concept_ref, names.values()))

    def named(targets: list[str], but: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(names[t] for t in targets if names.get(t, but) != but))

    edges: list[Edge] = []
    for id_, name in names.items():
        if nodes[concept_ref(name)].get("origin") == WIKIDATA:
            kinds, parts = parents(entities[id_]), entities[id_].targets(_HAS_PART, _MADE_FROM)
            concept = Concept(name, parents=named(kinds, name), made_of=named(parts, name))
            edges += concept_nodes.concept_edges(concept, WIKIDATA)
    graph.link(edges)


def _node(entity: Entity) -> Node:
    texts = {"label": entity.label, "about": entity.description, "aliases": list(entity.aliases)}
    return Node(entity_ref(entity.id), {"origin": WIKIDATA, **texts})


def _paired(graph: Transaction, id_: str) -> str | None:
    edges = graph.incoming(entity_ref(id_), [SAME_AS])
    return min((edge.start.name for edge in edges), default=None)


def _is_same(graph: Transaction, name: str, entity: Entity, ontology: Ontology) -> bool:
    if graph.get([concept_ref(name)])[concept_ref(name)].get("origin") == WIKIDATA:
        return False  # it stands for another item
    its = choice.domains_described(entity.description, ontology)
    if its:
        return bool(its & choice.domains_of(concept_nodes.ancestors(graph, name)))
    return name == entity.label and name.islower()


def _add_concept(graph: Transaction, entity: Entity, qualify: bool) -> str:
    label, kind = entity.label, choice.head(entity.description)
    names = [*([] if qualify else [label]), *([f"{label} ({kind})"] if kind else [])]
    taken = concept_nodes.read_concepts(graph, names)
    name = next((name for name in names if name not in taken), f"{label} ({entity.id})")
    aliases = tuple(alias for alias in entity.aliases if len(alias) >= _SHORTEST_ALIAS)
    concept = Concept(name, aliases=aliases, about=entity.description)
    graph.put([concept_nodes.concept_node(concept, WIKIDATA)])
    graph.link(concept_nodes.name_edges(concept, WIKIDATA))
    return name
