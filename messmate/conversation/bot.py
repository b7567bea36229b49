"""The parts that every conversation shares."""

from dataclasses import dataclass

from messmate.conversation.agent import Agent
from messmate.conversation.patterns import Patterns, load_patterns
from messmate.conversation.wording import Wording, load_wording
from messmate.dinner.kitchen import Kitchen
from messmate.dinner.loading import load_kitchen, sync_knowledge
from messmate.graph.growth import Growth
from messmate.graph.store import GraphStore
from messmate.knowledge.concept_files import load_ontology
from messmate.knowledge.concepts import Ontology
from messmate.knowledge.persona import load_persona
from messmate.settings import SystemSettings


@dataclass
class Bot:
    store: GraphStore
    ontology: Ontology
    wording: Wording
    patterns: Patterns
    agent: Agent
    growth: Growth
    baseline: bool
    _mirrored: bool = False

    @property
    def kitchen(self) -> Kitchen:
        return load_kitchen(self.store)

    def mirror_knowledge(self) -> None:
        """Writes knowledge/ into the graph, once; a store that was down is tried again."""
        if not self._mirrored:
            sync_knowledge(self.store)
            self.agent.store_persona()
            self._mirrored = True


def make_bot(store: GraphStore) -> Bot:
    ontology = load_ontology()
    return Bot(
        store,
        ontology,
        load_wording(),
        load_patterns(),
        Agent(load_persona(), store),
        Growth(store, ontology),
        SystemSettings.load().baseline,
    )
