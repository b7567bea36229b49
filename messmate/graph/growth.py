"""Grows the graph from what users mention, in the background."""

import logging
import re
import threading
from collections.abc import Sequence

from messmate.errors import MessmateError
from messmate.graph.elements import Label
from messmate.graph.profile import Profile
from messmate.graph.profile_edges import user_ref
from messmate.graph.store import GraphStore
from messmate.graph.wikidata import choice, queue
from messmate.graph.wikidata.bots import EXPANSION, ONTOLOGY, SIBLING
from messmate.graph.wikidata.settings import WikidataSettings
from messmate.graph.wikidata.worker import Worker
from messmate.knowledge.concepts import Concept, Ontology, fold
from messmate.language.reading import SELF, Preference

logger = logging.getLogger(__name__)
_IDLE_SECONDS = 1.0
# Up to four plain words. Digits, `@`, dots and slashes mean an address, a number or a password.
_PLAIN_WORDS = re.compile(r"[^\W\d_]{2,30}(?:[ '’-][^\W\d_]{1,30}){0,3}")
_BEFORE_A_THING = re.compile(
    r"\b(?:ate|eat|eaten|eating|had|having|tried|try|trying|cook|cooked|cooking|made|make|making|"
    r"bake|baked|baking|drank|drink|drinking|bought|ordered|watched|watching|played|playing|read|"
    r"reading|listen to|listened to|listening to|whats|what is|what are|heard of)"
    r"(?: (?:a|an|the|some))?$"
)


class Growth:
    """Does nothing at all until `wikidata.contact` is set."""

    def __init__(
        self, store: GraphStore, ontology: Ontology, settings: WikidataSettings | None = None
    ) -> None:
        self._store = store
        self._ontology = ontology
        self._settings = settings or WikidataSettings.load()
        self._on = bool(self._settings.contact.strip())
        self._stopping: threading.Event | None = None

    def notice(self, user: str, preferences: Sequence[Preference], text: str = "") -> None:
        """Queues lookups for a message's concepts, once they are in the profile.

        `text` only tells which sense is meant; it is neither kept nor sent.
        """
        if not self._on or not preferences:
            return
        linked = [preference.concept for preference in preferences if preference.linked]
        domains = tuple(sorted(choice.domains_said(text, linked, self._ontology)))
        with self._store.transaction(write=True) as graph:
            if graph.count(Label.JOB) >= self._settings.queue_limit:
                return
            profile = self._store.profile(user)
            for preference in preferences:
                name = preference.concept
                if _may_send(preference, name in self._ontology, profile, text):
                    known = bool(self._store.concept(name))
                    felt = preference.stance in ("like", "dislike")
                    bots = [ONTOLOGY, EXPANSION, *([SIBLING] if felt else [])]
                    lookup = queue.Lookup(name, known, () if known else domains)
                    queue.request(graph, user_ref(user), lookup, bots)

    def start(self) -> None:
        if self._on and not self._stopping:
            self._stopping = threading.Event()
            thread = threading.Thread(target=self._run, args=[self._stopping], daemon=True)
            thread.name = "graph bots"
            thread.start()

    def stop(self) -> None:
        """Returns at once. A job cut short by the process's end is done after the next start."""
        if self._stopping:
            self._stopping.set()
            self._stopping = None

    def _run(self, stopping: threading.Event) -> None:
        worker = Worker(self._store, self._ontology, self._settings)
        trouble = ""
        while not stopping.is_set():
            try:
                if worker.work():
                    trouble = ""
                    continue
            except Exception as error:  # the bots must outlive anything
                # Another library's message might quote a user.
                cause = str(error) if isinstance(error, MessmateError) else type(error).__name__
                if cause != trouble:
                    logger.warning("The graph bots are waiting. %s", cause)
                trouble = cause
            stopping.wait(min(_IDLE_SECONDS, self._settings.retry_seconds))


def _may_send(preference: Preference, built_in: bool, profile: Profile, text: str) -> bool:
    """Names, allergies and the facts of someone's life never leave the machine."""
    name = preference.concept
    if preference.personal or preference.medical:
        return False
    if all(taste.concept != name for taste in profile.tastes.values()):
        return False  # unstored, so forgetting could not take it back
    facts = [words for fact in profile.facts.values() for words in (fact.value, fact.called)]
    people = [holder for holder in profile.holders() if holder != SELF]
    label = Concept(name).label
    said = set(fold(label).split())
    if any(words and _overlap(set(fold(words).split()), said) for words in (*facts, *people)):
        return False
    return built_in or (bool(_PLAIN_WORDS.fullmatch(label)) and _is_a_thing(preference, text))


def _is_a_thing(preference: Preference, text: str) -> bool:
    """A word in passing may be a person or a street that the parser took for a thing."""
    if preference.stance != "mentioned":
        return True
    before, found, _ = f" {fold(text)}".partition(f" {fold(preference.text)}")
    return preference.text.islower() and bool(found and _BEFORE_A_THING.search(before))


def _overlap(private: set[str], said: set[str]) -> bool:
    return private <= said or said <= private
