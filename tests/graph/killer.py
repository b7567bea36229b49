"""Kills writers mid-work, and prints how many turns each had acknowledged by then.

A program of its own, because it forks: that is quick, but unsafe beside an open database.
"""

import json
import multiprocessing
import random
import sys
import time
from contextlib import suppress

import neo4j  # noqa: F401  (once, not in every writer)

from messmate.graph.profile import Evidence, Taste
from messmate.graph.store import open_store
from tests.graph.samples import NOW


def write_forever(user, acknowledgements):
    """Each turn stores two tastes and a note; some also erase, which rewrites the file."""
    store = open_store()
    for turn in range(10**6):
        with store.editing(user) as profile:
            for concept in (f"fig {turn}", f"kale {turn}"):
                profile.tastes["self", concept] = Taste(concept, "like", "", Evidence("", NOW))
            profile.notes["turns"] = str(turn + 1)
        acknowledgements.send(turn + 1)
        if turn % 4 == 2:
            store.erase("rest:nobody")


def acknowledged_before_kill(user, seconds):
    reader, writer = multiprocessing.Pipe(duplex=False)
    process = multiprocessing.get_context("fork").Process(target=write_forever, args=(user, writer))
    process.start()
    writer.close()
    turns = reader.recv()
    time.sleep(seconds)
    process.kill()
    process.join()
    with suppress(EOFError):
        while True:
            turns = reader.recv()
    return turns


if __name__ == "__main__":
    chance = random.Random(9)
    users = [f"rest:{kill}" for kill in range(int(sys.argv[1]))]
    print(json.dumps({u: acknowledged_before_kill(u, chance.uniform(0, 0.05)) for u in users}))
