"""Takes out of the graph what nobody has a use for any more."""

from collections.abc import Iterable

from messmate.graph.concept_nodes import MEANS, WIKIDATA
from messmate.graph.elements import Edge, Label, Node, Ref, Transaction

FETCHED = "FETCHED"  # from a lookup to each entity that it brought in
SAME_AS = "SAME_AS"  # from a concept to its entity
QUEUED = "QUEUED"  # from a lookup to its unfinished job


def drop_unused(graph: Transaction, refs: Iterable[Ref]) -> None:
    """Deletes those of `refs` that no source vouches for and no edge leads to.

    The bot's own opinion does not count: it would keep a word that a user has taken back.
    """
    private = [ref for ref, node in graph.get(set(refs)).items() if "origin" not in node]
    starts = {ref: {edge.start.label for edge in graph.incoming(ref, limit=2)} for ref in private}
    graph.delete([ref for ref in private if starts[ref] <= {Label.AGENT}])


def drop_edges(graph: Transaction, edges: list[Edge]) -> None:
    """Unlinks `edges`, and deletes the names that then mean nothing."""
    graph.unlink(edges)
    names = {edge.start for edge in edges if edge.kind == MEANS}
    graph.delete(names - {edge.start for edge in graph.outgoing(names)})


def retire(graph: Transaction, concepts: list[Ref]) -> None:
    """Makes concepts private: they last only while somebody's edge leads to them."""
    names = [edge for ref in concepts for edge in graph.incoming(ref, [MEANS])]
    links = graph.outgoing(concepts)
    drop_edges(graph, [*names, *links])
    graph.put(Node(ref, {}) for ref in concepts)
    drop_unused(graph, [*concepts, *(e.end for e in links if e.end.label is Label.CONCEPT)])


def withdraw(graph: Transaction, requests: list[Edge]) -> None:
    """Ends users' interest in lookups. What no other lookup also fetched goes with them."""
    graph.unlink(requests)
    lookups = [ref for ref in {edge.end for edge in requests} if not graph.incoming(ref, limit=1)]
    results = graph.outgoing(lookups)
    graph.delete([*lookups, *(edge.end for edge in results if edge.kind == QUEUED)])
    fetched = {edge.end for edge in results if edge.kind == FETCHED}
    entities = [ref for ref in fetched if not graph.incoming(ref, [FETCHED], limit=1)]
    twins = {edge.start for ref in entities for edge in graph.incoming(ref, [SAME_AS])}
    placeholders = [edge.end for edge in graph.outgoing(entities)]
    # An entity that another still points to becomes a placeholder again: an id and no words.
    graph.unlink(graph.outgoing(entities))
    graph.unlink([e for e in graph.outgoing(twins) if e.kind == SAME_AS and e.end in entities])
    graph.put(Node(ref, {}) for ref in entities)
    drop_unused(graph, [*entities, *placeholders])
    still_twinned = {edge.start for edge in graph.outgoing(twins) if edge.kind == SAME_AS}
    orphans = twins - still_twinned
    drop_edges(graph, [e for ref in orphans for e in graph.incoming(ref) if _from_wikidata(e)])
    retire(graph, [ref for ref, n in graph.get(orphans).items() if n.get("origin") == WIKIDATA])


def _from_wikidata(edge: Edge) -> bool:
    return edge.tag == WIKIDATA and edge.start.label in (Label.CONCEPT, Label.NAME)
