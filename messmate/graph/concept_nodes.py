"""Concepts as nodes and edges, and back.

A concept's `origin` is the source that it came from. One with none is private: it is only the
end of somebody's taste, and no lookup returns it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import fields

from messmate.graph.elements import Edge, Label, Node, Ref, Transaction, to_fields, to_properties
from messmate.knowledge.concepts import Concept, fold

BUILT_IN = "built-in"
WIKIDATA = "wikidata"
IS_A = "IS_A"
MEANS = "MEANS"
_LINKS = {"parents": IS_A, "made_of": "MADE_OF", "may_contain": "MAY_CONTAIN"}
_VALUES = {f.name: f.default for f in fields(Concept) if f.name not in ("name", *_LINKS)}
# Among one source's senses of a word, the lowest rank is meant.
_PLAIN_NAME, _QUALIFIED_NAME, ALIAS = range(3)


def concept_ref(name: str) -> Ref:
    return Ref(Label.CONCEPT, name)


def concept_node(concept: Concept, origin: str) -> Node:
    values = {
        name: getattr(concept, name)
        for name, default in _VALUES.items()
        if getattr(concept, name) != default
    }
    return Node(concept_ref(concept.name), {"origin": origin, **to_properties(values)})


def concept_edges(concept: Concept, origin: str) -> Iterator[Edge]:
    ref = concept_ref(concept.name)
    for field, kind in _LINKS.items():
        for rank, other in enumerate(getattr(concept, field)):
            yield Edge(ref, kind, concept_ref(other), origin, {"rank": rank})


def name_edges(concept: Concept, origin: str) -> list[Edge]:
    ranks = {fold(alias): ALIAS for alias in (concept.spoken, *concept.aliases)}
    ranks[fold(concept.label)] = _PLAIN_NAME if concept.label == concept.name else _QUALIFIED_NAME
    return [name_edge(words, concept.name, origin, rank) for words, rank in ranks.items() if words]


def name_edge(folded: str, concept: str, origin: str, rank: int = ALIAS) -> Edge:
    return Edge(Ref(Label.NAME, folded), MEANS, concept_ref(concept), origin, {"rank": rank})


def read_concepts(graph: Transaction, names: Iterable[str]) -> dict[str, Concept]:
    """Those of `names` that are known, each with the edges that its own source gave it."""
    refs = [concept_ref(name) for name in names]
    nodes = {ref: node for ref, node in graph.get(refs).items() if "origin" in node}
    links: dict[tuple[Ref, str], list[Edge]] = defaultdict(list)
    for edge in graph.outgoing(nodes):
        if edge.tag == nodes[edge.start]["origin"]:
            links[edge.start, edge.kind].append(edge)
    return {
        ref.name: Concept(
            ref.name,
            **to_fields(nodes[ref], _VALUES),
            **{field: _ends(links[ref, kind]) for field, kind in _LINKS.items()},  # type: ignore[arg-type]
        )
        for ref in refs
        if ref in nodes
    }


def senses(graph: Transaction, phrases: Iterable[str]) -> dict[str, list[str]]:
    """The concepts that each folded phrase may mean, the likeliest first."""
    edges = graph.outgoing(Ref(Label.NAME, phrase) for phrase in set(phrases))
    edges.sort(key=lambda edge: (edge.tag != BUILT_IN, edge.properties["rank"], edge.end))
    found: dict[str, list[str]] = {}
    for edge in edges:
        names = found.setdefault(edge.start.name, [])
        if edge.end.name not in names:
            names.append(edge.end.name)
    return found


def ancestors(graph: Transaction, name: str) -> set[str]:
    """`name` and everything that it is a kind of."""
    found, level = {name}, {name}
    while level:
        concepts = read_concepts(graph, level).values()
        level = {parent for concept in concepts for parent in concept.parents} - found
        found |= level
    return found


def _ends(edges: list[Edge]) -> tuple[str, ...]:
    return tuple(edge.end.name for edge in sorted(edges, key=lambda edge: edge.properties["rank"]))
