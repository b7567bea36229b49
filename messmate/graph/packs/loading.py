"""Puts packs into the graph, and says which it has."""

import hashlib
import json
from dataclasses import astuple, dataclass
from pathlib import Path

from messmate.graph import concept_nodes, sources
from messmate.graph.elements import Label, Node, Ref
from messmate.graph.packs import open_food_facts, wordnet
from messmate.graph.packs.merging import merge
from messmate.graph.packs.pack import Pack
from messmate.graph.store import GraphStore
from messmate.knowledge.concepts import Concept, Ontology

READERS = {open_food_facts.NAME: open_food_facts.read, wordnet.NAME: wordnet.read}


@dataclass(frozen=True)
class Loaded:
    name: str
    credit: str
    added: int = 0
    matched: int = 0  # entries that the graph already had as concepts


def recognise(path: Path) -> Pack:
    return (
        wordnet.read(path)
        if path.is_dir() or path.suffix == ".noun"
        else open_food_facts.read(path)
    )


def add_pack(
    store: GraphStore, pack: Pack, ontology_key: str, progress: sources.Progress = iter
) -> Loaded | None:
    """None if the graph has just this already. An interrupted load is finished by the next."""
    source = Ref(Label.SOURCE, pack.name)
    content = json.dumps([ontology_key, [astuple(entry) for entry in pack.entries.values()]])
    key = hashlib.sha256(content.encode()).hexdigest()
    with store.transaction() as graph:
        if graph.get([source]).get(source, {}).get("key") == key:
            return None
    merged = merge(pack, _other_concepts(store, pack.name))
    with store.transaction(write=True) as graph:  # no content is ever there without its credit
        graph.put([Node(source, {"credit": pack.credit})])
    gone = sources.write_source(
        store.transaction, pack.name, merged.concepts, merged.names, progress
    )
    sources.retire_concepts(store.transaction, gone)
    sources.attach_private(store.transaction, pack.name)
    counts = {"added": len(merged.concepts), "matched": merged.matched}
    with store.transaction(write=True) as graph:
        graph.put([Node(source, {"credit": pack.credit, "key": key, **counts})])
    return Loaded(pack.name, pack.credit, **counts)


def remove_pack(store: GraphStore, name: str, progress: sources.Progress = iter) -> None:
    """Tastes on its concepts stay."""
    gone = sources.write_source(store.transaction, name, [], [], progress)
    sources.retire_concepts(store.transaction, gone)
    with store.transaction(write=True) as graph:
        graph.delete([Ref(Label.SOURCE, name)])


def loaded_packs(store: GraphStore) -> list[Loaded]:
    with store.transaction() as graph:
        return [
            Loaded(ref.name, node["credit"], node.get("added", 0), node.get("matched", 0))
            for ref, node in graph.nodes(Label.SOURCE)
        ]


def _other_concepts(store: GraphStore, origin: str) -> Ontology:
    """Every concept from another source, the bot's own first."""
    with store.transaction() as graph:
        origins = {ref.name: node.get("origin") for ref, node in graph.nodes(Label.CONCEPT)}
        names = [name for name, its in origins.items() if its not in (None, origin)]
        names.sort(key=lambda name: origins[name] != concept_nodes.BUILT_IN)
        concepts: list[Concept] = []
        for batch in sources.batches(names):
            concepts += concept_nodes.read_concepts(graph, batch).values()
    return Ontology(concepts)
