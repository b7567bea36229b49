import numpy as np
import pytest

from messmate import paths
from messmate.selection.concepts import ConceptExtractor, read_frequent_words
from messmate.selection.mrf_chat import MrfChat, contextual_relevance
from messmate.selection.settings import SelectionSettings
from messmate.selection.word_vectors import UNKNOWN, WordVectors


@pytest.fixture(scope="module")
def vectors():
    return WordVectors()


@pytest.fixture(scope="module")
def extract(vectors):
    return ConceptExtractor(vectors, read_frequent_words(paths.knowledge() / "frequent_words.txt"))


@pytest.fixture
def scores(vectors, extract):
    def score(context, replies, **settings):
        mrf = MrfChat(vectors, SelectionSettings(**settings))
        return mrf.scores([*map(extract, context)], [*map(extract, replies)])

    return score


def test_word_vectors_are_those_of_the_large_model(vectors):
    cosines = vectors.cosines([vectors.row(word) for word in ("taco", "burrito", "zzqqxxjj")])
    assert cosines[0, 1] == pytest.approx(0.83, abs=0.01)
    assert not cosines[2].any()
    assert vectors.row("internationalizationisms") == UNKNOWN


@pytest.mark.parametrize(
    "typed",
    [
        "I don't really love Ana's dumplings, but people adore them",
        "I DON’T REALLY LOVE ANA’S DUMPLINGS, BUT PEOPLE ADORE THEM",
        "i don't really love ana's dumplings , but people adore them",
    ],
)
def test_concepts_are_keywords_without_frequent_words(extract, typed):
    assert set(extract.words(typed)) == {"ana", "dumplings", "adore"}
    assert all(0 < relevance < 1 for relevance in extract.words(typed).values())


def test_frequent_words_may_have_comments_and_capitals(tmp_path):
    (tmp_path / "words.txt").write_bytes(b"\xef\xbb\xbf# mine\r\nFood  # too common\r\n\r\nyum\r\n")
    assert read_frequent_words(tmp_path / "words.txt") == {"food", "yum"}


def test_relevance_is_a_decayed_mixture_of_mutual_knowledge():
    known = np.array([[1.0], [0.8], [0.5], [0.6], [0.9]])  # the user opened, so 0.9 stands alone
    expected = (1.0 * 0.8 + 0.5 * (0.5 * 0.6) + 0.25 * 0.9) / 1.75
    assert contextual_relevance(known, 0.5) == pytest.approx([expected])
    assert contextual_relevance(known, 0.0) == pytest.approx([0.8])


def test_a_score_is_the_thesis_equation(vectors):
    piano, onion, glacier = (vectors.row(word) for word in ("piano", "onion", "glacier"))
    mean = (1 + 0.5 + 0.25) / 3  # said by both, by the user, by neither
    found = MrfChat(vectors, SelectionSettings()).scores(
        [{piano: 1}, {piano: 1, onion: 1}], [{piano: 0.9, glacier: 0.5}, {}]
    )
    assert found == pytest.approx([(0.9 * (1 - mean) + 0.5 * (0.25 - mean)) / 2, 0])


def test_shared_beats_related_beats_unrelated(scores):
    shared, related, unrelated = scores(
        ["Do you like tacos?", "I love tacos"], ["Tacos!", "A burrito!", "A violin!"]
    )
    assert shared > related > unrelated


def test_decay_decides_how_much_an_old_subject_counts(scores):
    context = ["Do you like chess?", "I love chess", "And soup?", "I love soup"]
    old, new, never = scores(context, ["Chess", "Soup", "Glaciers"], decay=0.6)
    assert new > old > never
    old, _, never = scores(context, ["Chess", "Soup", "Glaciers"], decay=0)
    assert old == pytest.approx(never)


def test_a_word_without_a_vector_matches_only_itself(scores):
    same, other = scores(["I love zorblaxing"], ["Zorblaxing!", "Quimfozzling!"])
    assert same > 0 > other
