"""Lookups and their jobs, kept in the graph so that they outlive restarts and serve all replicas.

    (User)-[:ASKED_ABOUT]->(Lookup)-[:QUEUED]->(Job)
                           (Lookup)-[:FETCHED]->(Entity)

A lookup stays after its jobs end, so that they never run again. It goes when its last asker does.
"""

import time
import uuid
from collections.abc import Collection
from dataclasses import asdict, dataclass, fields, replace

from messmate.graph.elements import Edge, Label, Node, Ref, Transaction, to_fields, to_properties
from messmate.graph.profile_edges import ASKED_ABOUT
from messmate.graph.pruning import QUEUED
from messmate.graph.wikidata.bots import BOTS, PRELOAD

SEARCH = "search"
_PAUSE = Ref(Label.STORE, "wikidata")
_URGENCY = {task: place for place, task in enumerate([SEARCH, *BOTS])}
_WINDOW = 32  # more than the jobs that all servers hold at once


@dataclass(frozen=True, slots=True)
class Lookup:
    words: str  # a concept's name
    known: bool  # the graph has that concept, and wants only its id and surroundings
    domains: tuple[str, ...] = ()  # what the talk was about; nothing else of a message is kept
    bots: tuple[str, ...] = ()  # those wanted so far, each of which runs once
    searched: bool = False
    entity: str = ""  # the search's result, if it had one

    @property
    def ref(self) -> Ref:
        about = "known" if self.known else ", ".join(self.domains)
        return Ref(Label.LOOKUP, f"{self.words} [{about}]")


@dataclass(frozen=True, slots=True)
class Job:
    name: str  # sorts by urgency, then by age
    task: str  # SEARCH, or a bot
    lookup: str
    holder: str = ""
    until: float = 0.0  # when its lease ends
    failures: int = 0

    @property
    def ref(self) -> Ref:
        return Ref(Label.JOB, self.name)


def request(graph: Transaction, asker: Ref, wanted: Lookup, bots: Collection[str]) -> None:
    """Queues whatever part of this has not been asked for before."""
    held = read_lookup(graph, wanted.ref)
    lookup = held or wanted
    fresh = [bot for bot in bots if bot not in lookup.bots]
    if fresh or not held:
        write_lookup(graph, replace(lookup, bots=(*lookup.bots, *fresh)))
    graph.link([Edge(asker, ASKED_ABOUT, wanted.ref, wanted.words)])
    if not held:
        enqueue(graph, lookup, [SEARCH], background=PRELOAD in bots)
    elif lookup.entity:
        # Searching again costs no request; it attaches this asker's taste.
        enqueue(graph, lookup, fresh if lookup.known else [SEARCH, *fresh])


def enqueue(
    graph: Transaction, lookup: Lookup, tasks: Collection[str], background: bool = False
) -> None:
    for task in tasks:
        urgency = _URGENCY[PRELOAD if background else task]
        _add_job(graph, str(urgency), task, lookup.ref.name)


def read_lookup(graph: Transaction, ref: Ref) -> Lookup | None:
    node = graph.get([ref]).get(ref)
    return Lookup(**to_fields(node, [field.name for field in fields(Lookup)])) if node else None


def write_lookup(graph: Transaction, lookup: Lookup) -> None:
    graph.put([Node(lookup.ref, to_properties(asdict(lookup)))])


def next_job(graph: Transaction) -> Job | None:
    """The most urgent job that nobody holds, under a new holder's name. Lease it to take it."""
    now = time.time()
    if graph.get([_PAUSE]).get(_PAUSE, {}).get("until", 0) > now:
        return None
    jobs = [Job(ref.name, **node) for ref, node in graph.nodes(Label.JOB, limit=_WINDOW)]
    return next((replace(job, holder=uuid.uuid4().hex) for job in jobs if job.until <= now), None)


def lease(graph: Transaction, job: Job, seconds: float) -> Job:
    job = replace(job, until=time.time() + seconds)
    _write_job(graph, job)
    return job


def is_held(graph: Transaction, job: Job) -> bool:
    """False once another server has taken the job over, or its asker has been erased."""
    return graph.get([job.ref]).get(job.ref, {}).get("holder") == job.holder


def release(graph: Transaction, job: Job, failed: bool) -> None:
    """Puts a job back, behind the others of its urgency."""
    graph.delete([job.ref])
    _add_job(graph, job.name.partition("-")[0], job.task, job.lookup, job.failures + failed)


def pause(graph: Transaction, seconds: float) -> None:
    """Every server waits, as Wikidata sees them as one client."""
    graph.put([Node(_PAUSE, {"until": time.time() + seconds})])


def _add_job(graph: Transaction, urgency: str, task: str, lookup: str, failures: int = 0) -> None:
    job = Job(f"{urgency}-{time.time_ns()}-{uuid.uuid4().hex[:8]}", task, lookup, failures=failures)
    _write_job(graph, job)
    graph.link([Edge(Ref(Label.LOOKUP, lookup), QUEUED, job.ref)])


def _write_job(graph: Transaction, job: Job) -> None:
    properties = {name: value for name, value in asdict(job).items() if name != "name"}
    graph.put([Node(job.ref, properties)])
