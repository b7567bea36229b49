"""The NLU component that sends a message to a scripted flow, or leaves it to the ranker."""

import logging
from pathlib import Path
from typing import Any, Dict, List, Optional, Text

import numpy as np
from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from messmate import paths
from messmate.conversation import classifier
from messmate.conversation.patterns import load_patterns
from messmate.dialogue import intents
from messmate.encoders import load_encoder
from messmate.errors import log_failure
from messmate.files import digest, yaml_files

logger = logging.getLogger(__name__)
_WEIGHTS = "weights.npz"


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class RequestClassifier(GraphComponent, IntentClassifier):
    """Learns from data/, and takes the prompts in knowledge/replies as examples of chat."""

    def __init__(self, storage: ModelStorage, resource: Resource) -> None:
        self._storage = storage
        self._resource = resource

    @classmethod
    def create(
        cls,
        config: Dict[Text, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> GraphComponent:
        return cls(model_storage, resource)

    @classmethod
    def load(
        cls,
        config: Dict[Text, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> GraphComponent:
        loaded = cls(model_storage, resource)
        with model_storage.read_from(resource) as folder, np.load(folder / _WEIGHTS) as saved:
            weights = classifier.Weights(
                saved["labels"].tolist(), saved["terms"].tolist(), saved["weights"], saved["bias"]
            )
        loaded._model = intents.IntentModel(
            weights, load_encoder(), load_patterns(), intents.IntentSettings.load()
        )
        return loaded

    @classmethod
    def fingerprint_addon(cls, config: Dict[str, Any]) -> Optional[str]:
        files = [
            Path(intents.__file__),
            Path(classifier.__file__),
            paths.knowledge() / "conversation.yml",
            *yaml_files(paths.knowledge() / "replies"),
        ]
        return digest(files, load_encoder().name)

    def train(self, training_data: TrainingData) -> Resource:
        examples = [(one.get("text"), one.get("intent")) for one in training_data.intent_examples]
        weights = intents.train_intents(
            examples, intents.small_talk(), load_encoder(), load_patterns()
        )
        with self._storage.write_to(self._resource) as folder:
            np.savez(folder / _WEIGHTS, **vars(weights))
        return self._resource

    def process(self, messages: List[Message]) -> List[Message]:
        for message in messages:
            try:
                name, confidence = self._model.classify(message.get("text"))
            except Exception as error:  # Rasa would drop the turn, and the user hear nothing
                log_failure(logger, type(self).__name__, error)
                message.set("failed", True, add_to_output=True)
                name, confidence = intents.CHAT, 0.0
            message.set("intent", {"name": name, "confidence": confidence}, add_to_output=True)
        return messages
