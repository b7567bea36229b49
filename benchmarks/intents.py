"""Counts how often ordinary chat is sent into a scripted flow.

python -m benchmarks.intents CORPUS… [--seed N]
"""

import random
from collections import Counter
from pathlib import Path

import click

from messmate import paths
from messmate.conversation.patterns import load_patterns
from messmate.corpus.readers import read_dialogues
from messmate.dialogue.intents import IntentModel, IntentSettings, small_talk, train_intents
from messmate.encoders import load_encoder
from messmate.files import read_yaml

UTTERANCES = 1000
# The ranker answers these unless the bot has just asked something, so they start nothing.
HARMLESS = {"chat", "affirm", "deny"}
# A hello, thanks or goodbye in a corpus is what it seems; they are counted apart.
PLEASANTRIES = {"greet", "greet_and_ask", "thank", "goodbye"}


def intent_model() -> IntentModel:
    """As `rasa train` makes it from data/nlu.yml."""
    examples = [
        (line.removeprefix("- "), block["intent"])
        for block in read_yaml(paths.bot() / "data" / "nlu.yml")["nlu"]
        for line in block["examples"].splitlines()
    ]
    weights = train_intents(examples, small_talk(), load_encoder(), load_patterns())
    return IntentModel(weights, load_encoder(), load_patterns(), IntentSettings.load())


def sample(corpora: list[Path], seed: int) -> list[str]:
    """As many from each corpus."""
    chance, share = random.Random(seed), UTTERANCES // len(corpora)
    turns = ([turn for one in read_dialogues(corpus) for turn in one] for corpus in corpora)
    return [text for texts in turns for text in chance.sample(texts, share)]


@click.command(help=__doc__)
@click.argument("corpora", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--seed", default=0)
def main(corpora: list[Path], seed: int) -> None:
    model, texts = intent_model(), sample(corpora, seed)
    found = [(model.classify(text)[0], text) for text in texts]
    for intent, text in sorted(found):
        if intent not in HARMLESS:
            print(f"{intent:<18} {text[:110]}")
    counts = Counter(intent for intent, _ in found)
    polite = sum(counts[intent] for intent in PLEASANTRIES)
    flows = len(texts) - polite - sum(counts[intent] for intent in HARMLESS)
    print(f"Of {len(texts)} utterances, {flows} went to a flow and {polite} to a pleasantry.")


if __name__ == "__main__":
    main()
