"""The shipped everyday concepts, persona and replies keep their promises."""

import re
from collections import Counter

import pytest

from messmate import paths
from messmate.corpus.exchanges import curated_exchanges
from messmate.corpus.screening import FEWEST_WORDS, is_offensive, presumes
from messmate.files import read_yaml, yaml_files
from messmate.knowledge.persona import load_persona
from messmate.language.reader import load_reader

FIELDS = ["animal", "sport", "music", "movie", "TV show", "book", "game", "hobby", "place"]
FIELDS += ["country", "city", "season", "weather", "color"]
HUMAN_LIFE = re.compile(
    r"\bmy (wife|husband|kids?|son|daughter|mom|dad|parents|job|boss|house|car|dog|cat)\b"
    r"|\bI (ate|went|drank|visited|cooked|watched|tasted|grew up|live in|work at|was born)\b"
    r"|\bI've (been to|eaten|tasted|visited)\b",
    re.IGNORECASE,
)


@pytest.fixture(scope="module")
def everyday(ontology):
    files = yaml_files(paths.knowledge() / "concepts" / "everyday")
    return [ontology[name] for path in files for name in read_yaml(path)]


@pytest.fixture(scope="module")
def exchanges():
    return list(curated_exchanges(yaml_files(paths.knowledge() / "replies")))


@pytest.fixture(scope="module")
def replies(exchanges):
    return [reply for exchange in exchanges for reply in exchange.replies]


def test_everyday_concepts_are_many_and_never_edible(everyday, ontology):
    assert len(everyday) >= 600
    assert [one.name for one in everyday if ontology.is_a(one.name, "food", "drink")] == []


def test_whatever_can_be_asked_about_can_be_explained(everyday):
    assert [one.name for one in everyday if not (one.abstract or one.about)] == []


def test_a_second_sense_has_cues(everyday):
    assert [one.name for one in everyday if one.label != one.name and not one.cues] == []


@pytest.mark.parametrize("word", ["run", "it", "friends", "up", "work", "play", "us", "home"])
def test_common_words_name_nothing_everyday(word, everyday, ontology):
    assert set(ontology.senses(word)).isdisjoint(everyday)


@pytest.mark.parametrize(
    ("words", "spoken"),
    [
        ("puppy", "dogs"),
        ("swimming", "swimming"),
        ("Beatles", "the Beatles"),
        ("horror", "horror movies"),
        ("wolf", "wolves"),
        ("USA", "the United States"),
    ],
)
def test_concepts_fit_after_do_you_like(words, spoken, ontology):
    assert ontology.senses(words)[0].spoken == spoken


@pytest.mark.parametrize("word", ["turkey", "apple", "orange", "fish", "duck"])
def test_food_is_the_first_sense_of_a_shared_word(word, ontology):
    first, *others = ontology.senses(word)
    assert ontology.is_a(first.name, "food")
    assert any(not ontology.is_a(other.name, "food") for other in others)


@pytest.mark.parametrize("field", [*FIELDS, "food", "drink", "cuisine"])
def test_the_persona_has_a_favorite_in_every_field(field, ontology):
    assert any(ontology.is_a(name, field) for name in load_persona().likes if name != field)


def test_the_persona_utterances_are_read_as_its_listed_tastes():
    persona = load_persona()
    for utterance in persona.utterances:
        (taste,) = load_reader().read(utterance).preferences
        assert taste.concept in (persona.likes if taste.stance == "like" else persona.dislikes)


def test_the_bot_never_claims_a_human_life(replies):
    persona = load_persona()
    lines = [*replies, *persona.utterances, *persona.likes.values(), *persona.dislikes.values()]
    assert [line for line in lines if HUMAN_LIFE.search(line)] == []


def test_replies_are_long_enough_distinct_and_polite(replies):
    assert [reply for reply in replies if len(reply.split()) < FEWEST_WORDS] == []
    assert [reply for reply, count in Counter(replies).items() if count > 1] == []
    assert [reply for reply in replies if is_offensive(reply)] == []


def test_replies_leave_asking_for_a_taste_to_its_generator(replies):
    assert [reply for reply in replies if re.search(r"\bDo you like\b", reply)] == []


def test_no_prompt_belongs_to_two_exchanges(exchanges):
    prompts = Counter(one.lower().rstrip("?!.") for each in exchanges for one in set(each.prompts))
    assert [prompt for prompt, count in prompts.items() if count > 1] == []


def test_every_prompt_has_a_reply_that_presumes_nothing(exchanges):
    unanswered = [
        prompt
        for prompts, replies in exchanges
        for prompt in prompts
        if all(presumes(reply, [prompt], prompt, curated=True) for reply in replies)
    ]
    assert unanswered == []


def test_no_everyday_concept_takes_a_word_from_a_food(everyday, ontology):
    """Otherwise an allergy to "chile" would be stored against a country."""
    for phrase in ontology.phrases():
        first, *others = ontology.senses(phrase)
        if first in everyday and any(ontology.is_a(one.name, "food", "drink") for one in others):
            for said in ("I'm allergic to", "I don't eat", "I can't have", "I avoid"):
                (limit,) = load_reader().read(f"{said} {phrase}").preferences
                assert limit.stance == "avoid", (said, phrase)
                assert ontology.is_a(limit.concept, "food", "drink"), (said, phrase)
