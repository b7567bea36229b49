import pytest

from messmate import paths
from messmate.corpus.indexing import Indexer
from messmate.corpus.library import CorpusSettings, open_library
from messmate.encoders import load_encoder
from messmate.selection.selector import load_selector

REPLIES = """
- when: [my kiln broke, the pottery oven is dead]
  say: ["Oh no, I'd be lost without mine.", That's a blow. Can it be mended?]
- {when: I adopted a ferret, say: Ferrets are pure mischief.}
"""


class CountingEncoder:
    """The real encoder, with a note of what it was asked."""

    def __init__(self):
        self._encoder = load_encoder()
        self.name, self.dimensions = self._encoder.name, self._encoder.dimensions
        self.asked = []

    def encode(self, texts):
        self.asked += texts
        return self._encoder.encode(texts)


@pytest.fixture
def encoder():
    return CountingEncoder()


@pytest.fixture
def replies_file(tmp_path, monkeypatch):
    """The only replies of a small bot that has the stock filters."""
    load_selector()  # while the stock knowledge is still in place
    knowledge = tmp_path / "knowledge"
    (knowledge / "replies").mkdir(parents=True)
    (knowledge / "filters.yml").write_bytes((paths.knowledge() / "filters.yml").read_bytes())
    (knowledge / "replies" / "own.yml").write_text(REPLIES)
    monkeypatch.setattr(paths, "knowledge", lambda: knowledge)
    return knowledge / "replies" / "own.yml"


@pytest.fixture
def start(tmp_path, replies_file, encoder):
    """Opens the library as a new process would, on a cache of the test's own."""

    def opened():
        indexer = Indexer(encoder, load_selector(), tmp_path / "indexes")
        return open_library(indexer, CorpusSettings(chitchat=False))

    return opened
