import pytest

from messmate.language.reader import load_reader


@pytest.fixture(scope="session")
def reader():
    return load_reader()


@pytest.fixture(scope="session")
def summary():
    """A reading as a set of short strings, such as "like taco" and "son: avoid egg"."""

    def summarise(reading):
        def entry(holder, *words):
            return ("" if holder == "self" else f"{holder}: ") + " ".join(words)

        names = {"like": "wanted", "dislike": "unwanted"}
        found = set()
        for p in reading.preferences:
            stance = names[p.stance] if p.fleeting else "allergy" if p.medical else p.stance
            if stance != "mentioned":
                found.add(entry(p.holder, stance, p.concept))
        found |= {entry(d.holder, "diet", d.diet) for d in reading.diets}
        found |= {entry(d.holder, "lifted", d.diet) for d in reading.lifted_diets}
        found |= {entry(p.holder, "lifted", p.concept) for p in reading.lifted_avoids}
        return found

    return summarise
