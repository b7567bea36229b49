"""The thesis's preload: the surroundings of what dinner talk is sure to touch."""

import time
from collections.abc import Callable, Collection

from messmate.errors import MessmateError
from messmate.graph.concept_nodes import WIKIDATA
from messmate.graph.elements import Label, Node, Ref
from messmate.graph.sources import batches
from messmate.graph.store import GraphStore
from messmate.graph.wikidata import queue
from messmate.graph.wikidata.bots import PRELOAD
from messmate.graph.wikidata.client import WikidataDown
from messmate.graph.wikidata.settings import WikidataSettings
from messmate.graph.wikidata.worker import Worker
from messmate.knowledge.concepts import Ontology

CREDIT = "Wikidata, CC0 1.0 (https://www.wikidata.org)"
_SOURCE = Ref(Label.SOURCE, WIKIDATA)
_PATIENCE = 8  # failures in a row

Report = Callable[[int, int], object]  # jobs done, jobs left


def require_contact(settings: WikidataSettings) -> None:
    if not settings.contact.strip():
        raise MessmateError(
            "Wikidata is off until it can be told who is asking; set MESSMATE_WIKIDATA_CONTACT "
            "to your e-mail or web address."
        )


def preload(
    store: GraphStore,
    ontology: Ontology,
    seeds: Collection[str],
    settings: WikidataSettings,
    report: Report,
) -> int:
    """How many of `seeds` Wikidata has. A second run carries on where the first stopped."""
    require_contact(settings)
    lookups = [queue.Lookup(name, known=True) for name in sorted(seeds)]
    for batch in batches(lookups, 50):
        with store.transaction(write=True) as graph:
            graph.put([Node(_SOURCE, {"credit": CREDIT})])
            for lookup in batch:
                queue.request(graph, _SOURCE, lookup, [PRELOAD])
    _drain(store, Worker(store, ontology, settings), min(1, settings.retry_seconds), report)
    with store.transaction() as graph:
        return sum(bool(node["entity"]) for node in graph.get(x.ref for x in lookups).values())


def _drain(store: GraphStore, worker: Worker, idle_seconds: float, report: Report) -> None:
    done = failures = 0
    while True:
        with store.transaction() as graph:
            left = graph.count(Label.JOB)
        report(done, left)
        if not left:
            return
        try:
            if worker.work():
                done, failures = done + 1, 0
            else:
                time.sleep(idle_seconds)
        except WikidataDown as error:
            failures += 1
            never_reached = error.wait is None and not done  # so waiting would not help
            if never_reached or failures == _PATIENCE:
                raise
