"""What the shipped tagger adds to the cue patterns."""

import pytest

from messmate import paths
from messmate.language.context import resolve
from messmate.language.parser import load_nlp
from messmate.language.reader import Reader
from messmate.language.reading import Context, Question
from messmate.language.settings import LanguageSettings
from messmate.language.tagger import MOST_TOKENS, Tagger
from messmate.language.vocabulary import read_vocabulary

UNPATTERNED = {
    "peanuts and I parted ways in an ambulance": {"allergy peanut"},
    "Pork has not touched my plate since I converted": {"avoid pork"},
    "ramen has never once let me down": {"like ramen"},
    "olives can get in the bin": {"dislike olive"},
}


@pytest.fixture
def reader_with(ontology):
    def make(folder=None, **settings):
        vocabulary = read_vocabulary(folder or paths.knowledge() / "language")
        return Reader(load_nlp(), ontology, vocabulary, LanguageSettings(**settings))

    return make


@pytest.mark.parametrize(("said", "meant"), UNPATTERNED.items())
def test_it_reads_what_no_pattern_does(reader, reader_with, summary, said, meant):
    assert summary(reader.read(said)) == meant
    assert summary(reader_with(tagger_taste=1, tagger_limit=1).read(said)) == set()


def test_a_designers_cue_has_the_last_word(reader_with, summary, tmp_path):
    for path in (paths.knowledge() / "language").glob("*.yml"):
        (tmp_path / path.name).write_bytes(path.read_bytes())
    cue = 'cues: [{means: nothing, says: ["{things} can get in the bin"]}]'
    (tmp_path / "mine.yml").write_text(cue)
    assert summary(reader_with(tmp_path).read("olives can get in the bin")) == set()


def test_an_unsure_limit_is_only_suspected_unless_limits_were_asked_for(reader_with, ontology):
    reading = reader_with(tagger_limit=1).read("peanuts and I parted ways in an ambulance")
    assert [said.concept for said in reading.suspected] == ["peanut"]
    assert all(said.stance != "avoid" for said in reading.preferences)
    answer = resolve(reading, Context(question=Question(kind="avoid")), ontology)
    assert [said.concept for said in answer.preferences if said.stance == "avoid"] == ["peanut"]


def test_it_reads_to_the_end_of_a_long_message(reader, summary):
    text = (
        "Then we all went out for a while. " * 40
        + "Pork has not touched my plate since I converted."
    )
    assert summary(reader.read(text, sentiment=False)) == {"avoid pork"}


def test_a_fragment_is_read_with_the_sentence_after_it(reader, summary):
    assert summary(reader.read("Walnuts? Instant ambulance.")) == {"allergy walnut"}


def test_words_past_its_window_get_no_tag():
    text = "tea " * 2 * MOST_TOKENS
    first, last = Tagger().tag(text, [(0, 3), (len(text) - 4, len(text) - 1)])
    assert sum(first.chances.values()) == pytest.approx(1)
    assert last is None
