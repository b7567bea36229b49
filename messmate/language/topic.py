"""Picks the concept that a message is most about."""

from messmate.knowledge.concepts import Ontology
from messmate.language.reading import Preference, Reading


def main_topic(reading: Reading, ontology: Ontology) -> str | None:
    """A known concept before an unknown one, then one with a stance, then the last said."""

    def weight(preference: Preference) -> tuple[bool, bool, bool, int]:
        concept = ontology.get(preference.concept)
        specific = concept is not None and not concept.abstract
        return specific, preference.stance != "mentioned", concept is not None, preference.sentence

    public = [preference for preference in reading.preferences if not preference.personal]
    return max(public, key=weight).concept if public else None
