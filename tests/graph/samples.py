"""Small things that the graph's tests share."""

import json
import subprocess
from datetime import datetime, timezone

from messmate.graph.backup import export_lines
from messmate.graph.profile import Evidence, Taste
from messmate.knowledge.concepts import Concept, Ontology
from messmate.knowledge.recipes import Recipe

NOW = datetime(2025, 3, 1, 18, 30, tzinfo=timezone.utc)
CONCEPTS = [
    Concept("food", abstract=True),
    Concept("bread", ("food",), made_of=("wheat",)),
    Concept("wheat", ("food",)),
    Concept("fish", ("food",)),
    Concept("salmon", ("fish",)),
    Concept("eggplant", ("food",), aliases=("aubergine",), about="a purple vegetable"),
    Concept("turkey", ("food",)),
    Concept("place"),
    Concept("country", ("place",)),
    Concept("Turkey (country)", ("country",), aliases=("Türkiye",), cues=("visit",)),
    Concept("music"),
    Concept("jazz", ("music",)),
]
ONTOLOGY = Ontology(CONCEPTS)
BAKE = Recipe("bake", "Eggplant bake", ("2 eggplants",), ("Bake them.",), 40, 2, ("dish",))


def like(store, user, concept, stance="like", words=None, at=NOW):
    evidence = Evidence(words or f"Here is how I feel about {concept}.", at)
    with store.editing(user) as profile:
        profile.tastes["self", concept] = Taste(concept, stance, concept, evidence)


def stances(store, user):
    return {taste.concept: taste.stance for taste in store.profile(user).tastes.values()}


def contents(store):
    """Every node and edge, in an order that does not depend on the database."""
    with store.transaction() as graph:
        return sorted(json.dumps(json.loads(line), sort_keys=True) for line in export_lines(graph))


def traces(home, *words):
    """Those of `words` that are anywhere in a file under `home`, read by another process.

    Closing a file drops this process's POSIX locks on it, which SQLite depends on.
    """

    def found(word):
        return subprocess.run(["grep", "-rqiaF", word, home]).returncode == 0

    return [word for word in words if found(word)]
