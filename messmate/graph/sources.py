"""Brings what one source says in the graph up to date, and loses nobody's edges doing it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import TypeVar

from messmate.graph.concept_nodes import (
    BUILT_IN,
    concept_edges,
    concept_node,
    concept_ref,
    name_edges,
    senses,
)
from messmate.graph.elements import Edge, Label, Ref, Transaction, differences
from messmate.graph.profile_edges import TASTE_KINDS, move_tastes
from messmate.graph.pruning import drop_edges, drop_unused, retire
from messmate.knowledge.concepts import Concept, Ontology, fold

T = TypeVar("T")
Begin = Callable[..., AbstractContextManager[Transaction]]  # GraphStore.transaction
Progress = Callable[[list], Iterable]  # tqdm, or `iter` for none
_BATCH = 2000  # a running bot's writes get their turn between two batches


def batches(items: Sequence[T], size: int = _BATCH) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def write_source(
    begin: Begin,
    origin: str,
    concepts: Iterable[Concept],
    names: Iterable[Edge],
    progress: Progress = iter,
) -> list[Ref]:
    """Writes what differs, and returns the concepts that `origin` no longer has."""
    concepts = list(concepts)
    nodes = [concept_node(concept, origin) for concept in concepts]
    edges = [*(edge for concept in concepts for edge in concept_edges(concept, origin)), *names]
    with begin() as graph:
        held = dict(graph.nodes(Label.CONCEPT, origin))
        stale, fresh = differences(
            [*graph.edges(Label.CONCEPT, origin), *graph.edges(Label.NAME, origin)], edges
        )
    changed = [node for node in nodes if held.pop(node.ref, None) != node.properties]
    steps: list[tuple[Callable, Sequence]] = [
        *((lambda graph, batch: graph.put(batch), batch) for batch in batches(changed)),
        *((lambda graph, batch: graph.link(batch), batch) for batch in batches(fresh)),
        *((drop_edges, batch) for batch in batches(stale)),
    ]
    for write, batch in progress(steps):
        with begin(write=True) as graph:
            write(graph, batch)
    return list(held)


def write_ontology(begin: Begin, ontology: Ontology) -> None:
    """In short transactions, each of which may safely be done again after a crash."""
    names = [edge for concept in ontology for edge in name_edges(concept, BUILT_IN)]
    gone = write_source(begin, BUILT_IN, ontology, names)
    for ref in gone:
        if heir := _heir(ref.name, ontology):
            with begin(write=True) as graph:
                _hand_over(graph, ref, heir)
    retire_concepts(begin, gone)
    for phrases in batches(list(ontology.phrases())):
        with begin(write=True) as graph:
            _displace_namesakes(graph, phrases, ontology)
    attach_private(begin, BUILT_IN)


def retire_concepts(begin: Begin, gone: list[Ref]) -> None:
    for batch in batches(gone, 500):
        with begin(write=True) as graph:
            retire(graph, list(batch))


def attach_private(begin: Begin, origin: str) -> None:
    """Tastes on words that meant nothing go to the concepts that `origin` now has for them."""
    with begin() as graph:
        private = [ref.name for ref, node in graph.nodes(Label.CONCEPT) if "origin" not in node]
    for batch in batches(private):
        with begin(write=True) as graph:
            meanings = senses(graph, map(fold, batch))
            likeliest = graph.get(concept_ref(names[0]) for names in meanings.values())
            for name in batch:
                meant = concept_ref(meanings.get(fold(name), [name])[0])
                if meant.name != name and likeliest[meant].get("origin") in (origin, BUILT_IN):
                    move_tastes(graph, name, meant.name)
                    drop_unused(graph, [concept_ref(name)])


def _heir(name: str, ontology: Ontology) -> str | None:
    """The concept that has `name` as an alias, or is it with a qualifier."""
    heirs = ontology.senses(name)
    return heirs[0].name if heirs else None


def _hand_over(graph: Transaction, old: Ref, heir: str) -> None:
    move_tastes(graph, old.name, heir)
    others = [edge for edge in graph.incoming(old) if edge.kind not in TASTE_KINDS]
    graph.unlink(others)
    graph.link(edge._replace(end=concept_ref(heir)) for edge in others)


def _displace_namesakes(graph: Transaction, phrases: Sequence[str], ontology: Ontology) -> None:
    """A pack's concept whose name a designer now uses as an alias yields its tastes."""
    for phrase, names in senses(graph, phrases).items():
        for name in names:
            if name not in ontology and fold(name) == phrase:
                move_tastes(graph, name, ontology.senses(phrase)[0].name)
