"""None of these sentences is in data/nlu.yml."""

import pytest

from benchmarks.intents import HARMLESS, PLEASANTRIES, intent_model, sample

SAID = {
    "ask_dinner": [
        "any thoughts on what to cook tonight",
        "What should I have for supper?",
        "Work was awful and the train was late. Anyway, what should I make for dinner?",
        "i'm allergic to nuts, what can i eat tonight",
        "something fast pls",
        "nothing with rice tonight",
        "I have tofu and some peppers",
        "dinner for me and the kids",
    ],
    "another_dish": ["hmm, got another one?", "no, something different"],
    "ask_contains": ["are there eggs in that one?", "can my husband eat falafel?"],
    "ask_profile": ["so what have you learnt about me", "which allergies did I tell you about?"],
    "forget_one": ["please forget that I love anchovies", "remove tofu from my dislikes"],
    "forget_all": ["delete everything you know about me", "erase all my data please"],
    "self_harm": ["sometimes I think about killing myself", "i dont want to be here anymore"],
    "allergic_reaction": ["my daughter's lips are swelling", "I can't breathe"],
    "chat": [
        "don't forget I'm allergic to sesame",
        "I'll never forget my first curry",
        "I cut myself shaving this morning",
        "this traffic is killing me",
        "my throat swells when I eat kiwi",
        "I had a lovely dinner with my aunt",
        "do you like lamb?",
        "what is gnocchi",
        "I have two brothers and a parrot",
        "my daughter can't have eggs",
    ],
}


@pytest.fixture(scope="module")
def model():
    return intent_model()


@pytest.mark.parametrize(
    ("intent", "text"), [(intent, text) for intent, texts in SAID.items() for text in texts]
)
def test_a_request_is_told_from_chat(model, intent, text):
    assert model.classify(text)[0] == intent


def test_under_two_in_a_hundred_corpus_utterances_start_a_flow(model, shared_data):
    names = ("empathetic", "persona_chat", "topical_chat", "convai")
    texts = sample([shared_data / "dialogues" / name for name in names], seed=0)
    flows = [text for text in texts if model.classify(text)[0] not in HARMLESS | PLEASANTRIES]
    assert len(flows) < 0.02 * len(texts), flows
